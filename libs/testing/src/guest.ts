import { randomSeed, Rulebook, type Bot } from '@roadbook/runtime';
import { Keyring, Lobby, RoomClient, type Push, type RoomOptions } from '@roadbook/protocol';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { WebSocket } from 'ws';

const sockets = { WebSocket: WebSocket as unknown as typeof globalThis.WebSocket };

/** A person with a browser of their own, on the client that the elements use. */
export class Guest {
  readonly stored = new Map<string, string>();
  readonly keyring = new Keyring({
    read: (key) => this.stored.get(key) ?? null,
    write: (key, text) => !!this.stored.set(key, text),
  });
  /** All that the server has sent unasked. */
  readonly frames: Push[] = [];
  /** The actions of `play` that were confirmed, each with the step that it followed. */
  readonly confirmed: { step: number; action: string }[] = [];
  client!: RoomClient;
  private failure?: unknown;
  private readonly watchers = new Set<() => void>();

  constructor(
    public server: string,
    private readonly bot: Bot = 'greedy',
  ) {}

  get info() {
    return this.client.info!;
  }

  get game() {
    return this.client.game!;
  }

  get view() {
    return this.game.view;
  }

  async lobby<T>(ask: (lobby: Lobby) => Promise<T>): Promise<T> {
    const lobby = new Lobby(this.server, { ...sockets, keyring: this.keyring });
    return ask(lobby).finally(() => lobby.close());
  }

  /** As a page does when it is opened, or opened again. */
  async enter(room = this.client.room, options: RoomOptions = {}): Promise<this> {
    this.close();
    const url = this.server.replace(/^http/, 'ws');
    if (!this.keyring.token(url, room))
      this.keyring.keep(url, room, this.client?.room === room ? this.client.token : randomSeed());
    const wake = () => this.watchers.forEach((watcher) => watcher());
    this.failure = undefined;
    this.client = new RoomClient(url, room, {
      ...sockets,
      ...options,
      keyring: this.keyring,
      changed: (frame) => {
        if (frame) this.frames.push(frame);
        wake();
      },
      failed: (error) => {
        this.failure = error;
        wake();
      },
    });
    await this.until(() => this.client.connected);
    return this;
  }

  until(condition: (guest: this) => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const look = () => {
        if (!this.failure && !condition(this)) return;
        this.watchers.delete(look);
        if (this.failure) reject(this.failure);
        else resolve();
      };
      this.watchers.add(look);
      look();
    });
  }

  /** Takes the actions that its bot would, until the game is over or the condition holds. */
  async play(enough: (guest: this) => unknown = () => false): Promise<void> {
    const rulebook = await Rulebook.open(parseRuleset(this.client.rules!.ruleset));
    const stop = () => this.client.game && (this.view.result || enough(this));
    // The server passes for a seat that can do nothing else.
    const due = () => this.client.game && !['', 'pass'].includes(this.view.actions.join());
    try {
      for (await this.until(() => stop() || due()); !stop(); await this.until(() => stop() || due())) {
        const { step, view } = this.game;
        const action = rulebook.think(view, { bot: this.bot, seed: String(step) });
        await this.client.act(action);
        this.confirmed.push({ step, action });
        await this.until(() => this.game.step > step);
      }
    } finally {
      rulebook.close();
    }
  }

  close() {
    this.client?.close();
  }
}
