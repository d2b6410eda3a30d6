import { Runner } from '../game/runner';
import type { Services } from '../services';
import { belongs, type RoomState } from './state';

/** What visitors ask of a room has a budget of its own, so that they cannot slow its game. */
export class Runners {
  readonly game: Runner;
  private visitors?: Runner;

  constructor(private readonly services: Services) {
    this.game = new Runner(services);
  }

  /** Whether to forget these budgets would forgive next to nothing. */
  get areRested(): boolean {
    return Math.min(this.game.budget.left, this.visitors?.budget.left ?? 1) > 0.9;
  }

  of(state: RoomState, key: string): Runner {
    return belongs(state, key) ? this.game : (this.visitors ??= new Runner(this.services));
  }
}
