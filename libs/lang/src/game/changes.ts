import type { Changes, Ruleset, SettingValue } from '@roadbook/ruleset';
import { nameKey } from '../text/names';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export function changesOf(base: Ruleset, variant: Ruleset, parts: string[]): Changes {
  const after: Record<string, SettingValue> = variant.settings;
  const shift = variant.settings.players.min - base.settings.players.min;
  // Fewer player counts make a list shorter, which is no change to it.
  const differs = ([name, before]: [string, SettingValue]) =>
    Array.isArray(before)
      ? (after[name] as number[]).some((number, i) => number !== (before[i + shift] ?? number))
      : !same(before, after[name]);
  const [old, current] = [base, variant].map(({ rules }) => new Map(rules.map((rule) => [nameKey(rule.name), rule])));
  return {
    base: base.title,
    settings: Object.fromEntries(Object.entries(base.settings).filter(differs)),
    rules: [...current].filter(([key, rule]) => !same(rule, old.get(key))).map(([, { name }]) => name),
    removedRules: [...old].filter(([key]) => !current.has(key)).map(([, { name }]) => name),
    parts: parts.filter((part) => !same(base[part as keyof Ruleset], variant[part as keyof Ruleset])),
  };
}
