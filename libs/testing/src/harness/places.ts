import type { PlayerState } from '@roadbook/runtime';

/** Moves each card one place on, through all the places that hold one. */
export function rotate<T>(places: { get(): T; set(card: T): void }[]): void {
  const cards = places.map((place) => place.get());
  places.forEach((place, i) => place.set(cards[(i + 1) % cards.length]));
}

/** The place that is a field of each of these things. */
export const fields = <Thing, Field extends keyof Thing>(things: Thing[], field: Field) =>
  things.map((thing) => ({ get: () => thing[field], set: (card: Thing[Field]) => void (thing[field] = card) }));

/** The cards of a deck that these players are picking from. */
export const drawnFrom = (deck: string, players: PlayerState[]) =>
  players.flatMap(({ drawn = [] }) => drawn).filter((card) => card.deck === deck);

export const slots = <T>(list: T[]) =>
  list.map((_, i) => ({ get: () => list[i], set: (card: T) => void (list[i] = card) }));
