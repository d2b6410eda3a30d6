import { Scripted } from '@roadbook/core/shared';
import type { Binding } from '../binding';
import { upTo } from '../codes';
import type { Struct } from '../core';

/** A position's words. */
export type Snapshot = Int32Array;

/** Greedy against itself on the binding's table, within a fixed effort. Players count from 0. */
export class Practice {
  readonly game: Struct<typeof Scripted>;
  readonly everyone: number[];
  private limit = 0;
  private began = 0;
  private games = 0;

  constructor(
    readonly binding: Binding,
    readonly players: number,
  ) {
    this.game = binding.core.struct(Scripted, binding.table);
    this.everyone = upTo(players);
  }

  /** In default thoughts of `search`. */
  allow(effort: number): void {
    this.began = this.binding.core.call.effortSpent();
    this.limit = effort * this.binding.core.call.thoughtEffort();
  }

  get left(): number {
    return this.limit - (this.binding.core.call.effortSpent() - this.began);
  }

  start(): void {
    this.binding.start(this.players, `practice ${this.games++}`);
    this.binding.drainLog();
    // A game that set-up decides has no decisions, and must still use up effort.
    if (this.game.over) this.began -= this.binding.core.call.thoughtEffort() / 100;
  }

  /** Up to a player's turn in a round, or to the end. False if the effort ran out first. */
  playUntil(round = 2 ** 30, player = 0): boolean {
    this.binding.core.call.practise(this.binding.table, round, player, this.began + this.limit);
    return this.left > 0;
  }

  save(): Snapshot {
    return this.binding.wordsAt().slice();
  }

  load(snapshot: Snapshot, address = this.binding.table): void {
    this.binding.core.setInts(address, snapshot);
  }
}
