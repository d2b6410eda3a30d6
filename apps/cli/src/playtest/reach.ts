import { Rulebook } from '@roadbook/runtime';
import { reach } from '@roadbook/runtime/haulage';
import { clipped, closest, counted, nameKey } from '@roadbook/lang/text';
import { printable } from '@roadbook/ruleset/terminal';
import { InputError, spacesOf, type Board } from '@roadbook/ruleset';
import type { Overrides } from '../flags';
import { loadRules } from '../rules';

interface Flags {
  from: string;
  steps: number;
  blocked?: string[];
  full?: string[];
  set?: Overrides;
  json?: boolean;
}

/** Finds a space however its id is typed: in any letter case or normal form, in quotes, or with spaces around a `~`. */
function finderFor(board: Board) {
  const ids = new Map(spacesOf(board).list.map(({ id }) => [nameKey(id), id]));
  return (typed: string): string => {
    const exact = nameKey(typed).trim();
    const loose = exact
      .split('~')
      .map((part) => part.trim().replace(/^"(.*)"$/, '$1'))
      .join('~');
    const id = ids.get(exact) ?? ids.get(loose);
    if (id) return id;
    // A road's spaces count from the end that the rule file names first.
    const [to, from, step] = loose.split('~');
    const road = board.roads.find((road) => nameKey(road.from) === from && nameKey(road.to) === to);
    const turned =
      road && ids.get(`${road.name ? nameKey(road.name) : `${from}~${to}`}~${road.spaces.length + 1 - Number(step)}`);
    const meant = turned ?? ids.get(closest(loose, ids.keys()) ?? '');
    const example = [...ids.values()].at(-1);
    const advice = meant ? `Did you mean ${meant}?` : `Give a place's name, or an id such as ${example}.`;
    throw new InputError(printable(`No space is called ${clipped(typed.trim())}. ${advice}`));
  };
}

export async function showReach(
  rules: string,
  { from, steps, blocked = [], full = [], set, json }: Flags,
): Promise<void> {
  const ruleset = await loadRules(rules, set);
  if (ruleset.engine !== 'haulage')
    throw new InputError(`${rules} is a race. Reach is for games with trucks, which play haulage.`);
  const find = finderFor(ruleset.board);
  const findAll = (list: string[]) => list.filter((typed) => typed.trim()).map(find);
  const query = { from: find(from), steps, blocked: findAll(blocked), full: findAll(full) };
  const stops = reach(await Rulebook.open(ruleset), query);
  if (json) return console.log(JSON.stringify(stops));
  const list = (ids: string[]) => (ids.length ? ids : ['(none)']).map((id) => `  ${id}`);
  const lines = [
    `Exact stops, ${counted(steps, 'step')} from ${query.from}:`,
    ...list(stops.exact),
    'Short stops:',
    ...list(stops.short),
  ];
  console.log(lines.map(printable).join('\n'));
}
