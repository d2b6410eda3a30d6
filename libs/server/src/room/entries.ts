import { createHash } from 'node:crypto';
import type { Bot } from '@roadbook/runtime';
import type { ChatLine, Phase, SeatInfo } from '@roadbook/protocol';
import type { EngineName } from '@roadbook/ruleset';

/* What is stored. Old databases hold these shapes, so a field may be added but never changed. */

/** Only this is kept of a token. Tokens are long and random, so a quick hash is enough. */
export const keyOf = (token: string) => createHash('sha256').update(token).digest('base64url');

export interface Seat {
  name: string;
  /** A person has a key, until they are removed. */
  key?: string;
  bot?: Bot;
  away?: SeatInfo['away'];
}

/** A room before a game. A rematch writes it out again, so that nothing earlier has to be read. */
export interface Setup {
  /** The hash of the Ruleset. */
  rules: string;
  timer: number | null;
  listed: boolean;
  /** Whether a page chose its name, so that its host is only whoever came first. */
  named: boolean;
  host: string;
  seats: (Seat | null)[];
  /** The keys of those who were removed. */
  barred: string[];
  /** The latest lines. A line's `key` tells a repeat of it. */
  chat: { line: ChatLine; key?: string }[];
  step: number;
  /** Where the game before this one begins in the log. */
  previous: number | null;
}

export type Entry =
  | { type: 'opened'; setup: Setup }
  | { type: 'seated'; seat: number; who: Seat | null }
  | { type: 'removed'; seat: number }
  | { type: 'moved'; from: string; to: string }
  | { type: 'away'; player: number; away?: 'timer' | 'left' }
  | { type: 'started'; seed: string; revision: number; seats: Seat[] }
  /** `forSeat` if the server chose it: a bot's action, a forced pass or an answer given ahead. */
  | { type: 'acted'; player: number; action: string; forSeat?: true }
  | { type: 'undone'; player: number }
  | { type: 'ahead'; player: number; upTo: number | null }
  | { type: 'extended'; deadline: number }
  | { type: 'said'; line: ChatLine; key?: string };

export interface Logged {
  seq: number;
  at: number;
  entry: Entry;
}

/** What the lists of rooms need. */
export interface Summary {
  /** The number of the latest `opened`. */
  base: number;
  title: string;
  engine: EngineName;
  phase: Phase;
  listed: boolean;
  timer: number | null;
  seats: (Seat | null)[];
}
