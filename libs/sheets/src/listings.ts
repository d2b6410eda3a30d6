import { matchColumns, type ColumnChoices, type Table } from './columns';
import { decks } from './decks';
import type { Fields } from './fields';
import { placeFields } from './haulage/places';
import { roadFields } from './haulage/roads';
import { cardFields } from './own-cards';
import { quoted, refuse } from './prose';

export const fieldsOf = {
  board: roadFields,
  places: placeFields,
  contracts: decks.contracts.fields,
  trailers: decks.trailers.fields,
  events: decks.events.fields,
  tiles: decks.tiles.fields,
  cards: cardFields,
} satisfies Record<string, Fields>;

/** What a table lists. */
export type Listing = keyof typeof fieldsOf;

export function listingOf(table: Table, choices: ColumnChoices): Listing {
  const matches = (listing: Listing) => matchColumns(fieldsOf[listing], table.headings, choices);
  const complete = (listing: Listing) =>
    Object.entries(fieldsOf[listing] as Fields).every(
      ([name, { required }]) => !required || matches(listing).has(name),
    );
  const [named] = matches('cards').get('deck') ?? [];
  if (complete('cards') && !/^events?$/i.test(table.lines[0].cells[named])) return 'cards';
  const deck = (['trailers', 'events', 'tiles'] as const).find(complete);
  if (deck) return deck;

  const [roads, contracts, places] = (['board', 'contracts', 'places'] as const).map(matches);
  const located = places.has('latitude') || places.has('x');
  if (!complete('board') && (located || (places.has('name') && !roads.has('to')))) return 'places';
  const [distance] = roads.get('distance') ?? [];
  const [payout] = contracts.get('payout') ?? [];
  const goods = contracts.has('goods') && contracts.get('goods')![0] !== distance;
  if (goods || contracts.has('bid1') || contracts.has('bids')) return 'contracts';
  if (payout === undefined || payout === distance || choices.has('distance')) return 'board';
  if (distance === undefined || choices.has('payout') || /^weight/i.test(table.headings[distance])) return 'contracts';
  refuse(
    `With ${quoted(table.headings[distance])} and ${quoted(table.headings[payout])}, these could be roads or contracts. ` +
      'Add --as board or --as contracts.',
  );
}
