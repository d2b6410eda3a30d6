/* Whatever a script can have at hand, packed into one number. */
import { NONE, Scratch, UNKNOWN } from '../kernel/memory';

export type Thing = i32;

/** `Stock` is the engine's own deck: contracts, or tiles. `Card` is of any other. Only a set is of trailers. */
// prettier-ignore
export enum Sort { Player, Place, Stock, Card, Die, Rule, Piece, Trailer }

/** Where a card lies. `Gone` is out of a script's reach. */
// prettier-ignore
export enum Zone { Gone, Displayed, Held, Loaded, Drawn }

export const ZONE_SHIFT = 16;
export const HOLDER_SHIFT = 19;
export const HIDDEN_SHIFT = 23;
export const SORT_SHIFT = 24;
export const DECK_SHIFT = 27;
const ID = (1 << ZONE_SHIFT) - 1;

export function thing(sort: Sort, id: i32, holder: i32 = NONE): Thing {
  return (id & ID) | ((holder + 1) << HOLDER_SHIFT) | (sort << SORT_SHIFT);
}

/** `deck` is NONE for the stock. */
export function cardThing(deck: i32, id: i32, zone: Zone, holder: i32 = NONE, hidden: bool = false): Thing {
  const card = deck == NONE ? thing(Sort.Stock, id, holder) : thing(Sort.Card, id, holder) | (deck << DECK_SHIFT);
  return card | (zone << ZONE_SHIFT) | (i32(hidden) << HIDDEN_SHIFT);
}

export function sortOf(thing: Thing): Sort {
  return (thing >> SORT_SHIFT) & 7;
}

export function idOf(thing: Thing): i32 {
  return (thing & ID) == (UNKNOWN & ID) ? UNKNOWN : thing & ID;
}

export function zoneOf(thing: Thing): Zone {
  return (thing >> ZONE_SHIFT) & 7;
}

export function holderOf(thing: Thing): i32 {
  return ((thing >> HOLDER_SHIFT) & 15) - 1;
}

export function deckOf(thing: Thing): i32 {
  return sortOf(thing) == Sort.Card ? thing >>> DECK_SHIFT : NONE;
}

export function isCard(thing: Thing): bool {
  return sortOf(thing) == Sort.Stock || sortOf(thing) == Sort.Card;
}

/** Whether only its holder has seen it. */
export function isHidden(thing: Thing): bool {
  return thing != NONE && ((thing >> HIDDEN_SHIFT) & 1) != 0;
}

export function shown(thing: Thing): Thing {
  return thing & ~(1 << HIDDEN_SHIFT);
}

export function seenBy(viewer: i32, thing: Thing): Thing {
  return isHidden(thing) && holderOf(thing) != viewer ? (thing & ~ID) | (UNKNOWN & ID) : thing;
}

@unmanaged
export class Candidate {
  thing: Thing;
}

/** The things that a `for` or a question goes over, as last listed. */
export const candidates = Scratch.make<Candidate>();

export function addCandidate(thing: Thing): void {
  candidates.add().thing = thing;
}
