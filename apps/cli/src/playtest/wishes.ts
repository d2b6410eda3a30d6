import { closest, nameKey } from '@roadbook/lang/text';
import { definitionsOf, type Plan, type Wish } from '@roadbook/playtest';
import { InputError } from '@roadbook/ruleset';
import type { Command } from 'commander';

/** A number, or one in per cent. */
function endOf(text: string, open: number): number {
  const [, digits, percent] = /^\s*(-?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?)\s*(%?)\s*$/.exec(text) ?? [];
  return digits === '' && !percent ? open : parseFloat(digits?.replaceAll(',', '')) / (percent ? 100 : 1);
}

/** What one `--want` says. */
export function wishOf(text: string, plan: Plan, command: Command): Wish {
  if (nameKey(text) === 'fair') return 'fair';
  const refuse = (reason: string) => command.error(`error: in --want ${text}, ${reason}`);
  const [, name, low, high] =
    /^(.+)=([^=]*?)\.\.([^=]*)$/s.exec(text) ?? refuse('write fair, or a measure and a range, such as rounds=8..16.');
  // In `30..40%` the sign holds for both.
  const [min, max] = [
    endOf(/\d\s*$/.test(low) && high.includes('%') ? `${low}%` : low, -Infinity),
    endOf(high, Infinity),
  ];
  if (!(min <= max) || ![min, max].some(Number.isFinite))
    refuse('a range is two numbers, the lower first. One may be left out.');

  const definitions = new Map(definitionsOf(plan).map((definition) => [nameKey(definition.name), definition]));
  const definition = definitions.get(nameKey(name));
  if (!definition) {
    const meant = closest(nameKey(name), definitions.keys());
    const advice = meant
      ? `Did you mean ${definitions.get(meant)!.name}?`
      : 'playtest --json lists them under "measures".';
    throw new InputError(`This game has no measure called ${JSON.stringify(name)}. ${advice}`);
  }
  const isShare = definition.unit === 'share';
  if (isShare && [min, max].some((end) => Number.isFinite(end) && end > 1))
    refuse('a share runs from 0 to 1. Write 0.35 or 35%.');
  if (!isShare && `${low}${high}`.includes('%')) refuse(`${definition.name} is no share, so its range has no %.`);
  return { measure: definition.name, min, max };
}
