/* Stored rules of any earlier format, as today's. No other place knows an old format. */
import { InputError } from './errors';
import { rulesetFormat } from './game';
import { primitives } from './primitives/index';

interface Stored {
  format?: unknown;
  engine?: unknown;
  settings?: unknown;
}

/** What is no ruleset at all is passed on, for the schema to refuse. */
export function upgradeRuleset(json: unknown): unknown {
  const { format, engine, settings } = (json ?? {}) as Stored;
  if (typeof format === 'number' && format > rulesetFormat) {
    throw new InputError(
      `These rules have format ${format}, and this Roadbook reads ${rulesetFormat}. Update Roadbook.`,
    );
  }
  const table = Object.entries(primitives).find(([name]) => name === engine)?.[1].settings;
  if (!table || !settings || (format !== 1 && format !== rulesetFormat)) return json;
  const given = settings as Record<string, unknown>;
  const filled = Object.entries(table).map(([name, setting]) => [
    name,
    given[name] ?? setting.before ?? setting.default,
  ]);
  return { ...(json as Stored), format: rulesetFormat, settings: { ...Object.fromEntries(filled), ...given } };
}
