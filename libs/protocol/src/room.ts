import { randomSeed, type GameEvent, type View } from '@roadbook/runtime';
import type { EngineName, Ruleset } from '@roadbook/ruleset';
import { browserKeyring, type Keyring, type Resendable } from './keyring';
import { socketUrl, Transport } from './transport';
import type { ClientOptions, NewRoom } from './lobby';
import type {
  AnswerTo,
  ChatLine,
  ClaimOutcome,
  Declined,
  Fields,
  GameFrame,
  Push,
  RequestType,
  RoomInfo,
  StepFrame,
} from './messages';
import { applyPatch } from './patch';

export interface OnlineGame {
  step: number;
  view: View<EngineName>;
  log: readonly GameEvent<EngineName>[];
  /** How many events lie before the log. Only a very long game has any. */
  earlier: number;
  canUndo: boolean;
  /** By this device's clock. */
  deadline: number | null;
}

export interface RoomOptions extends ClientOptions {
  /** Asked for if the room does not exist yet, to make it. */
  create?(): Promise<NewRoom>;
  /** From another device's link. Its seat moves here. */
  claim?: string;
  /** With the frame that made the change, unless it is the connection that changed. */
  changed?(frame?: Push): void;
  /** A move or a chat line that an earlier page left unsent was refused. */
  resendFailed?(error: Declined): void;
  /** The room cannot be entered, and trying again would not help. */
  failed?(error: unknown): void;
}

const temporary: Declined['code'][] = ['storage', 'busy', 'tooFast'];
const chatLines = 100;

/** One viewer's copy of a room, kept up to date through lost connections. */
export class RoomClient {
  connected = false;
  rules?: { hash: string; ruleset: Ruleset };
  info?: RoomInfo;
  /** The game in play, or the last one while the room waits for a rematch. */
  game?: OnlineGame;
  chat: ChatLine[] = [];
  /** What came of the claim, once the server has answered it. */
  claimed?: ClaimOutcome;
  /** The moves and chat lines that the server has not yet confirmed. They outlast the page, with the token. */
  unsent: Resendable[] = [];
  readonly token: string;
  readonly transport: Transport;
  private closed = false;
  private readonly url: string;
  private readonly keyring: Keyring;

  constructor(
    server: string,
    readonly room: string,
    private readonly options: RoomOptions = {},
  ) {
    this.url = socketUrl(server);
    this.keyring = options.keyring ?? browserKeyring;
    this.token = this.keyring.token(this.url, room) ?? randomSeed();
    const listener = {
      opened: () => void this.enter(),
      dropped: () => this.setConnected(false),
      pushed: (frame: Push) => this.receive(frame),
      failed: (error: Declined) => this.fail(error),
    };
    this.transport = new Transport(this.url, listener, options);
    for (const request of this.notes.unsent ?? [])
      this.send(request).catch((error: Declined) => options.resendFailed?.(error));
  }

  /** What this browser keeps beside its token. A spectator has none. */
  get notes() {
    return this.keyring.notes(this.url, this.room);
  }

  note(notes: RoomClient['notes']) {
    this.keyring.note(this.url, this.room, notes);
  }

  /** Whether a reload would find the token again. */
  get isKept(): boolean {
    return this.keyring.isKept(this.url, this.room);
  }

  request<T extends RequestType>(type: T, fields: Fields<T>): Promise<AnswerTo<T>> {
    return this.transport.request(type, fields);
  }

  /** Settles once the action is stored, however many connections that takes. */
  act(action: string) {
    return this.send({ type: 'act', fields: { step: this.step, action } });
  }

  undo() {
    return this.request('undo', { step: this.step });
  }

  /** Puts a page of the events that lie before the log in front of it. */
  async fetchEarlier() {
    const before = this.game?.earlier;
    if (!before) return;
    const { events, earlier } = await this.request('history', { before });
    // The log may have begun anew meanwhile.
    if (this.game?.earlier !== before) return;
    this.game = { ...this.game, log: events.concat(this.game.log), earlier };
  }

  answerAhead(upTo: number | null) {
    return this.request('ahead', { step: this.step, upTo });
  }

  join(name: string, seat?: number) {
    this.keyring.name = name;
    this.keepToken();
    return this.request('join', { name, seat });
  }

  say(text: string, name = this.keyring.name) {
    if (/^\/join/i.test(text)) this.keepToken();
    return this.send({ type: 'chat', fields: { text, name, key: randomSeed().slice(0, 12) } });
  }

  /** A claim with which another device can take this seat, once. */
  async allowClaim(): Promise<string> {
    const claim = randomSeed();
    await this.request('allowClaim', { claim });
    return claim;
  }

  close() {
    this.closed = true;
    this.transport.close();
  }

  private get step() {
    return this.game?.step ?? 0;
  }

  private async send(request: Resendable) {
    this.setUnsent([...this.unsent, request]);
    try {
      return await this.request(request.type, request.fields);
    } finally {
      if (!this.closed) this.setUnsent(this.unsent.filter((other) => other !== request));
    }
  }

  private setUnsent(unsent: Resendable[]) {
    this.unsent = unsent;
    this.note({ unsent });
  }

  private async enter() {
    const { room, token, rules, game } = this;
    const { create } = this.options;
    const claim = this.claimed ? undefined : this.options.claim;
    const known = rules &&
      game && { rules: rules.hash, step: game.step, viewer: game.view.viewer, events: game.log.length };
    if (claim) this.keepToken();
    try {
      const answer = await this.transport
        .request('enter', { room, token, claim, known }, true)
        .catch(async (error: Declined) => {
          if (error.code !== 'noSuchRoom' || !create) throw error;
          await this.request('create', { ...(await create()), room, token });
          // The connection may be a new one by now, which has entered by itself.
          if (!this.connected) await this.transport.request('enter', { room, token }, true);
        });
      this.claimed ??= answer?.claim;
      this.setConnected(true);
    } catch (error) {
      const { code } = error as Declined;
      if (temporary.includes(code)) this.transport.drop();
      else if (code !== 'offline' && code !== 'alreadyEntered') this.fail(error);
    }
  }

  private receive(frame: Push) {
    if (frame.type === 'rules') {
      this.rules = frame;
    } else if (frame.type === 'room') {
      if ((frame.you || frame.host) && !this.info?.you) this.keepToken();
      this.info = frame;
    } else if (frame.type === 'chat') {
      const first = frame.lines[0]?.n ?? Infinity;
      this.chat = [...this.chat.filter(({ n }) => n < first), ...frame.lines].slice(-chatLines);
    } else if (frame.type === 'game' || frame.type === 'step') {
      this.game = advanced(this.game, frame);
    }
    this.options.changed?.(frame);
  }

  private keepToken() {
    this.keyring.keep(this.url, this.room, this.token);
  }

  private setConnected(connected: boolean) {
    this.connected = connected;
    this.options.changed?.();
  }

  private fail(error: unknown) {
    this.close();
    this.options.failed?.(error);
  }
}

function advanced(game: OnlineGame | undefined, frame: GameFrame | StepFrame): OnlineGame {
  const log = game?.log ?? [];
  const kept = frame.type === 'game' ? frame.kept : log.length - (frame.undone ?? 0);
  // An undo may reach back past the start of the log.
  const earlier = frame.type === 'game' && kept === 0 ? 0 : (game?.earlier ?? 0) + Math.min(0, kept ?? 0);
  return {
    step: frame.step,
    view: frame.type === 'game' ? frame.view : applyPatch(game!.view, frame.patch),
    log: frame.earlier ? frame.events : log.slice(0, kept && Math.max(0, kept)).concat(frame.events),
    earlier: frame.earlier ?? earlier,
    canUndo: frame.canUndo ?? false,
    deadline: frame.left === undefined ? null : Date.now() + frame.left,
  };
}
