import { matchColumns, type ColumnChoices, type Table } from './columns';
import { decks } from './decks';
import type { Fields } from './fields';
import { contractFields } from './haulage/contracts';
import { placeFields } from './haulage/places';
import { roadFields } from './haulage/roads';
import { cardFields } from './own-cards';
import type { Text } from './prose';
import type { Line } from './reading/grid';
import { headingRows } from './table';

export const fieldsOf = {
  board: roadFields,
  places: placeFields,
  contracts: contractFields,
  trailers: decks.trailers.fields,
  events: decks.events.fields,
  tiles: decks.tiles.fields,
  cards: cardFields,
} satisfies Record<string, Fields>;

/** What a table lists. */
export type Listing = keyof typeof fieldsOf;

export const fieldNames = [...new Set(Object.values(fieldsOf).flatMap((fields) => Object.keys(fields)))];

const isComplete = (fields: Fields, headings: string[], choices: ColumnChoices) => {
  const matches = matchColumns(fields, headings, choices);
  return Object.entries(fields).every(([name, { required }]) => !required || matches.has(name));
};

/** Whether no row near the top could head a table of any sort. */
export const holdsNothing = (lines: Line[], choices: ColumnChoices = new Map()) =>
  !lines
    .slice(0, headingRows)
    .some(({ cells }) => Object.values(fieldsOf).some((fields) => isComplete(fields, cells, choices)));

/** The likeliest listing, with a question if another is likely too. */
export function listingOf(table: Table, choices: ColumnChoices): { listing: Listing; doubt?: Text } {
  const { headings, lines } = table;
  const matches = (listing: Listing) => matchColumns(fieldsOf[listing], headings, choices);
  const complete = (listing: Listing) => isComplete(fieldsOf[listing], headings, choices);
  const [named] = matches('cards').get('deck') ?? [];
  if (complete('cards') && !/^events?$/i.test(lines[0].cells[named])) return { listing: 'cards' };
  const builtIn = ['trailers', 'events', 'tiles'] as const;
  const deck = builtIn.find(complete);
  if (deck) return { listing: deck };

  const [roads, contracts, places] = (['board', 'contracts', 'places'] as const).map(matches);
  const [[distance], [payout], [goods], [count]] = [
    roads.get('distance') ?? [],
    ...['payout', 'goods', 'count'].map((name) => contracts.get(name) ?? []),
  ];
  if (!complete('board')) {
    if (places.has('latitude') || places.has('x')) return { listing: 'places' };
    // A deck that lacks a column is told so, and not that it lacks "from" and "to".
    const [nearest] = builtIn.toSorted((a, b) => matches(b).size - matches(a).size);
    if (matches(nearest).size > Math.max(2, places.size, contracts.size)) return { listing: nearest };
    if (count !== undefined && !roads.has('to') && matches('events').has('title'))
      return { listing: 'events', doubt: (say) => say.deckOrPlaces(headings[count]) };
    if (places.has('name') && !roads.has('to')) return { listing: 'places' };
  }
  if ((goods !== undefined && goods !== distance) || contracts.has('bid1') || contracts.has('bids'))
    return { listing: 'contracts' };
  if (choices.has('distance')) return { listing: 'board' };
  if (count !== undefined && distance === undefined) return { listing: 'contracts' };
  if (payout === undefined || payout === distance) return { listing: 'board' };
  if (distance === undefined || choices.has('payout') || /^weight/i.test(headings[distance]))
    return { listing: 'contracts' };
  return { listing: 'board', doubt: (say) => say.roadsOrContracts(headings[distance], headings[payout]) };
}
