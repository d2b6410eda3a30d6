import { quote } from '@roadbook/lang/text';
import { InputError, limits } from '@roadbook/ruleset';
import { understand, type ColumnChoices } from './columns';
import { decks, type DeckName } from './decks';
import { BoardDraft } from './haulage/board';
import { contracts, readContracts, writeContracts, type ContractDraft } from './haulage/contracts';
import { findDistances, readDistances } from './haulage/distances';
import { noteStrangers, settingsFor, starterContracts } from './haulage/game';
import { addGraph } from './haulage/network';
import { addPlaces, placeFields } from './haulage/places';
import { readRoads } from './haulage/roads';
import { fieldsByKind, kindOf, type Kind } from './kinds';
import { sheetLimits } from './limits';
import { quoted, refuse, some, type Note } from './prose';
import { readFile, type SheetFile } from './reading/formats';
import { Graph } from './reading/graph';
import { tableOf } from './table';

export interface ImportOptions {
  /** What the files list: one kind for all, or one for each. Otherwise it is told from the headings. */
  as?: Kind | Kind[];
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
  decks: Map<DeckName, string[]>;
}

function choicesOf({ columns = {} }: ImportOptions): ColumnChoices {
  const known = new Set(Object.values(fieldsByKind).flatMap((fields) => Object.keys(fields)));
  const unknown = Object.keys(columns).find((field) => !known.has(field));
  if (unknown) refuse(`--columns knows no field ${quoted(unknown)}. It knows ${[...known].join(', ')}.`);
  return new Map(Object.entries(columns));
}

function addFile(draft: Draft, file: SheetFile, asked: Kind | undefined, options: ImportOptions, note: Note): void {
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
  const table = tableOf(
    content.lines,
    notation,
    asked ? [fieldsByKind[asked]] : Object.values(fieldsByKind),
    choices,
    note,
  );
  const kind = asked ?? kindOf(table, choices);
  if (kind === 'board') {
    const links = readRoads(table, choices, note);
    if (!asked) note('Read it as roads.');
    return draft.board.addLinks(links, note);
  }
  if (!asked) note(`Read it as ${kind}.`);
  if (kind === 'places') return addPlaces(draft.board, understand(table, placeFields, choices, note), note);
  if (kind === 'contracts')
    draft.contracts.push(...readContracts(understand(table, contracts.fields, choices, note), note));
  else
    draft.decks.set(kind, [
      ...(draft.decks.get(kind) ?? []),
      ...decks[kind].statements(understand(table, decks[kind].fields, choices, note), note),
    ]);
}

const block = (opening: string, lines: string[]) =>
  lines.length ? [[`${opening} {`, ...lines.map((line) => line && `  ${line}`), '}\n'].join('\n')] : [];

function write({ board, contracts, decks }: Draft, title: string | undefined, note: Note): Omit<Imported, 'notes'> {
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
    ...[...decks].flatMap(([name, statements]) => block(`deck ${name}`, statements)),
  ].join('\n');
  if (!text) refuse('Nothing is left to import.');
  if (new TextEncoder().encode(text).length > limits.sourceBytes)
    refuse(`That makes more than the ${limits.sourceBytes / 2 ** 20} MB of a rule file.`);
  return { text, whole };
}

/** Tables and graphs as rule text. Roads and contracts together make a whole game. */
export function importFiles(files: SheetFile[], options: ImportOptions = {}): Imported {
  if (files.length > sheetLimits.files) refuse(`One import takes ${sheetLimits.files} files at most.`);
  const kinds = [options.as ?? []].flat();
  if (kinds.length > 1 && kinds.length !== files.length)
    refuse(`--as names ${some(kinds)}. Name one kind, or one for each file.`);
  const draft: Draft = { board: new BoardDraft(options.scale), contracts: [], decks: new Map() };
  const notes: string[] = [];
  files.forEach((file, index) => {
    try {
      addFile(draft, file, kinds[index] ?? kinds[0], options, (note) => notes.push(`${file.name}: ${note}`));
    } catch (error) {
      if (error instanceof InputError) refuse(error.message.replace(/^/gm, () => `${file.name}: `));
      throw error;
    }
  });
  return { ...write(draft, options.game, (note) => notes.push(note)), notes };
}
