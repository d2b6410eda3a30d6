/** Moves each card one place on, through all the places that hold one. */
export function rotate<T>(places: { get(): T; set(card: T): void }[]): void {
  const cards = places.map((place) => place.get());
  places.forEach((place, i) => place.set(cards[(i + 1) % cards.length]));
}

export const slots = <T>(list: T[]) =>
  list.map((_, i) => ({ get: () => list[i], set: (card: T) => void (list[i] = card) }));
