/* The core's packed things, to and from JSON. */
import { DECK_SHIFT, HIDDEN_SHIFT, HOLDER_SHIFT, SORT_SHIFT, Sort, Zone, ZONE_SHIFT } from '@roadbook/core/shared';
import { limits } from '@roadbook/ruleset';
import { Names, whole } from '../codes';
import { NONE, UNKNOWN } from '../core';
import type { ScriptLookup } from './lookup';
import type { CardName, CardTarget, Thing } from './types';

const ID = (1 << ZONE_SHIFT) - 1;
const bits = (thing: number, from: number, to: number) => (thing >>> from) & ((1 << (to - from)) - 1);

export const idOf = (thing: number) => ((thing & ID) === (UNKNOWN & ID) ? UNKNOWN : thing & ID);
export const holderOf = (thing: number) => bits(thing, HOLDER_SHIFT, HIDDEN_SHIFT) || null;
export const isHidden = (thing: number) => thing !== NONE && !!bits(thing, HIDDEN_SHIFT, SORT_SHIFT);

export const packThing = (sort: (typeof Sort)[number], id: number, holder: number | null = null) =>
  (id & ID) | ((holder ?? 0) << HOLDER_SHIFT) | (Sort.indexOf(sort) << SORT_SHIFT);

/** `deck` is NONE for the engine's stock. */
export function cardName(deck: number, card: number, { decks, stock, inventory }: ScriptLookup): CardName {
  return deck === NONE
    ? { deck: inventory.stock.name, card: stock.nameOrNull(card) }
    : { deck: decks.names.name(deck), card: decks.id(card) };
}

export function readThing(thing: number, lookup: ScriptLookup): Thing {
  const sort = Sort[bits(thing, SORT_SHIFT, DECK_SHIFT)];
  const id = idOf(thing);
  if (sort === 'player' || sort === 'die') return { [sort]: id + 1 } as Thing;
  if (sort === 'place') return { place: lookup.places.name(id) };
  const zone = Zone[bits(thing, ZONE_SHIFT, HOLDER_SHIFT)];
  return {
    ...cardName(sort === 'card' ? thing >>> DECK_SHIFT : NONE, id, lookup),
    zone: zone === 'gone' ? null : zone,
    holder: holderOf(thing),
  };
}

export function packCard(
  { deck, card, zone, holder }: CardTarget,
  hidden: boolean,
  players: number,
  lookup: ScriptLookup,
): number {
  const isHeld = zone !== null && zone !== 'displayed';
  const owner = holder === null && !isHeld ? null : whole(holder!, 'A player', 1, players);
  const index = hidden ? lookup.stock.indexOrUnknown : lookup.stock.index;
  const packed =
    deck === lookup.inventory.stock.name
      ? packThing('stock', index(card), owner)
      : packThing('card', lookup.decks.index({ deck, card: hidden ? card : (card ?? '') }), owner) |
        (lookup.decks.names.index(deck) << DECK_SHIFT);
  return packed | (new Names(Zone, 'zone').index(zone ?? 'gone') << ZONE_SHIFT) | (Number(hidden) << HIDDEN_SHIFT);
}

/** Of any thing but a hidden card. */
export function writeThing(thing: Thing, players: number, lookup: ScriptLookup): number {
  if ('deck' in thing) return packCard(thing, false, players, lookup);
  if ('place' in thing) return packThing('place', lookup.places.index(thing.place));
  return 'die' in thing
    ? packThing('die', whole(thing.die, 'A die', 1, limits.dice) - 1)
    : packThing('player', whole(thing.player, 'A player', 1, players) - 1);
}
