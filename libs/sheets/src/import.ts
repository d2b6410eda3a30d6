import { nameKey, quote, writeName } from '@roadbook/lang/text';
import { InputError, limits } from '@roadbook/ruleset';
import { understand, type ColumnChoices } from './columns';
import type { Statement } from './deck';
import { decks } from './decks';
import { BoardDraft } from './haulage/board';
import { contracts, readContracts, writeContracts, type ContractDraft } from './haulage/contracts';
import { findDistances, readDistances } from './haulage/distances';
import { noteStrangers, settingsFor, starterContracts } from './haulage/game';
import { addGraph } from './haulage/network';
import { addPlaces, placeFields } from './haulage/places';
import { readRoads } from './haulage/roads';
import { Kinds } from './kinds';
import { sheetLimits } from './limits';
import { fieldsOf, listingOf, type Listing } from './listings';
import { cardFields, cardStatements } from './own-cards';
import { quoted, refuse, some, type Note } from './prose';
import { readFile, type SheetFile } from './reading/formats';
import { Graph } from './reading/graph';
import { tableOf } from './table';

export interface ImportOptions {
  /** What the files list: the same for all, or one for each. Otherwise it is told from the headings. */
  as?: Listing | Listing[];
  /** The distance of one step. */
  scale?: number;
  /** For a field, the heading or number of its column, or `none`. */
  columns?: Record<string, string>;
  decimal?: 'point' | 'comma';
  /** Asks for a whole game with this title, even from a board alone. */
  game?: string;
}

export interface Imported {
  text: string;
  /** Whether the text is a game of its own, and not just blocks to include in one. */
  whole: boolean;
  /** What was guessed, merged or skipped. */
  notes: string[];
}

interface Draft {
  board: BoardDraft;
  contracts: ContractDraft[];
  /** By the key of their names. */
  decks: Map<string, { name: string; shows?: number; lines: string[] }>;
  kinds: Kinds;
}

function choicesOf({ columns = {} }: ImportOptions): ColumnChoices {
  const known = new Set(Object.values(fieldsOf).flatMap((fields) => Object.keys(fields)));
  const unknown = Object.keys(columns).find((field) => !known.has(field));
  if (unknown) refuse(`--columns knows no field ${quoted(unknown)}. It knows ${[...known].join(', ')}.`);
  return new Map(Object.entries(columns));
}

function addStatement({ decks }: Draft, { deck: name, shows, text }: Statement & { deck: string }): void {
  const deck = decks.get(nameKey(name)) ?? { name, lines: [] };
  if (shows && deck.shows && shows !== deck.shows)
    refuse(`The deck ${quoted(name)} shows ${deck.shows} in one row and ${shows} in another. Give one number.`);
  deck.shows ||= shows;
  deck.lines.push(text);
  decks.set(nameKey(name), deck);
}

function addFile(draft: Draft, file: SheetFile, asked: Listing | undefined, options: ImportOptions, note: Note): void {
  const choices = choicesOf(options);
  const content = readFile(file);
  if (content instanceof Graph) {
    if (asked && asked !== 'board' && asked !== 'places') refuse(`A graph gives a board, and no ${asked}.`);
    if (asked === 'places') content.edges.length = 0;
    return addGraph(draft.board, content, choices, note);
  }
  if (!content.lines.length) refuse('The table is empty.');
  const notation = {
    separator: content.separator,
    mark: options.decimal && ({ point: '.', comma: ',' } as const)[options.decimal],
  };
  const distances = (asked ?? 'board') === 'board' && !choices.has('from') && findDistances(content.lines);
  if (distances) {
    const { names, links } = readDistances(distances, notation, note);
    for (const name of names) draft.board.place(name);
    return draft.board.addLinks(links, note);
  }
  const table = tableOf(content.lines, notation, asked ? [fieldsOf[asked]] : Object.values(fieldsOf), choices, note);
  const listing = asked ?? listingOf(table, choices);
  if (listing === 'board') {
    const links = readRoads(table, choices, draft.kinds, note);
    if (!asked) note('Read it as roads.');
    return draft.board.addLinks(links, note);
  }
  if (!asked) note(`Read it as ${listing}.`);
  if (listing === 'places') return addPlaces(draft.board, understand(table, placeFields, choices, note), note);
  if (listing === 'contracts')
    return void draft.contracts.push(
      ...readContracts(understand(table, contracts.fields, choices, note), draft.kinds, note),
    );
  const statements =
    listing === 'cards'
      ? cardStatements(understand(table, cardFields, choices, note), draft.kinds)
      : decks[listing].statements(understand(table, decks[listing].fields, choices, note), draft.kinds, note);
  for (const statement of statements) addStatement(draft, { deck: listing, ...statement });
}

const block = (opening: string, lines: string[]) =>
  lines.length ? [[`${opening} {`, ...lines.map((line) => line && `  ${line}`), '}\n'].join('\n')] : [];

function write(
  { board, contracts, decks, kinds }: Draft,
  title: string | undefined,
  note: Note,
): Omit<Imported, 'notes'> {
  const whole = title !== undefined || (board.links.length > 0 && contracts.length > 0);
  const boardLines = board.isEmpty ? [] : board.write(note);
  if (whole && decks.has('tiles'))
    refuse('Tiles belong to a race, and a board of roads to haulage. Import the tiles alone.');
  if (whole && !contracts.length) contracts = starterContracts(board, note);
  if (whole) noteStrangers(board, contracts, note);
  if (contracts.reduce((sum, { count }) => sum + count, 0) > limits.cards)
    refuse(`A game may have ${limits.cards} cards at most.`);
  const text = [
    ...(whole
      ? [`game ${quote(title ?? 'My game')} plays haulage\n`, ...block('settings', settingsFor(contracts))]
      : []),
    ...block('board', boardLines),
    ...block('deck contracts', writeContracts(contracts)),
    ...[...decks.values()].flatMap(({ name, shows, lines }) =>
      block(`deck ${writeName(name)}${shows ? ` shows ${shows}` : ''}`, lines),
    ),
    ...(kinds.names.length ? [kinds.names.map((name) => `kind ${writeName(name)}\n`).join('')] : []),
  ].join('\n');
  if (!text) refuse('Nothing is left to import.');
  if (kinds.names.length && !whole)
    note(
      `Declared ${some(kinds.names.map(quoted))} with \`kind\`. In a variant, delete the line of a kind whose members the base lists.`,
    );
  if (new TextEncoder().encode(text).length > limits.sourceBytes)
    refuse(`That makes more than the ${limits.sourceBytes / 2 ** 20} MB of a rule file.`);
  return { text, whole };
}

/** Tables and graphs as rule text. Roads and contracts together make a whole game. */
export function importFiles(files: SheetFile[], options: ImportOptions = {}): Imported {
  if (files.length > sheetLimits.files) refuse(`One import takes ${sheetLimits.files} files at most.`);
  const asked = [options.as ?? []].flat();
  if (asked.length > 1 && asked.length !== files.length)
    refuse(`--as names ${some(asked)}. Name one kind, or one for each file.`);
  const kinds = new Kinds();
  const draft: Draft = { board: new BoardDraft(kinds, options.scale), contracts: [], decks: new Map(), kinds };
  const notes: string[] = [];
  files.forEach((file, index) => {
    try {
      addFile(draft, file, asked[index] ?? asked[0], options, (note) => notes.push(`${file.name}: ${note}`));
    } catch (error) {
      if (error instanceof InputError) refuse(error.message.replace(/^/gm, () => `${file.name}: `));
      throw error;
    }
  });
  return { ...write(draft, options.game, (note) => notes.push(note)), notes };
}
