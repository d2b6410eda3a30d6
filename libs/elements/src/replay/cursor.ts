import type { Game, GameRecord, Rulebook } from '@roadbook/runtime';

/** Every so many actions a game is kept, so that scrubbing neither plays from the start nor holds every position. */
const stride = 32;

/** A record that can be wound to any action. */
export class ReplayCursor {
  private readonly kept: Game[];

  constructor(
    rulebook: Rulebook,
    readonly record: GameRecord,
  ) {
    this.kept = [rulebook.replay({ ...record, players: record.players.length, actions: [] })];
  }

  get length(): number {
    return this.record.actions.length;
  }

  /** The game after so many actions. */
  at(step: number): Game {
    const nearest = Math.min(Math.floor(step / stride), this.kept.length - 1);
    let game = this.kept[nearest];
    for (let done = nearest * stride; done < step;) {
      game = game.apply(this.record.actions[done++]);
      if (done % stride === 0) this.kept[done / stride] = game;
    }
    return game;
  }

  /** The nearest step in that direction at which a turn begins, or else the record's start or end. */
  turnFrom(step: number, direction: 1 | -1): number {
    const beginsTurn = (game: Game) => game.events(null).some(({ type }) => type === 'turn');
    let next = step + direction;
    while (next > 0 && next < this.length && !beginsTurn(this.at(next))) next += direction;
    return next;
  }
}
