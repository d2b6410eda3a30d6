/* The numbers and settings that a search may change, each with a range to begin from. */
import type { Change } from '@roadbook/lang/editor';
import { nameKey, writeSetting } from '@roadbook/lang/text';
import type { Variable } from '@roadbook/playtest';
import { limits, primitives, type Range, type Setting, type SettingValue } from '@roadbook/ruleset';
import { settingNames } from '@roadbook/shell';
import { numberName } from '../words';
import type { CompiledGame } from '../workspace';

export interface Offered extends Variable {
  label: string;
  /** Its own value for people, unless a tick box says it. */
  shown: string;
  /** What a range may span. A list has none. */
  allowed?: Range;
  change(value: string): Change;
}

/** Up to twice as much. Nothing says how large a 0 might become, so the game's starting money stands in. */
function rangeAround(own: number, { min, max }: Range, { ruleset: { settings } }: CompiledGame): Range {
  const reach = Math.abs(own) || ('starting_money' in settings && settings.starting_money) || 10;
  return { min: Math.max(min, own && own - reach), max: Math.min(max, own + reach) };
}

/** The `let`s come first. What `--set` has fixed is left out. */
export function variablesOf(game: CompiledGame, fixed: Record<string, string> = {}): Offered[] {
  const allowed = { min: -limits.amount, max: limits.amount };
  const lets = game.design!.lines<number>('let').map((line): Offered => ({
    ...{ name: line.fields.name, label: numberName(line.fields.name, line.note), allowed },
    own: String(line.made),
    shown: String(line.made),
    values: rangeAround(line.made!, allowed, game),
    change: (value) => ({ do: 'set', line, fields: { value } }),
  }));
  const table: Record<string, Setting> = primitives[game.ruleset.engine].settings;
  const settings = Object.entries(game.ruleset.settings).flatMap(([name, value]: [string, SettingValue]): Offered[] => {
    const row = table[name];
    if (row.type === 'range' || name === 'teams' || lets.some((it) => nameKey(it.name) === name)) return [];
    const own = writeSetting(value);
    const change = (value: string): Change => ({ do: 'add', kind: 'setting', fields: { name, value } });
    const common = { name, own, label: settingNames.settings[name], change };
    if (row.type === 'switch') return [{ ...common, shown: '', values: ['yes', 'no'] }];
    if (row.type === 'choice') return [{ ...common, shown: settingNames.choices[own], values: [...row.choices] }];
    const most = Math.max(...[value as number].flat());
    return [{ ...common, shown: own, allowed: { min: row.min, max: row.max }, values: rangeAround(most, row, game) }];
  });
  return [...lets, ...settings].filter(({ name }) => !Object.keys(fixed).some((it) => nameKey(it) === nameKey(name)));
}
