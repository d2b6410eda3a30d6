import type { Range, Setting, SettingValue } from '@roadbook/ruleset';
import { whereIs } from '../report';
import { exampleOf, topWords, type SettingNode } from '../syntax/tree';
import { clipped, counted, listed } from '../text/prose';
import { spanning, textOf } from '../text/source';
import { writeSetting } from '../text/write';
import type { GivenSetting } from '../draft/draft';
import { numberOf } from './constants';
import { refuseAmbiguous } from './numbers';
import type { Scope } from './scope';

const switches: Record<string, boolean> = { yes: true, no: false, on: true, off: false, true: true, false: false };

/** Every setting of the engine. One that is at fault is reported, and keeps its default. */
export function settingsOf(scope: Scope): Record<string, SettingValue> {
  const { draft, report, primitives } = scope;
  const names = Object.keys(primitives.settings);
  const errors = report.errors;
  for (const { name } of draft.named.setting.values()) {
    if (names.includes(name.key)) continue;
    const meant = report.nearest(name.key, names) ?? names.find((known) => known.split('_').includes(name.key));
    const elsewhere =
      topWords.includes(name.key) && exampleOf(name.key) && `Write it outside the settings: ${exampleOf(name.key)}`;
    const advice = meant ? `Did you mean ${meant}?` : elsewhere || `The settings are ${listed(names)}.`;
    report.error(name, `A ${draft.engine.name} game has no setting called ${clipped(name.text)}. ${advice}`, meant);
  }
  const usual = primitives.settings.players.default as Range;
  const playersOf = (node?: SettingNode) =>
    node ? (valueOf(node, primitives.settings.players, scope) as Range) : usual;
  const players = playersOf(draft.named.setting.get('players'));

  const entries = Object.entries(primitives.settings).map(([name, setting]): [string, SettingValue] => {
    const node = draft.named.setting.get(name);
    const value = node && valueOf(node, setting, scope);
    if (setting.type !== 'perPlayerCount') return [name, value ?? structuredClone(setting.default)];
    const given = node && playersOf(node.players);
    const fits = value && given && players && coversPlayers(node, value as number[], given, players, scope);
    const [list, lowest] = fits ? [value as number[], given.min] : [setting.default, usual.min];
    // Past its ends a list stays as it is there: that is how one number serves all, and how the default serves 1 or 8.
    const at = (count: number) => list[Math.max(0, Math.min(list.length - 1, count - lowest))];
    return [name, countsOf(players ?? usual).map(at)];
  });
  if (report.errors > errors) draft.damaged.add('settings');
  return Object.fromEntries(entries);
}

export const countsOf = ({ min, max }: Range) => Array.from({ length: max - min + 1 }, (_, i) => min + i);

function valueOf(node: SettingNode, setting: Setting, scope: Scope): SettingValue | undefined {
  const { report } = scope;
  const { name, values } = node;
  if (node.broken) return undefined;
  const [first] = values;
  const all = spanning(first, values.at(-1)!);
  if (setting.type === 'switch' || setting.type === 'choice') {
    const choices = setting.type === 'switch' ? ['yes', 'no'] : setting.choices;
    const word = values.length === 1 && first.kind === 'name' ? first.key : textOf(all).toLowerCase();
    if (setting.type === 'switch' && Object.hasOwn(switches, word)) return switches[word];
    if (choices.includes(word)) return word;
    const meant = report.nearest(word, choices);
    const fault = `${name.key} is ${listed(choices, 'or')}, not ${clipped(textOf(all))}.`;
    return report.error(all, `${fault}${meant ? ` Did you mean ${meant}?` : ''}`, meant);
  }
  const isList = setting.type === 'perPlayerCount';
  if (node.range ? setting.type !== 'range' : values.length > 1 && !isList) {
    const shape = {
      number: 'one number, with no spaces in it',
      range: 'a number or a range',
      perPlayerCount: 'a list',
    };
    return report.error(
      all,
      `${name.key} is ${shape[setting.type]}. Write it like this: ${name.key}: ${writeSetting(setting.default)}`,
    );
  }
  const numbers = values.map((atom) =>
    isList && atom.kind === 'number' && refuseAmbiguous(atom, report)
      ? undefined
      : numberOf(scope, atom, name.key, setting.min, setting.max, node),
  );
  if (numbers.includes(undefined)) return undefined;
  const [min, max = min] = numbers as number[];
  if (setting.type !== 'range') return isList ? (numbers as number[]) : min;
  return min <= max
    ? { min, max }
    : report.error(all, `The smaller number comes first. Write ${max}..${min}.`, `${max}..${min}`);
}

/** Whether a list, which starts at the lowest count `given` in its own file, has a number for all of `players`. */
function coversPlayers(
  node: GivenSetting,
  list: number[],
  given: Range,
  players: Range,
  { draft, report }: Scope,
): boolean {
  if (list.length === 1) return true;
  const own = node.players === draft.named.setting.get('players');
  const missing = countsOf(players).filter((count) => list[count - given.min] === undefined);
  const all = spanning(node.values[0], node.values.at(-1)!);
  const fix = `Give it ${counted(countsOf(players).length, 'number')}, for ${writeSetting(players)} players, or one for all.`;
  if (missing.length === 0) {
    const counts = countsOf(given);
    if (list.length <= counts.length) return true;
    const fault = `${node.name.key} has ${list.length} numbers for ${counted(counts.length, 'player count')}, so it is not clear which is for which.`;
    return !!report.error(
      all,
      `${fault} Give it ${counted(counts.length, 'number')}, for ${writeSetting(given)} players, or one for all.`,
    );
  }
  const here = own ? all : (draft.named.setting.get('players') ?? draft.header);
  const where = own ? '' : `, ${whereIs(node, here)},`;
  return !!report.error(
    here,
    `${node.name.key}${where} has no number for ${listed(missing.map(String), 'or')} players. ${fix}`,
  );
}
