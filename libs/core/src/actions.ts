import { NONE, Row, Scratch } from './memory';

/** A kind and three numbers of 8, 16 and 32 bits, which each engine uses as it likes. Never stored. */
export type Action = u64;

export function action(kind: i32, small: i32 = 0, medium: i32 = 0, large: i32 = 0): Action {
  return ((<u64>(<u32>large)) << 32) | (<u32>(kind | (small << 8) | (medium << 16)));
}

export function kindOf(action: Action): i32 {
  return (<i32>action) & 0xff;
}

export function smallOf(action: Action): i32 {
  return ((<i32>action) >> 8) & 0xff;
}

export function mediumOf(action: Action): i32 {
  return (<i32>action) >>> 16;
}

export function largeOf(action: Action): i32 {
  return <i32>(action >> 32);
}

@unmanaged
export class Offer {
  action: Action;
}

/** The legal actions, as last listed. */
export const offers = Scratch.make<Offer>();

export function offer(action: Action): void {
  offers.add().action = action;
}

export function offerAll(actions: Row<Offer>, from: i32, to: i32): void {
  const added = changetype<Row<Offer>>(offers.add(to - from));
  for (let i = from; i < to; i++) added[i - from].action = actions[i].action;
}

export function placeAmongOffers(action: Action): i32 {
  for (let i = 0; i < offers.length; i++) if (offers[i].action == action) return i;
  return NONE;
}
