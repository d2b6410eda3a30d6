import { Chance } from './chance';
import { Flag, NONE, copy, inside } from './memory';
import { Position, Rules } from './rules';

/**
 * What every position begins with. A position is one block without pointers into itself, so a copy of its bytes is a
 * copy of the game. Players count from 0.
 */
@unmanaged
export class Game {
  layout: Rules;
  /** Of the rules that this game is played by. A correction keeps the old way as a branch on this. */
  revision: i32;
  players: i32;
  round: i32;
  first: i32;
  active: i32;
  /** NONE while the game runs on by itself, and once it is over. */
  deciding: i32;
  decision: i32;
  /** What the game goes on with. */
  stage: i32;
  over: Flag;
  /** Whether the last action cannot be taken back. Whatever shows a player something hidden sets it. */
  final: Flag;

  @inline
  part<T>(offset: i32): T {
    return inside<T, Game>(this, offset);
  }

  @inline
  get chance(): Chance {
    return this.part<Chance>(this.layout.chanceAt);
  }

  /** Whether nothing happens until somebody acts. */
  @inline
  get waiting(): bool {
    return this.deciding != NONE || this.over != 0;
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
    if (changetype<Position>(this) == this.layout.table) this.layout.visits[space]++;
  }

  @inline
  ask(player: i32, decision: i32): void {
    this.deciding = player;
    this.decision = decision;
  }
}

export function copyGame<G extends Game>(to: Position, from: G): G {
  copy(changetype<G>(to), from, from.layout.positionBytes);
  return changetype<G>(to);
}
