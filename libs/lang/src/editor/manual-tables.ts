/* The reference's tables, from the rows. A test holds the pages to them, and `npx tsx tools/build/manual.ts` writes them in. */
import {
  limits,
  primitives,
  roles,
  sharedPrimitives,
  type Context,
  type Primitives,
  type Row,
} from '@roadbook/ruleset';
import { mostFiles } from '../draft/layers';
import { mostGoods } from '../haulage/amounts';
import { mostDiagnostics } from '../report';
import { mostWords } from '../syntax/word-parser';
import { figure } from '../text/prose';
import { writeSetting } from '../text/write';
import { allowedFor } from './help';

export interface ManualTable {
  page: string;
  heading: string;
  rows: string[][];
}

const code = (text: string) => `\`${text}\``;
const formsOf = (key: string, { form = key, also = [] }: Row) => [form, ...also].map(code).join(', ');

// prettier-ignore
const things: Record<Context, string> = {
  player: 'player', spot: 'place', drive: 'drive', contract: 'contract', tile: 'tile', card: 'card', price: 'price',
  holder: 'own card', die: 'die',
};
const named = (contexts: readonly Context[] = []) => contexts.map((context) => things[context]).join(', ');

/** For each table of rows: its page, its word in a heading, and its cells. */
function tablesOf(own: Partial<Primitives>, whose: string, shared: Partial<Primitives> = {}): ManualTable[] {
  const table = <Entry>(
    page: string,
    word: string,
    pick: (table: Partial<Primitives>) => Record<string, Entry> | undefined,
    cells: (key: string, row: Entry) => string[],
  ) => ({
    page,
    heading: `${word} of ${whose}`,
    rows: Object.entries(pick(own) ?? {}).flatMap(([key, row]) =>
      key in (pick(shared) ?? {}) ? [] : [cells(key, row)],
    ),
  });
  const needing = (key: string, row: Row) => [formsOf(key, row), row.help, named(row.needs)];
  return [
    table(
      'settings',
      'Settings',
      ({ settings }) => settings,
      (key, row) => [code(key), code(writeSetting(row.default)), allowedFor(row), row.help],
    ),
    table(
      'rules',
      'Triggers',
      ({ triggers }) => triggers,
      (key, row) => [formsOf(key, row), row.help, named(row.gives), row.forbidden ? 'yes' : ''],
    ),
    table<Row>('effects', 'Effects', ({ effects, shorthands }) => ({ ...effects, ...shorthands }), needing),
    table('values', 'Values', ({ values }) => values, needing),
  ];
}

// prettier-ignore
const limitRows: [string, number][] = [
  ['Bytes of source, all files together', limits.sourceBytes],
  ['Includes and bases', mostFiles],
  ['Depth of nesting: brackets, blocks, includes, variants', limits.nesting],
  ['Numbers, values and operators in an expression', limits.terms],
  ['Words, numbers and signs in an effect or a head', mostWords],
  ['Characters in a name', limits.name],
  ['Characters after `says`', limits.flavour],
  ['Spaces', limits.spaces],
  ['Roads', limits.roads],
  ['Cards, every copy counted; tiles, for the most players', limits.cards],
  ['Effects, with each `if`, `for`, `may` and answer', limits.effects],
  ['Rules of every sort, those on cards included', limits.rules],
  ['Actions', limits.actions],
  ['Counters', limits.counters],
  ['Numbers that all counters hold together', limits.counterCells],
  ['Kinds', limits.kinds],
  ['Decks of your own', limits.decks],
  ['Cards in a row, or drawn by one effect', limits.row],
  ['Pieces', limits.pieces],
  ['Answers of a `choose`', limits.answers],
  ['Numbers that an `ask` offers', limits.askedNumbers],
  ['Steps of work that one action may set off', limits.work],
  ["Places and roads named by haulage's `pass` rules", limits.passed],
  ['Rows or columns of a table', limits.tableSide],
  ['Rows or columns of a monument', limits.monumentSide],
  ["A tile's value or bonus", limits.tracker],
  ['Goods on a contract or a trailer', mostGoods],
  ['A payout, a price or a counter', limits.amount],
  ['Errors reported in one run', mostDiagnostics],
];

const engineNames = { haulage: 'haulage', race: 'a race' };
const ofEngines = (cells: (table: Primitives) => string[]) =>
  Object.entries(primitives).map(([name, table]) => [code(name), cells(table).map(code).join(', ')]);

export const manualTables: ManualTable[] = [
  ...tablesOf(sharedPrimitives, 'every game'),
  ...Object.entries(primitives).flatMap(([name, table]) =>
    tablesOf(table, engineNames[name as 'race'], sharedPrimitives),
  ),
  { page: 'rules', heading: 'Rules that add', rows: ofEngines(({ modifiable }) => Object.keys(modifiable)) },
  { page: 'counters', heading: 'Kinds', rows: ofEngines(({ kinds }) => Object.keys(kinds)) },
  {
    page: 'aiming',
    heading: 'Players',
    rows: Object.entries(roles).map(([key, row]) => [formsOf(key, row), row.help]),
  },
  { page: 'errors', heading: 'Limits', rows: limitRows.map(([what, most]) => [what, figure(most)]) },
];
