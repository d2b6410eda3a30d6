import { Chance } from './chance';
import { Decision, EngineRules, Stage, State, Trigger } from './engine';
import { Flag, NONE, copy, inside } from './memory';

@unmanaged
export class Player {
  /** Turns still to be missed. */
  misses: i32;
}

/**
 * What every engine's position begins with. A position is one block without pointers into itself, so a copy of its
 * bytes is a copy of the game. Players count from 0.
 */
@unmanaged
export class Game {
  rules: EngineRules;
  /** Of the rules that this game is played by. A correction keeps the old way as a branch on this. */
  revision: i32;
  players: i32;
  round: i32;
  first: i32;
  active: i32;
  /** NONE while the game runs on by itself, and once it is over. */
  deciding: i32;
  decision: Decision;
  stage: Stage;
  anotherTurn: Flag;
  extraTurn: Flag;
  /** The length of this turn's drive. */
  steps: i32;

  /** The script under way: what fired it and where, the next house rule to try, and the next step. */
  trigger: Trigger;
  subject: i32;
  rule: i32;
  step: i32;

  /** A bit for each player who has won. Not 0 means that the game is over. */
  winners: i32;
  hitLimit: Flag;
  /** Whether the last action cannot be taken back. An engine sets it when it shows a player something hidden. */
  final: Flag;

  @inline
  get chance(): Chance {
    return inside<Chance, Game>(this, this.rules.chanceAt);
  }

  @inline
  get over(): bool {
    return this.winners != 0;
  }

  /** Whether nothing happens until somebody acts. */
  @inline
  get waiting(): bool {
    return this.deciding != NONE || this.over;
  }

  @inline
  leftOf(player: i32): i32 {
    return player + 1 == this.players ? 0 : player + 1;
  }

  /** From 0. */
  seatOf(player: i32): i32 {
    return (player - this.first + this.players) % this.players;
  }

  @inline
  visit(space: i32): void {
    if (changetype<State>(this) == this.rules.table) this.rules.visits[space]++;
  }

  @inline
  ask(player: i32, decision: Decision): void {
    this.deciding = player;
    this.decision = decision;
  }
}

export function copyGame(to: State, from: State): State {
  copy(to, from, from.rules.positionBytes);
  return to;
}
