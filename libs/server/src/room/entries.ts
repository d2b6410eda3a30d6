import { createHash } from 'node:crypto';
import type { Bot } from '@roadbook/runtime';
import type { ChatLine, LastGame, Phase, SeatInfo, Spent } from '@roadbook/protocol';
import type { EngineName } from '@roadbook/ruleset';

/* What is stored. Old databases hold these shapes, so a field may be added, with a step in migrations.ts, but never changed. */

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
  /** The site whose page made or set up the room. */
  origin?: string;
  /** The hash of the rules, seats and timer that were asked for. */
  asked?: string;
  /** The key of the room's creator. */
  host: string;
  seats: (Seat | null)[];
  /** The keys of those who were removed. */
  barred: string[];
  /** The latest lines. A line's `key` tells a repeat of it, and `by` is the key of the player who said it. */
  chat: { line: ChatLine; key?: string; by?: string }[];
  /** The hashes of the claims that move a player's seat, and of those that have done so. */
  claims?: { claim: string; key: string }[];
  usedClaims?: string[];
  step: number;
  /** Where the game before this one begins in the log. */
  previous: number | null;
  last?: LastGame;
}

export type Entry =
  | { type: 'opened'; setup: Setup }
  | { type: 'seated'; seat: number; who: Seat | null }
  | { type: 'removed'; seat: number }
  | { type: 'moved'; from: string; to: string; claim?: string }
  | { type: 'claimAllowed'; key: string; claim: string }
  | { type: 'away'; player: number; away?: 'timer' | 'left' | 'absent' }
  | { type: 'started'; seed: string; revision?: number; seats: Seat[] }
  /** `forSeat` if the server chose it: a bot's action, a forced pass or an answer given ahead. */
  | { type: 'acted'; player: number; action: string; forSeat?: true }
  | { type: 'undone'; player: number }
  | { type: 'ahead'; player: number; upTo: number | null }
  | { type: 'extended'; deadline: number }
  | { type: 'expired'; spent?: Spent }
  | { type: 'said'; line: ChatLine; key?: string };

export interface Logged<E = Entry> {
  seq: number;
  at: number;
  entry: E;
}

/** What the lists of rooms need. */
export interface Summary {
  /** The number of the latest `opened`. */
  base: number;
  title: string;
  engine: EngineName;
  phase: Phase;
  expired?: true;
  listed: boolean;
  timer: number | null;
  seats: (Seat | null)[];
}
