import type { GameEvent, View } from '@roadbook/runtime';
import type { EngineName, Ruleset } from '@roadbook/ruleset';
import { browserKeyring, newToken, type Keyring } from './keyring';
import { Link, socketUrl } from './link';
import type { ClientOptions, NewRoom } from './lobby';
import type {
  AnswerTo,
  ChatLine,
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
  canUndo: boolean;
  /** By this device's clock. */
  deadline: number | null;
}

export interface RoomOptions extends ClientOptions {
  /** Asked for if the room does not exist yet, to make it. */
  create?(): Promise<NewRoom>;
  /** Another device's token, whose seat moves here. */
  claim?: string;
  /** With the frame that made the change, unless it is the connection that changed. */
  changed?(frame?: Push): void;
  /** The room cannot be entered, and trying again would not help. */
  failed?(error: unknown): void;
}

const passing: Declined['code'][] = ['storage', 'busy', 'tooFast'];
const chatLines = 100;

/** One viewer's copy of a room, kept up to date through lost connections. */
export class RoomClient {
  connected = false;
  rules?: { hash: string; ruleset: Ruleset };
  info?: RoomInfo;
  /** The game in play, or the last one while the room waits for a rematch. */
  game?: OnlineGame;
  chat: ChatLine[] = [];
  readonly token: string;
  readonly link: Link;
  private readonly url: string;
  private readonly keyring: Keyring;

  constructor(
    server: string,
    readonly room: string,
    private readonly options: RoomOptions = {},
  ) {
    this.url = socketUrl(server);
    this.keyring = options.keyring ?? browserKeyring;
    this.token = this.keyring.token(this.url, room) ?? newToken();
    const listener = {
      opened: () => void this.enter(),
      dropped: () => this.setConnected(false),
      pushed: (frame: Push) => this.receive(frame),
      failed: (error: Declined) => this.fail(error),
    };
    this.link = new Link(this.url, listener, options);
  }

  request<T extends RequestType>(type: T, fields: Fields<T>): Promise<AnswerTo<T>> {
    return this.link.request(type, fields);
  }

  /** Settles once the action is stored, however many connections that takes. */
  act(action: string) {
    return this.request('act', { step: this.step, action });
  }

  undo() {
    return this.request('undo', { step: this.step });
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
    if (text.startsWith('/join')) this.keepToken();
    return this.request('chat', { text, name, key: newToken().slice(0, 12) });
  }

  close() {
    this.link.close();
  }

  private get step() {
    return this.game?.step ?? 0;
  }

  private async enter() {
    const { room, token, rules, game } = this;
    const { claim, create } = this.options;
    const known = rules &&
      game && { rules: rules.hash, step: game.step, viewer: game.view.viewer, events: game.log.length };
    if (claim) this.keepToken();
    try {
      await this.link.request('enter', { room, token, claim, known }, true).catch(async (error: Declined) => {
        if (error.code !== 'noSuchRoom' || !create) throw error;
        await this.request('create', { ...(await create()), room, token });
        // The connection may be a new one by now, which has entered by itself.
        if (!this.connected) await this.link.request('enter', { room, token }, true);
      });
      this.setConnected(true);
    } catch (error) {
      const { code } = error as Declined;
      if (passing.includes(code)) this.link.drop();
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
  return {
    step: frame.step,
    view: frame.type === 'game' ? frame.view : applyPatch(game!.view, frame.patch),
    log: log.slice(0, kept).concat(frame.events),
    canUndo: frame.canUndo ?? false,
    deadline: frame.left === undefined ? null : Date.now() + frame.left,
  };
}
