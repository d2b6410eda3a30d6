/* A game's compiled scripts, as TypeScript writes them. `libs/ruleset/src/ir/program.ts` says what each field means. */
import { SharedSettings } from '../../generated/primitives/settings';
import { Role } from '../../generated/primitives/shared';
import { Flag, Ints, Row } from '../kernel/memory';
import { Sort, Zone } from './things';

// prettier-ignore
export enum Operator {
  Number, Value, Roll, Negate, Not, And, Or, Times, Over, Mod, Plus, Minus,
  Equal, Unequal, Less, AtMost, More, AtLeast, Min, Max,
}

// prettier-ignore
export enum Op { Effect, If, For, May, Choose, Answer }

// prettier-ignore
export enum How { A, Each, Random }

/** `Delivery` is an event card that waits for one. */
// prettier-ignore
export enum Timing { Now, Keep, Stays, Secret, Delivery }

/** `Native` is one of the engine's own units. */
// prettier-ignore
export enum CounterScope { Native, Player, Table, Place, PlayerAndPlace, Card }

// prettier-ignore
export enum Resets { Never, Turn, Round }

/** A node of an expression. `left` and `right` are other terms; of a leaf, the number, or the value and its call. */
@unmanaged
export class Term {
  operator: Operator;
  left: i32;
  right: i32;
}

@unmanaged
export class Call {
  amount: i32;
  second: i32;
  third: i32;
  role: Role;
  how: How;
  seat: i32;
  unit: i32;
  unitOf: i32;
  place: i32;
  set: i32;
  deck: i32;
  piece: i32;
  target: i32;
}

@unmanaged
export class Cost {
  unit: i32;
  unitOf: i32;
  amount: i32;
}

@unmanaged
export class Step extends Call {
  op: Op;
  effect: i32;
  sort: Sort;
  zone: Zone;
  where: i32;
  price: Row<Cost>;
  costs: i32;
  body: i32;
  otherwise: i32;
  next: i32;
  source: i32;
  card: i32;
}

@unmanaged
export class Power {
  on: i32;
  at: i32;
  card: i32;
  where: i32;
  amount: i32;
  price: Row<Cost>;
  costs: i32;
  times: i32;
  perGame: Flag;
  firstStep: i32;
  source: i32;
}

@unmanaged
export class ThingSet {
  sort: Sort;
  members: Ints;
  size: i32;

  has(thing: i32): bool {
    let low = 0;
    for (let high = this.size; low < high;) {
      const middle = (low + high) >> 1;
      if (this.members[middle] < thing) low = middle + 1;
      else high = middle;
    }
    return low < this.size && this.members[low] == thing;
  }
}

@unmanaged
export class Counter {
  scope: CounterScope;
  deck: i32;
  starts: i32;
  least: i32;
  most: i32;
  resets: Resets;
  /** Where its numbers lie in a position, and how many there are. */
  at: i32;
  size: i32;
}

/** Of any deck. */
@unmanaged
export class Copies {
  count: i32;
}

@unmanaged
export class Card extends Copies {
  deck: i32;
  timing: Timing;
  price: Row<Cost>;
  costs: i32;
  firstStep: i32;
}

@unmanaged
export class Deck {
  shows: i32;
  reshuffles: Flag;
  /** Whether its cards are held openly. */
  open: Flag;
  firstCard: i32;
  cardCount: i32;
  /** Where its lists lie in a position. */
  pileAt: i32;
  refusedAt: i32;
  rowAt: i32;
  spentAt: i32;
}

@unmanaged
export class Program extends SharedSettings {
  /** The engine's own setting. */
  lastRound: i32;

  terms: Row<Term>;
  calls: Row<Call>;
  steps: Row<Step>;
  sets: Row<ThingSet>;
  rules: Row<Power>;
  ruleCount: i32;
  actions: Row<Power>;
  actionCount: i32;
  prohibitions: Row<Power>;
  prohibitionCount: i32;
  modifiers: Row<Power>;
  modifierCount: i32;
  units: Row<Counter>;
  unitCount: i32;
  decks: Row<Deck>;
  deckCount: i32;
  cards: Row<Card>;
  cardCount: i32;
  pieceStarts: Ints;
  pieceCount: i32;
  score: i32;

  /** Masks that keep the fast paths: the triggers that rules have, those they forbid, what they add to, and `Resets`. */
  triggers: i32;
  forbidden: i32;
  modifiable: i32;
  resets: i32;
  /** Whether any script claims places or asks in secret, and whether the designer has decks. */
  hasClaims: Flag;
  hasSecretAnswers: Flag;
  hasOwnDecks: Flag;
  mostFrames: i32;
  mostPending: i32;
  placeCount: i32;
  stockKinds: i32;

  /* Where each part lies in a position. */
  missesAt: i32;
  scopeAt: i32;
  framesAt: i32;
  pendingAt: i32;
  drawnAt: i32;
  usesAt: i32;
  ownersAt: i32;
  answersAt: i32;
  piecesAt: i32;
  heldCardsAt: i32;

  @inline
  listensFor(trigger: i32): bool {
    return ((this.triggers >> trigger) & 1) != 0;
  }

  @inline
  forbids(trigger: i32): bool {
    return ((this.forbidden >> trigger) & 1) != 0;
  }
}
