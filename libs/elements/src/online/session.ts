import { Refused, Rulebook, type GameRecord } from '@roadbook/runtime';
import { browserKeyring, Declined, RoomClient, type Push, type RoomOptions } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { onlineWords, type OnlineWords } from './words';
import { named } from '../game/seats';
import type { Extras, Scene, Session, SessionHost } from '../session/session';
import { Attention } from './attention';
import { extrasOf } from './extras';
import { takeClaim } from './links';

export interface RoomAddress extends Pick<RoomOptions, 'create'> {
  server: string;
  room: string;
}

/** How often a server that has never answered is tried before it is called unreachable. */
const firstTries = 4;

/** A game in an online room. The server decides everything; this shows what it sends. */
export class OnlineSession implements Session {
  readonly client: RoomClient;
  readonly attention = new Attention();
  readonly extras: Extras;
  scene: Scene | null = null;
  /** What the visitor has typed as their name. */
  name = browserKeyring.name;

  private rulebook?: Rulebook;
  private opening?: Promise<void>;
  /** Whether the player has moved on from the last game's table to the room that waits for the next. */
  private leftTable = false;
  private acting = false;
  private failures = 0;
  private entered = false;
  private ticker?: ReturnType<typeof setTimeout>;
  private readonly stop = new AbortController();
  private spoken: { language: string; words: OnlineWords };

  constructor(
    readonly host: SessionHost,
    words: OnlineWords,
    readonly address: RoomAddress,
  ) {
    this.spoken = { language: host.language, words };
    this.extras = extrasOf(this);
    this.client = new RoomClient(address.server, address.room, {
      create: address.create,
      claim: takeClaim(address.room),
      changed: (frame) => (frame ? this.receive(frame) : this.connectionChanged()),
      failed: (error) => host.fail(this.explained(error)),
    });
    const wake = () => document.hidden || this.client.link.wake();
    addEventListener('online', wake, this.stop);
    addEventListener('offline', () => this.client.link.drop(), this.stop);
    document.addEventListener('visibilitychange', wake, this.stop);
  }

  get words(): OnlineWords {
    const { language } = this.host;
    if (language !== this.spoken.language) {
      const spoken = (this.spoken = { ...this.spoken, language });
      void onlineWords.in(language).then((words) => {
        spoken.words = words;
        this.host.changed();
      });
    }
    return this.spoken.words;
  }

  /** Whether the connection was there once, and is not now. */
  get reconnecting(): boolean {
    return this.entered && !this.client.connected;
  }

  get ownSeat() {
    const { info } = this.client;
    return info?.you ? info.seats[info.you - 1] : null;
  }

  /** Offered only once the game is over. */
  get again() {
    if (!this.scene?.view.result) return undefined;
    return async () => {
      await this.asked(this.client.request('rematch', {}));
      this.leaveTable();
    };
  }

  nameOf(seat: number): string {
    const { name, bot } = this.client.info!.seats[seat - 1]!;
    return name || this.host.words[bot ? 'bot' : 'player'](seat);
  }

  act(action: string) {
    return this.step(() => this.client.act(action));
  }

  undo() {
    return this.step(() => this.client.undo());
  }

  async record(): Promise<GameRecord | null> {
    const { info } = this.client;
    if (!info?.record || info.phase === 'playing') return null;
    return (await this.asked(this.client.request('record', {})))?.record ?? null;
  }

  /** For a button: says why, if the server says no. */
  async attempt(request: Promise<unknown>): Promise<boolean> {
    try {
      await this.asked(request);
      return true;
    } catch (error) {
      this.host.notify((error as Error).message);
      return false;
    } finally {
      this.host.changed();
    }
  }

  leaveTable() {
    this.leftTable = true;
    this.refresh();
  }

  close() {
    this.stop.abort();
    clearTimeout(this.ticker);
    this.client.close();
    this.attention.close();
    this.rulebook?.close();
  }

  /** One at a time: a second click on a slow connection is not a second wish. */
  private async step(send: () => Promise<unknown>) {
    if (this.acting) return;
    this.acting = true;
    await this.asked(send()).finally(() => (this.acting = false));
  }

  private async asked<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await request;
    } catch (error) {
      if (this.stop.signal.aborted) return undefined;
      throw this.explained(error);
    }
  }

  private explained(error: unknown): unknown {
    if (!(error instanceof Declined)) return error;
    if (error.code === 'illegal') return new Refused(error.reason as Refused['code'], '');
    return new InputError(this.words.refusal(error));
  }

  private connectionChanged() {
    const { client, host, words } = this;
    if (client.connected) {
      if (this.entered) host.notify(words.reconnected);
      // To open the page again is to return. A connection that comes back by itself is not.
      else if (this.ownSeat?.away === 'timer') void this.attempt(client.request('back', {}));
      this.entered = true;
    } else if (!this.entered && ++this.failures >= firstTries) {
      return host.fail(new InputError(words.unreachable(this.address.server)));
    }
    this.refresh();
  }

  private receive(frame: Push) {
    if (frame.type === 'game') void this.showWhole();
    if (frame.type === 'step' && this.scene) this.show(frame.events);
    this.refresh();
    if (frame.type === 'step' && frame.action) this.host.acted(frame.player, frame.action);
  }

  private async showWhole() {
    try {
      if (!this.rulebook) await (this.opening ??= this.openRulebook());
    } catch (error) {
      return this.host.fail(error);
    }
    if (this.stop.signal.aborted) return;
    const { scene, client, host } = this;
    const { view } = client.game!;
    if (scene?.view.result && !view.result) {
      // Another game, perhaps with other players, gets a fresh table.
      this.scene = null;
      host.changed();
    } else if (scene?.you && !view.viewer) {
      host.notify(this.words.seatGone);
    }
    this.leftTable = false;
    this.show([]);
    this.refresh();
  }

  private async openRulebook() {
    this.rulebook = await Rulebook.open(this.client.rules!.ruleset);
    if (this.stop.signal.aborted) this.rulebook.close();
  }

  private show(fresh: Scene['fresh']) {
    const { view, log, canUndo } = this.client.game!;
    const players = named(this.client.info!.seats.map((seat) => seat ?? {}));
    this.scene = { rulebook: this.rulebook!, players, view, log, fresh, you: view.viewer, canUndo };
  }

  private refresh() {
    if (this.stop.signal.aborted) return;
    const { info, game } = this.client;
    if (info?.phase === 'waiting' && (this.leftTable || !this.scene?.view.result)) this.scene = null;
    const playing = info?.phase === 'playing' && game;
    const due = playing && game.view.actions.length > 0 && !this.ownSeat?.away;
    this.attention.call(due ? this.words.yourTurn : undefined);
    clearTimeout(this.ticker);
    const left = playing && game.deadline ? game.deadline - Date.now() : 0;
    if (left > 0) this.ticker = setTimeout(() => this.refresh(), (left % 1000) + 1);
    this.host.changed();
  }
}
