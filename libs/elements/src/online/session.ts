import type { GameRecord } from '@roadbook/runtime';
import { browserKeyring, RoomClient, type Fields, type Push } from '@roadbook/protocol';
import { InputError, type Ruleset } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import type { Extras, Session, SessionHost } from '../session/session';
import { Absence } from './absence';
import { Attention } from './attention';
import { ConnectionStatus } from './connection-status';
import { Countdown } from './countdown';
import { takeClaim } from './links';
import { explained } from './refusals';
import { Scenes } from './scenes';
import { followLanguage } from './translation';
import type { OnlineWords } from './words';

export interface RoomAddress {
  server: string;
  room: string;
  /** What the page asks for: it makes the room, or sets up its next game. */
  setUp?(): Promise<Fields<'configure'>>;
  /** For a fault that the session outlives. */
  reportError(message: string): void;
}

/** A game in an online room. The server decides everything; this shows what it sends. */
export class OnlineSession implements Session {
  readonly client: RoomClient;
  readonly status: ConnectionStatus;
  readonly absence: Absence;
  readonly attention = new Attention();
  readonly extras: Extras;
  ruleset?: Ruleset;
  /** When a visitor may clear a named room whose players are gone, by this device's clock. */
  clearableAt?: number;
  /** What the visitor has typed as their name. */
  name = browserKeyring.name;
  /** The claim in the link to this player's seat, once they have asked for one. */
  claim?: string;

  private readonly scenes: Scenes;
  private readonly countdown = new Countdown(() => this.refresh());
  private readonly stop = new AbortController();
  private readonly currentWords: () => OnlineWords;
  private rulesHash?: string;
  /** Whether the player has moved on from the last game's table to the room that waits for the next. */
  private leftTable = false;
  private acting = false;
  private askedForSetUp = false;

  constructor(
    readonly host: SessionHost,
    words: OnlineWords,
    readonly address: RoomAddress,
    extrasOf: (session: OnlineSession) => Extras,
  ) {
    const { server, room, setUp } = address;
    this.currentWords = followLanguage(host, words);
    this.extras = extrasOf(this);
    this.client = new RoomClient(server, room, {
      create: setUp && (() => this.setUp()),
      claim: takeClaim(room),
      changed: (frame) => (frame ? this.receive(frame) : this.connectionChanged()),
      resendFailed: (error) => this.stop.signal.aborted || host.notify(this.words.refusal(error)),
      failed: (error) => host.fail(explained(error, this.words)),
    });
    this.scenes = new Scenes(this.client);
    this.absence = new Absence(this.client);
    this.status = new ConnectionStatus(this.client, () => this.refresh(), this.stop.signal);
    document.addEventListener('visibilitychange', () => this.refresh(), this.stop);
  }

  get scene() {
    return this.scenes.current;
  }

  get words(): OnlineWords {
    return this.currentWords();
  }

  get ownSeat() {
    const { info } = this.client;
    return info?.you ? info.seats[info.you - 1] : null;
  }

  /** Offered once the game is over, and not to spectators. */
  get again() {
    const { you, manages } = this.client.info ?? {};
    return this.scene?.view.result && (you || manages) ? () => this.asked(this.rematch()) : undefined;
  }

  nameOf(seat: number): string {
    const { name, bot } = this.client.info!.seats[seat - 1] ?? {};
    return name || this.host.words[bot ? 'bot' : 'player'](seat);
  }

  act(action: string) {
    return this.step(() => this.client.act(action));
  }

  undo() {
    return this.step(() => this.client.undo());
  }

  fetchEarlier() {
    const fetched = this.client.fetchEarlier().then(() => {
      if (this.scene?.earlier) this.scenes.show([]);
      this.refresh();
    });
    void this.attempt(fetched);
  }

  async record(): Promise<GameRecord | null> {
    const { info } = this.client;
    if (!info?.record || info.phase === 'playing') return null;
    return (await this.asked(this.client.request('record', {})))?.record ?? null;
  }

  async rematch() {
    await this.client.request('rematch', {});
    this.leaveTable();
  }

  /** For a button: says why, if the server says no. */
  async attempt(request: Promise<unknown>): Promise<boolean> {
    try {
      await this.asked(request);
      return true;
    } catch (error) {
      this.host.notify((error as Error).message);
      return false;
    }
  }

  leaveTable() {
    this.leftTable = true;
    this.refresh();
  }

  close() {
    this.stop.abort();
    this.countdown.to();
    this.client.close();
    this.attention.close();
    this.scenes.close();
  }

  /** One at a time: the next move depends on what the server makes of this one. */
  private async step(send: () => Promise<unknown>) {
    if (this.acting || this.client.unsent.some(({ type }) => type === 'act')) {
      if (this.status.isDelayed) throw new InputError(this.words.oneMoveAtATime);
      return;
    }
    this.acting = true;
    this.absence.missed = undefined;
    await this.asked(send()).finally(() => (this.acting = false));
  }

  private async asked<T>(request: Promise<T>): Promise<T | undefined> {
    try {
      return await this.status.track(request);
    } catch (error) {
      if (this.stop.signal.aborted) return undefined;
      throw explained(error, this.words);
    }
  }

  private setUp() {
    this.askedForSetUp = true;
    return this.address.setUp!();
  }

  private connectionChanged() {
    const { client, host, words, address } = this;
    const news = this.status.update();
    if (news === 'unreachable') address.reportError(words.unreachable(address.server));
    if (news === 'reconnected') host.notify(words.reconnected);
    if (news === 'entered' && client.claimed && client.claimed !== 'moved') host.notify(words.claims[client.claimed]);
    // After the timer, to open the page again is to return. A connection that comes back by itself is not.
    const away = this.ownSeat?.away;
    const returns = client.connected && (away === 'absent' || (away === 'timer' && news === 'entered'));
    if (news === 'entered' || returns) this.absence.end();
    if (returns) void this.attempt(client.request('back', {}));
    this.refresh();
  }

  private receive(frame: Push) {
    const { client, scenes, host } = this;
    if (frame.type === 'rules' && frame.hash !== this.rulesHash) {
      try {
        this.ruleset = parseRuleset(frame.ruleset);
        this.rulesHash = frame.hash;
      } catch (error) {
        client.close();
        return host.fail(error);
      }
    }
    if (frame.type === 'room') {
      this.clearableAt = frame.clearableIn === undefined ? undefined : Date.now() + frame.clearableIn;
      if (!frame.you) this.claim = undefined;
      if (frame.phase === 'waiting') this.absence.missed = undefined;
      if (frame.expired && this.scene) scenes.show([]);
      // Once, so that an old tab and a new one do not take turns at it.
      if (frame.named && frame.phase === 'waiting' && this.address.setUp && !this.askedForSetUp) {
        void this.attempt(this.setUp().then((fields) => client.request('configure', fields)));
      }
    }
    if (frame.type === 'game') this.showWhole().catch((error: unknown) => host.fail(error));
    if (frame.type === 'step' && this.scene) scenes.show(frame.events);
    this.refresh();
    if (frame.type === 'step' && frame.action) host.acted(frame.player, frame.action);
  }

  private async showWhole() {
    const { scene, scenes, client, host } = this;
    const ruleset = this.ruleset!;
    const { view } = client.game!;
    if (scene && (!scenes.isReadyFor(ruleset) || (scene.view.result && !view.result))) {
      // Another game, perhaps with other players, gets a fresh table.
      scenes.current = null;
      host.changed();
    } else if (scene?.you && !view.viewer) {
      host.notify(this.words.seatGone);
    }
    if (!scenes.isReadyFor(ruleset)) await scenes.prepare(ruleset);
    if (this.stop.signal.aborted || !scenes.isReadyFor(ruleset) || client.info!.phase === 'waiting') return;
    this.leftTable = false;
    scenes.show([]);
    this.refresh();
  }

  private refresh() {
    if (this.stop.signal.aborted) return;
    const { info, game } = this.client;
    if (info?.phase === 'waiting' && (this.leftTable || !this.scene?.view.result)) this.scenes.current = null;
    const playing = info?.phase === 'playing' ? game : undefined;
    const due = playing && playing.view.actions.length > 0 && !this.ownSeat?.away;
    this.attention.call(due ? this.words.yourTurn : undefined);
    this.countdown.to(playing?.deadline ?? this.clearableAt);
    this.absence.note();
    this.host.changed();
  }
}
