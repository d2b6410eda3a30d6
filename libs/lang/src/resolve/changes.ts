import type { Changes, Ruleset, SettingValue } from '@roadbook/ruleset';
import { nameKey } from '../text/names';

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A rule and an action may share a name. */
function rulesByName({ rules, prohibitions = [], modifiers = [], actions = [] }: Ruleset) {
  const named = new Map<string, { name: string }[]>();
  for (const rule of [...rules, ...prohibitions, ...modifiers, ...actions]) {
    named.set(nameKey(rule.name), [...(named.get(nameKey(rule.name)) ?? []), rule]);
  }
  return named;
}

export function changesOf(base: Ruleset, variant: Ruleset, blocks: string[]): Changes {
  const after: Record<string, SettingValue> = variant.settings;
  const shift = variant.settings.players.min - base.settings.players.min;
  // Fewer player counts make a list shorter, which is no change to it.
  const differs = ([name, before]: [string, SettingValue]) =>
    Array.isArray(before)
      ? (after[name] as number[]).some((number, i) => number !== (before[i + shift] ?? number))
      : !same(before, after[name]);
  const [old, current] = [base, variant].map(rulesByName);
  const parts = [...blocks, 'decks', 'counters', 'kinds', 'pieces', 'score'];
  // A race's market is part of its tiles.
  const partOf = (game: Ruleset, part: string) => [
    game[part as keyof Ruleset],
    part === 'tiles' && 'market' in game && game.market,
  ];
  return {
    base: base.title,
    settings: Object.fromEntries(Object.entries(base.settings).filter(differs)),
    rules: [...current].filter(([key, rule]) => !same(rule, old.get(key))).map(([, [{ name }]]) => name),
    removedRules: [...old].filter(([key]) => !current.has(key)).map(([, [{ name }]]) => name),
    parts: parts.filter((part) => !same(partOf(base, part), partOf(variant, part))),
  };
}
