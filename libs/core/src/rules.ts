import { Effect, State, Trigger } from './engine';
import { Arena, Flag, HANDS_HEADER, Hands, Ints, List, Row, blank, inside, resized } from './memory';

// prettier-ignore
export enum Operator {
  Number, Value, Roll, Negate, Not, Times, Over, Plus, Minus,
  Equal, Unequal, Less, AtMost, More, AtLeast, And, Or, Min, Max,
}

/** A node of an expression. `left` and `right` are other terms; for a leaf, `left` is the number or the value. */
@unmanaged
export class Term {
  operator: Operator;
  left: i32;
  right: i32;
}

/** One effect of a rule or card. Steps only ever lead forward, so every script ends. */
@unmanaged
export class Step {
  effect: Effect;
  /** A term: the amount, or the condition of an `if`. */
  amount: i32;
  city: i32;
  next: i32;
  /** Where an `if` leads when its condition fails. */
  otherwise: i32;
}

@unmanaged
export class HouseRule {
  trigger: Trigger;
  /** What `at` names, or NONE. */
  subject: i32;
  firstStep: i32;
}

/** What every engine's rules begin with. TypeScript writes the fields up to `triggers`; `prepare` builds the rest. */
@unmanaged
export class Rules extends Arena {
  roundLimit: i32;
  terms: Row<Term>;
  steps: Row<Step>;
  houseRules: Row<HouseRule>;
  houseRuleCount: i32;
  /** A bit for each trigger that some rule has. */
  triggers: i32;

  positionBytes: i32;
  chanceAt: i32;
  /** A position before set-up. */
  empty: State;
  /** The position that TypeScript reads and writes. */
  table: State;
  /** What a bot is shown, the world it imagines from that, and its trial of one action there. */
  seen: State;
  world: State;
  trial: State;
  /** For each space or cell, how often a piece has entered it on the table. A playtest reads and clears it. */
  visits: Ints;
  boardSize: i32;
  /** Whether playouts or searches have run, so that the same positions will come up again and again. */
  rehearsed: Flag;

  /** Makes every position `bytes` longer, and says where they begin. */
  reserve(bytes: i32): i32 {
    const offset = this.positionBytes;
    this.positionBytes += (bytes + 3) & ~3;
    this.empty = resized(this.empty, this.positionBytes);
    blank(inside<List, State>(this.empty, offset), this.positionBytes - offset);
    return offset;
  }

  reserveList(capacity: i32): i32 {
    const offset = this.reserve(<i32>offsetof<List>() + 4 * capacity);
    inside<List, State>(this.empty, offset).capacity = capacity;
    return offset;
  }

  reserveHands<T>(capacity: i32): i32 {
    const offset = this.reserve(HANDS_HEADER + <i32>offsetof<T>() * capacity);
    inside<Hands<T>, State>(this.empty, offset).capacity = capacity;
    return offset;
  }
}
