import type { Bot, GameEvent, GameRecord, Result, View, Viewer } from '@roadbook/runtime';
import type { EngineName, Ruleset } from '@roadbook/ruleset';
import type { z } from 'zod';
import type { Patch } from './patch';
import type { requestSchema } from './schema';

export type Request = z.output<typeof requestSchema>;
export type RequestType = Request['type'];
export type RequestOf<T extends RequestType> = Extract<Request, { type: T }>;
export type Fields<T extends RequestType> = Omit<RequestOf<T>, 'id' | 'type'>;

/** What a server offers. */
export interface About {
  chat: boolean;
  uploads: boolean;
  lobby: boolean;
  /** The host's own games, beside the shipped ones. */
  games: { name: string; title: string; engine: EngineName }[];
  /** The server's address on its network. Told only to a browser on its own machine, for the invite link. */
  lan?: string;
}

export type Phase = 'waiting' | 'playing' | 'over';

/** A room in a list. */
export interface Listing {
  room: string;
  title: string;
  engine: EngineName;
  phase: Phase;
  /** `null` is a free seat. */
  seats: ({ name: string; bot?: Bot } | null)[];
  /** Seconds for a decision. */
  timer: number | null;
  /** When something last happened, in milliseconds since 1970. */
  changed: number;
  /** Whether the server ended its game. */
  expired?: true;
}

export interface OwnListing extends Listing {
  you: Viewer;
  waitsForYou: boolean;
}

export interface SeatInfo {
  /** May be empty. */
  name: string;
  bot?: Bot;
  connected?: boolean;
  host?: boolean;
  /** Why a bot stands in for this person. */
  away?: 'timer' | 'left' | 'absent' | 'removed';
}

/** The game before the one that a room is now set up for. It has no result if it was given up. */
export interface LastGame {
  /** The hash of its rules. */
  rules: string;
  players: { name: string; bot?: Bot }[];
  result: Result | null;
}

/** The seat is here now; or the claim is used up; or this token has another seat, and the claim still holds. */
export type ClaimOutcome = 'moved' | 'used' | 'seated';

/** The server's limit that a game would have passed. */
export type Spent = 'actions' | 'gameBytes' | 'gameMs' | 'viewBytes';

export interface RoomInfo {
  phase: Phase;
  /** Player 1 first; `null` is a free seat. */
  seats: (SeatInfo | null)[];
  /** The people connected who have no seat. */
  watching: number;
  timer: number | null;
  listed: boolean;
  /** Whether a finished game's record can be had. */
  record: boolean;
  last?: LastGame;
  /** The step at which the room opened for this game. */
  openedAt: number;
  /** Whether a page chose its name. */
  named: boolean;
  /** Whether the server ended the game: at the limit that `spent` names, or else for standing still. */
  expired?: true;
  spent?: Spent;
  /** Whether the room uses all its share of the server, so that its actions wait. */
  slowed?: true;
  /** In a named room whose players are gone: the milliseconds until `rematch` clears it. */
  clearableIn?: number;
  /** How many actions a bot has taken for you since you were last there. */
  playedFor?: number;
  you: Viewer;
  /** Whether you are the host now, and whether you may seat bots and start. */
  host: boolean;
  manages: boolean;
  /** Your answer ahead: the highest of the five prices that you would bid, or 0 to pass. */
  ahead: number | null;
}

export interface ChatLine {
  /** From 1, apart from the game's steps. */
  n: number;
  name: string;
  player: Viewer;
  text: string;
}

/** Where the game stands. */
interface Standing {
  /** Counts the room's actions, undos, starts and rematches. An action names the step that it follows. */
  step: number;
  events: GameEvent<EngineName>[];
  /** Given if `events` are only the latest: they replace the client's log, and this many lie before them. */
  earlier?: number;
  canUndo?: true;
  /** Milliseconds left for the decision. */
  left?: number;
}

/** The whole view. `events` follow the first `kept` that the client has, or all of them if there is no `kept`. */
export interface GameFrame extends Standing {
  type: 'game';
  view: View<EngineName>;
  kept?: number;
}

/** One step. An undo has `undone`, the number of events to drop from the end, in place of `action`. */
export interface StepFrame extends Standing {
  type: 'step';
  player: number;
  /** Only its player is told the answer to a secret question. */
  action?: string;
  undone?: number;
  patch: Patch;
}

/** What the server sends unasked. */
export type Push =
  | { type: 'rules'; hash: string; ruleset: Ruleset }
  | ({ type: 'room' } & RoomInfo)
  | { type: 'chat'; lines: ChatLine[] }
  | GameFrame
  | StepFrame;

/** What an `ok` holds. For any other request it is empty. */
export interface Answers {
  hello: About;
  list: { rooms: Listing[] };
  rules: { ruleset: Ruleset };
  status: { rooms: OwnListing[] };
  create: { room: string; existed?: true };
  enter: { claim?: ClaimOutcome };
  history: { events: GameEvent<EngineName>[]; earlier: number };
  record: { record: GameRecord };
}
export type AnswerTo<T extends RequestType> = T extends keyof Answers ? Answers[T] : object;

export type RefusalCode =
  | 'badMessage'
  | 'version'
  | 'helloFirst'
  | 'tooFast'
  | 'busy'
  | 'storage'
  | 'internal'
  | 'unreadable'
  | 'turnedOff'
  | 'badRules'
  | 'noSuchGame'
  | 'noSuchRoom'
  | 'tooManyRooms'
  | 'roomCrowded'
  | 'roomWornOut'
  | 'notEntered'
  | 'alreadyEntered'
  | 'noSeat'
  | 'seatTaken'
  | 'roomFull'
  | 'removed'
  | 'notHost'
  | 'notYourRoom'
  | 'notNow'
  | 'stale'
  | 'illegal'
  | 'cannotUndo';

export interface Refusal {
  code: RefusalCode;
  /** With `illegal`: the engine's code. With `badMessage`, `badRules`, `version`, `unreadable` and `roomWornOut`: what is wrong, in English. */
  reason?: string;
}

/** Every request gets one. A frame with no readable `id` is refused with `id: null`. */
export type Reply = { type: 'ok'; id: number } | ({ type: 'refused'; id: number | null } & Refusal);

/** Thrown on either side for a request that the server turns down. `offline` and `origin` never travel. */
export class Declined extends Error {
  override name = 'Declined';

  constructor(
    readonly code: RefusalCode | 'offline' | 'origin',
    readonly reason?: string,
  ) {
    super(reason ?? code);
  }
}
