import { Rulebook } from '@roadbook/runtime';
import { makePatch, type RoomClient } from '@roadbook/protocol';
import type { Ruleset } from '@roadbook/ruleset';
import { named } from '../game/seats';
import type { Scene } from '../session/session';

/** Makes a table's scenes from what a room has sent. */
export class Scenes {
  current: Scene | null = null;
  private rulebook?: Rulebook;
  private opening?: { ruleset: Ruleset; done: Promise<void> };
  private closed = false;

  constructor(private readonly client: RoomClient) {}

  /** Whether scenes can be made for these rules without waiting. */
  isReadyFor(ruleset: Ruleset): boolean {
    return this.rulebook !== undefined && this.opening?.ruleset === ruleset;
  }

  /** A room's next game may have other rules. */
  prepare(ruleset: Ruleset): Promise<void> {
    if (this.opening?.ruleset === ruleset) return this.opening.done;
    const old = this.rulebook;
    this.rulebook = undefined;
    const done = Rulebook.open(ruleset).then((rulebook) => {
      old?.close();
      if (this.closed || this.opening?.ruleset !== ruleset) rulebook.close();
      else this.rulebook = rulebook;
    });
    this.opening = { ruleset, done };
    return done;
  }

  show(fresh: Scene['fresh']) {
    const { game, info } = this.client;
    const { log, earlier, canUndo } = game!;
    const sent = info!.expired ? { ...game!.view, actions: [] } : game!.view;
    // A reconnection sends the view again, and a table drops a half-made choice whenever it gets a new one.
    const shown = this.current?.view;
    const view = shown && !fresh.length && makePatch(shown, sent) === undefined ? shown : sent;
    const players = named(info!.seats.map((seat) => seat ?? {}));
    this.current = { rulebook: this.rulebook!, players, view, log, earlier, fresh, you: view.viewer, canUndo };
  }

  close() {
    this.closed = true;
    this.rulebook?.close();
  }
}
