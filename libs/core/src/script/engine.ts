/* The contract between the shared code and an engine. Each build has one engine, which its entry plugs in. */
import { Action } from '../kernel/actions';
import { Call, Program, Step, ThingSet } from './program';
import { Scripted } from './state';
import { Thing, Zone } from './things';

/** Where cards of one sort lie. `deck` is NONE for the engine's stock. */
export abstract class CardStore {
  /** Adds the cards of a zone to the candidates. */
  abstract list(game: Scripted, deck: i32, zone: Zone, player: i32): void;
  /** Gives the card as it then lies, or NONE if it is not where it was or does not fit. */
  abstract move(game: Scripted, card: Thing, to: i32): Thing;
  /** False if it is not where it was, or may not be discarded. */
  abstract discard(game: Scripted, card: Thing): bool;
  /** Fills the deck's row or display, after a card was moved or discarded. */
  abstract refill(game: Scripted, deck: i32): void;
  abstract reveal(game: Scripted, card: Thing): void;
  /** Whether a hidden card is seen by all when it is given to this player, or with NONE discarded. */
  mustShow(_game: Scripted, _card: Thing, _to: i32): bool {
    return false;
  }
  /** Takes the top card that the player may have, or gives NONE. It must then be kept or refused. */
  abstract draw(game: Scripted, deck: i32, player: i32): i32;
  abstract keep(game: Scripted, card: Thing): void;
  abstract refuse(game: Scripted, card: Thing): void;
}

export abstract class Engine {
  /** The bytes of the class that extends `Scripted`. */
  abstract stateBytes(): i32;
  /** Reserves the engine's parts of a position, and sets `placeCount`, `stockKinds` and `lastRound`. */
  abstract layOut(rules: Program): void;
  /** Up to the first decision. Play begins when the set-up has nothing more to ask. */
  abstract setUp(game: Scripted): void;
  /** Once a position is written, works out all that follows from it. */
  abstract recount(game: Scripted): void;

  /** Of any decision but a script's question. */
  abstract listActions(game: Scripted): void;
  /** One of the engine's own kinds of action, or a shared one that answers the engine's own decision. */
  abstract apply(game: Scripted, player: i32, action: Action): void;
  /** Runs scripts and stages until somebody must decide. */
  abstract proceed(game: Scripted): void;
  /** For an action that is not legal. NONE if it simply does not answer this decision. */
  abstract whyNot(game: Scripted, action: Action): i32;
  /** The prohibition that stands against an action that was just listed without them, or NONE. */
  abstract forbiddenBy(game: Scripted, action: Action): i32;
  /** Whether the active player may now use actions and play kept cards. */
  abstract isOwnTurn(game: Scripted): bool;

  /** Clears what the last turn left, and sets the first stage. The turn may yet be missed. */
  abstract beginTurn(game: Scripted): void;
  /** Of a turn that was played, before its `turn end` rules. */
  endTurn(_game: Scripted): void {}
  /** After any turn: whether the game now ends in the usual way. */
  endsAfterTurn(_game: Scripted): bool {
    return false;
  }
  /** Before the `end` rules, unless a rule has declared the outcome. */
  settleUp(_game: Scripted): void {}
  /** A bit for each who wins by the engine's own measure; 0 leaves it to the score. */
  winners(_game: Scripted): i32 {
    return 0;
  }
  /** Without a `score:`. */
  abstract score(game: Scripted, player: i32): i32;
  /** What `rank` compares. */
  abstract standing(game: Scripted, player: i32): i32;

  /** One of the engine's own values. */
  abstract read(game: Scripted, value: i32, call: Call): i32;
  /** One of its own effects. To ask by the script machine it calls `askAbout`, and is called again with the answer. */
  abstract perform(game: Scripted, step: Step, amount: i32, answer: Action): void;
  listAnswers(_game: Scripted, _step: Step): void {}
  /** One of its own units. */
  abstract amountOf(game: Scripted, player: i32, unit: i32): i32;
  abstract change(game: Scripted, player: i32, unit: i32, amount: i32): void;
  goesIntoDebt(): bool {
    return false;
  }
  /** Those of a set that the player holds openly, of the engine's own things. */
  holding(_game: Scripted, _player: i32, _set: ThingSet): i32 {
    return 0;
  }

  /** Where a player's piece stands, or NONE if that is no place. */
  abstract placeOf(game: Scripted, player: i32): i32;
  /** What `at` and kinds know a place by, or NONE if it is a place no more. */
  abstract subjectOf(game: Scripted, place: i32): i32;
  /** The card of the stock whose kinds and values count now, or NONE. */
  abstract stockAtHand(game: Scripted): i32;
  /** What is left of the item at hand once a place is put at hand. */
  itemAtPlace(item: Thing): Thing {
    return item;
  }
  diceCount(_game: Scripted): i32 {
    return 0;
  }
  /** Between players, places and pieces; NONE if there is no way. */
  abstract distance(game: Scripted, from: Thing, to: Thing): i32;
  /** The space or cell that so many steps from a piece towards a thing lead to. */
  abstract towards(game: Scripted, from: i32, to: Thing, steps: i32): i32;
  /** Where a piece stands that is put on a place. */
  abstract spaceOf(game: Scripted, place: i32): i32;

  abstract stock(): CardStore;
  /** Blanks the stock's cards that the viewer may not know, and fills such blanks with cards that they have not seen. */
  abstract conceal(game: Scripted, viewer: i32): void;
  abstract imagine(game: Scripted): void;
}

export let engine = changetype<Engine>(0);

export function plugIn(given: Engine): void {
  engine = given;
}
