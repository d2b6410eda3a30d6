import { chosenColumn, matchColumns, understand, type ColumnChoices } from './columns';
import { takeCurrency } from './currency';
import { decks } from './decks';
import { Draft, type Host } from './draft';
import type { Link } from './haulage/board';
import { contractFields, readContracts } from './haulage/contracts';
import { findDistances, readDistances } from './haulage/distances';
import { readGraph } from './haulage/network';
import { addPlaces, placeFields } from './haulage/places';
import { readRoads } from './haulage/roads';
import { guessScale } from './haulage/scale';
import { fieldsOf, holdsNothing, listingOf, type Listing } from './listings';
import { cardFields, cardStatements } from './own-cards';
import { about, blame, refuse, type Note } from './prose';
import type { Source } from './reading/formats';
import { Graph } from './reading/graph';
import { headingRows, tableOf } from './table';
import { command } from './words/command';
import type { Words } from './words/en';

/** How to read one source. What it leaves open is told from the headings. */
export interface Reading {
  as?: Listing | 'none';
  /** For a field, the heading or number of its column, or `none`. */
  columns?: Record<string, string>;
}

export interface ImportOptions {
  /** One for each source. */
  readings?: Reading[];
  /** As a reading's, for all the sources that have such a column. */
  columns?: Record<string, string>;
  /** The distance of one step. Otherwise it is guessed. */
  scale?: number;
  decimal?: 'point' | 'comma';
  /** Asks for a whole game with this title, even from a board alone. */
  game?: string;
  /** Asks for blocks that add to this game, and change nothing that it has. */
  into?: Host;
  /** Of the notes. Those of the command are the default. */
  words?: Words;
}

export interface Imported {
  text: string;
  /** Whether the text is a game of its own, and not just blocks to include in one. */
  whole: boolean;
  /** What was guessed, merged or skipped. */
  notes: string[];
  /** As given or guessed; undefined if no road has a distance. */
  scale?: number;
}

/** The choices that are meant for this source. One that fits no source goes to all, to be refused. */
function sharedChoices(source: Source, sources: Source[], columns: Record<string, string> = {}): ColumnChoices {
  const has = ({ content }: Source, choice: string) =>
    (content instanceof Graph
      ? [content.attributeNames]
      : content.lines.slice(0, headingRows).map(({ cells }) => cells)
    ).some((headings) => chosenColumn(choice, headings) !== undefined);
  return new Map(
    Object.entries(columns).filter(([, choice]) => has(source, choice) || !sources.some((other) => has(other, choice))),
  );
}

interface Context {
  asked?: Listing;
  choices: ColumnChoices;
  /** Whether there are other sources, for which a column's number may be meant. */
  several: boolean;
  decimal: ImportOptions['decimal'];
  note: Note;
}

/** Adds all but the roads, which it returns: they need the places and the distances of every source. */
function addSource(draft: Draft, { content, amongSheets }: Source, context: Context): Link[] {
  const { asked, choices, several, decimal, note } = context;
  const { board, kinds } = draft;
  if (content instanceof Graph) {
    if (asked && asked !== 'board' && asked !== 'places') refuse((say) => say.graphIsBoard);
    return readGraph(board, content, asked !== 'places', choices, note);
  }
  if (!content.lines.length) refuse((say) => say.emptyTable);
  const notation = { separator: content.separator, mark: decimal && ({ point: '.', comma: ',' } as const)[decimal] };
  const distances = (asked ?? 'board') === 'board' && !choices.has('from') && findDistances(content.lines);
  if (distances) {
    const { names, links } = readDistances(distances, notation, note);
    for (const name of names) board.place(name);
    return links;
  }
  if (!asked && amongSheets && holdsNothing(content.lines, choices)) return (note((say) => say.noTable), []);

  const table = tableOf(content.lines, notation, asked ? [fieldsOf[asked]] : Object.values(fieldsOf), choices, note);
  const telling = [...choices].filter(
    ([name, choice]) => !(several && /^(distance|payout|goods)$/.test(name) && /^(\d+|none)$/.test(choice)),
  );
  const { listing, doubt } = asked ? { listing: asked } : listingOf(table, new Map(telling));
  if (doubt) refuse(doubt);
  if (!asked) note((say) => say.readAs(listing));
  if (listing === 'board') return readRoads(table, choices, kinds, note);
  if (listing === 'places') addPlaces(board, understand(table, placeFields, choices, note), note);
  else if (listing === 'contracts') {
    const [payout = -1] = matchColumns(contractFields, table.headings, choices).get('payout') ?? [];
    const { table: bare, currency } = takeCurrency(table, payout);
    draft.currency ??= currency;
    draft.contracts.push(...readContracts(understand(bare, contractFields, choices, note), kinds, note));
  } else {
    const statements =
      listing === 'cards'
        ? cardStatements(understand(table, cardFields, choices, note), kinds)
        : decks[listing].statements(understand(table, decks[listing].fields, choices, note), kinds);
    for (const statement of statements) draft.addStatement({ deck: listing, ...statement });
  }
  return [];
}

/** Tables and graphs as rule text. */
export function importSources(sources: Source[], options: ImportOptions = {}): Imported {
  const { readings = [], decimal, words = command } = options;
  const draft = new Draft(options.into);
  const notes: string[] = [];
  const note: Note = (text) => notes.push(text(words));
  function within<T>({ name }: Source, work: (note: Note) => T): T {
    try {
      return work((text) => note(about(name, text)));
    } catch (error) {
      blame(name, error);
    }
  }

  const links = sources.map((source, index) =>
    within(source, (note) => {
      const { as: asked, columns = {} } = readings[index] ?? {};
      if (asked === 'none') return [];
      const { name, doubt } = source.encoding ?? {};
      if (doubt) note((say) => `${say.guessedEncoding(name!, doubt)} ${say.nameEncoding}`);
      const choices = new Map([...sharedChoices(source, sources, options.columns), ...Object.entries(columns)]);
      return addSource(draft, source, { asked, choices, several: sources.length > 1, decimal, note });
    }),
  );
  const measured = links.flat().filter(({ distance }) => distance !== undefined);
  const inSteps = measured.some(({ inSteps }) => inSteps);
  const scale = options.scale ?? (inSteps ? 1 : guessScale(measured.map(({ distance }) => distance!)));
  if (!options.scale && scale !== 1) note((say) => say.guessedScale(scale));
  draft.board.scale = scale;
  sources.forEach((source, index) => within(source, (note) => draft.board.addLinks(links[index], note)));
  return { ...draft.write(options.game, note), notes, scale: measured.length ? scale : undefined };
}
