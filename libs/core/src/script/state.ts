import { Game } from '../kernel/game';
import { Flag, Hands, Held, Ints, List, NONE, Row, copy } from '../kernel/memory';
import { Ending, SharedStage } from './codes';
import { Program } from './program';
import { Thing } from './things';

/** What is at hand. Each is NONE if there is no such thing. */
@unmanaged
export class Scope {
  me: i32;
  player: i32;
  /** With NONE, the place at hand is where the player's piece stands. */
  place: i32;
  /** Whether the place was put at hand after the player. */
  byPlace: Flag;
  /** A card or a die. */
  item: Thing;

  set(player: i32, place: i32, item: Thing): void {
    this.me = this.player = player;
    this.place = place;
    this.byPlace = place != NONE;
    this.item = item;
  }

  setTo(other: Scope): void {
    copy<Scope>(this, other, offsetof<Scope>());
  }
}

/** A loop under way, or drawn cards that take effect one by one. It keeps the scope round it. */
@unmanaged
export class Frame extends Scope {
  step: i32;
  /** How many of the pending things, from the top, are its own. */
  left: i32;
}

@unmanaged
export class HeldCard extends Held {
  deck: i32;
  /** Whether everyone has seen it. */
  open: Flag;
}

/** No secret answer, and one that the viewer may not know. No counter reaches either. */
export const UNANSWERED = -2147483648;
export const ANSWERED = -2147483647;

/** A position with the state of its scripts, and of all that they can declare. */
@unmanaged
export class Scripted extends Game {
  anotherTurn: Flag;
  extraTurn: Flag;
  /** The length of this turn's drive. */
  steps: i32;

  /** Whether a script is under way, its next step, and the step that asks. */
  running: Flag;
  step: i32;
  question: i32;
  depth: i32;
  /** How many of the drawn cards are still to be kept. */
  keeping: i32;
  /** What the trigger of the rules that are due put at hand. */
  triggerPlace: i32;
  triggerItem: Thing;

  /** Set as soon as the end is certain. The `end` rules run before the game is over. */
  ending: Ending;
  /** The source that ended the game, and the one that made this round the last; or NONE. */
  endedBy: i32;
  lastRoundBy: i32;
  /** A bit for each player who has won. */
  winners: i32;

  @inline
  get program(): Program {
    return changetype<Program>(this.layout);
  }

  /** False during the set-up's rules and between rounds, when it is nobody's turn. */
  get inTurn(): bool {
    return this.stage > SharedStage.Begin;
  }

  /** For each player, the turns still to be missed. */
  @inline
  get misses(): Ints {
    return this.part<Ints>(this.program.missesAt);
  }

  @inline
  get scope(): Scope {
    return this.part<Scope>(this.program.scopeAt);
  }

  @inline
  get frames(): Row<Frame> {
    return this.part<Row<Frame>>(this.program.framesAt);
  }

  /** A stack: the rules that are due, and above them what each frame has left. */
  @inline
  get pending(): List {
    return this.part<List>(this.program.pendingAt);
  }

  /** The cards to keep some of, as things. */
  @inline
  get drawn(): List {
    return this.part<List>(this.program.drawnAt);
  }

  /** For each place, who has claimed it, or NONE. Only in a game with claims. */
  @inline
  get owners(): Ints {
    return this.part<Ints>(this.program.ownersAt);
  }

  /** For each neutral piece, its space or cell. */
  @inline
  get pieces(): Ints {
    return this.part<Ints>(this.program.piecesAt);
  }

  @inline
  get cards(): Hands<HeldCard> {
    return this.part<Hands<HeldCard>>(this.program.heldCardsAt);
  }

  /** For each action. */
  usesOf(player: i32): Ints {
    return this.part<Ints>(this.program.usesAt).from(player * this.program.actionCount);
  }

  /** For each unit. Only in a game that asks in secret. */
  answersOf(player: i32): Ints {
    return this.part<Ints>(this.program.answersAt).from(player * this.program.unitCount);
  }

  /** How often the player has what this card gives: once for each open copy, and once if it is the game's own. */
  copiesHeld(player: i32, card: i32): i32 {
    if (card == NONE) return 1;
    const cards = this.cards;
    let copies = 0;
    for (let i = cards.from(player); i < cards.to(player); i++)
      copies += i32(cards[i].card == card && cards[i].open != 0);
    return copies;
  }

  stopScript(): void {
    this.running = this.depth = this.keeping = this.pending.length = 0;
    this.step = this.question = this.triggerPlace = this.triggerItem = NONE;
    this.scope.set(NONE, NONE, NONE);
  }
}
