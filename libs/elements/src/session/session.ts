import type { Bot, Game, GameEvent, GameRecord, Rulebook, View } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import type { TableWords } from '../table/words';
import type { CSSResult } from 'lit';

export interface Player {
  name: string;
  bot?: Bot;
}

/** A game, and who plays it. */
export interface LocalGame {
  game: Game;
  players: Player[];
}

/** All that a table may draw at one moment. It is never changed: a session makes a new one. */
export interface Scene<E extends EngineName = EngineName> {
  rulebook: Rulebook<E>;
  /** Player 1 first. */
  players: readonly Player[];
  /** Its `actions` are what can be done at this screen; a replay's are empty. */
  view: View<E>;
  /** Every event so far that the viewer may know. */
  log: readonly GameEvent<E>[];
  /** How many events lie before the log and have not been fetched, as in a room's very long game. */
  earlier?: number;
  /** The end of the log that has just happened, to animate and announce. Empty after an undo, a jump or a resync. */
  fresh: readonly GameEvent<E>[];
  /** The player to call "you". None for a spectator, or where several people share the screen. */
  you: number | null;
  canUndo: boolean;
  /** The player who must take the screen before their cards are shown. */
  handOver?: number;
  /** The places in the log at which the record was saved in mid-game. */
  recordsTaken?: readonly number[];
}

/** The element, as a session sees it. */
export interface SessionHost {
  readonly language: Language;
  readonly words: TableWords;
  /** What pauses are multiplied by: 1 is normal, 0 is none. */
  readonly pace: number;
  /** The scene or anything in the extras has changed. */
  changed(): void;
  /** Fires `roadbook-action`. */
  acted(player: number, action: string): void;
  /** A passing message, which is also read out. */
  notify(message: string): void;
  /** Asks a question in a dialog; `yes` is the label of the button that agrees. */
  confirm(question: string, yes: string): Promise<boolean>;
  /** Offers the session's record as a download. */
  readonly saveRecord: () => void;
  /** The session cannot go on: shows the message in place of the table, and fires `roadbook-error`. */
  fail(error: unknown): void;
}

/** A tab beside the log. */
export interface Panel {
  id: string;
  title: string;
  /** Unread messages, say. */
  badge?: number;
  /** Called only while the panel is in sight. */
  render(): unknown;
}

/** What a session adds to the table. Each method returns what Lit can render. */
export interface Extras {
  styles?: CSSResult;
  /** Stands in place of the table while there is no scene. */
  lobby?(): unknown;
  /** Across the top: a lost connection. */
  banner?(): unknown;
  /** Beside the game's controls: answering ahead. */
  controls?(): unknown;
  /** Across the bottom: a replay's scrubber. */
  footer?(): unknown;
  /** After a player's name: presence, a timer. */
  badge?(player: number): unknown;
  panels?(): Panel[];
}

/**
 * What feeds a table: a game at this screen, an online room or a replay. The table offers only what a session has.
 * A promise that rejects with `Refused` or `InputError` is shown as a passing message.
 */
export interface Session {
  readonly scene: Scene | null;
  readonly extras?: Extras;
  /** Whether a player may ask a bot what it would do. The table does the asking. */
  readonly hints?: boolean;
  /** Whether the bot that must decide first has to learn the rules. */
  readonly learning?: boolean;
  act?(action: string): void | Promise<void>;
  undo?(): void | Promise<void>;
  /** Puts some of the scene's `earlier` events in front of its log. */
  fetchEarlier?(): void;
  /** Ends a hand-over. */
  takeOver?(): void;
  /** The record, or null while it is secret. */
  record?(): GameRecord | null | Promise<GameRecord | null>;
  /** The people whose secrets the record would now give away to each other. Saving it needs their consent. */
  recordExposes?(): number[];
  /** They agreed, and it was saved. */
  recordTaken?(): void;
  /** Carries on from a record's file. */
  open?(file: Blob): Promise<void>;
  /** A dialog of the other games that the browser keeps for this table. */
  savedGames?(close: () => Promise<void>): Promise<{ title: string; body(): unknown }>;
  /** Another game with the same players. */
  again?(): void | Promise<void>;
  /** Leaves no timer, socket or worker behind. */
  close(): void;
}
