import type { IncomingMessage } from 'node:http';
import { InputError } from '@roadbook/ruleset';

export interface Limits {
  /** Sockets on this node, and from one address. Loopback counts as no address. */
  connections: number;
  connectionsPerAddress: number;
  /** Sockets in one room on this node, not counting its players'. */
  spectators: number;
  /** Rooms in the database, and those that one address may make in an hour. */
  rooms: number;
  roomsPerHour: number;
  /** From one socket, with bursts of twice as many. A costly request counts as ten. */
  messagesPerSecond: number;
  /** What may wait unsent before a slow reader is dropped. */
  backlogBytes: number;
  /** What a game's log may hold beside its actions: once for chat, and once for all else. */
  entries: number;
  /** What one game may take: actions, memory, and the time to play its actions. It is ended there. */
  actions: number;
  gameBytes: number;
  gameMs: number;
  /** The JSON of a view. A game whose view would be larger is ended. */
  viewBytes: number;
  /** A room's share of the threads, for its rules and its bots, and of the network. Past either, it waits. */
  workMsPerMinute: number;
  sentBytesPerMinute: number;
  /** How long a room that nobody is in stays in memory. */
  idleMs: number;
  compileMs: number;
  thinkMs: number;
  /** The wait before a bot's action, so that people can follow. */
  botPauseMs: number;
  /** How long the players of a named room may be gone before a visitor can clear it. */
  desertedMs: number;
  /** How long a game may stand still before it is ended. A room that never starts lasts a week at most. */
  keepDays: number;
  /** How long a room is kept, with its records, after its last game. */
  recordDays: number;
}

export interface ServerOptions {
  /** Where the socket is. The default is `/play`. */
  path?: string;
  /** A SQLite file, `:memory:` or a `postgres://` URL. The default is `roadbook.db`. */
  database?: string;
  /** Rule files to offer beside the shipped games, each under its file's name. */
  rules?: string[];
  /** Each is on unless it is `false`. */
  chat?: boolean;
  uploads?: boolean;
  lobby?: boolean;
  /** The other sites whose pages may connect, or `*` for all. The default is none. */
  origins?: string[];
  /** A check of your own on each request for a socket. */
  admits?(request: IncomingMessage): boolean;
  /** Gives each game's seed, for tests. The default is 128 random bits, and whoever can guess a seed knows every card. */
  seed?(): string;
  /** How many proxies stand in front. Their `X-Forwarded-For` is ignored unless this is set. */
  trustProxy?: number;
  limits?: Partial<Limits>;
  /** Takes one line of JSON at a time. The default is standard error, and `false` is silence. */
  log?: { write(line: string): void } | false;
}

export const defaultLimits: Limits = {
  connections: 10_000,
  connectionsPerAddress: 200,
  spectators: 200,
  rooms: 100_000,
  roomsPerHour: 60,
  messagesPerSecond: 50,
  backlogBytes: 4_000_000,
  entries: 10_000,
  actions: 25_000,
  gameBytes: 10_000_000,
  gameMs: 60_000,
  viewBytes: 1_400_000,
  workMsPerMinute: 15_000,
  sentBytesPerMinute: 100_000_000,
  idleMs: 10_000,
  compileMs: 5_000,
  thinkMs: 1_000,
  botPauseMs: 500,
  desertedMs: 600_000,
  keepDays: 90,
  recordDays: 365,
};

export function limitsOf(given: Partial<Limits> = {}): Limits {
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(defaultLimits, name)) {
      throw new InputError(`There is no limit called ${name}. There are: ${Object.keys(defaultLimits).join(', ')}.`);
    }
    if (!(value >= 0 && value < 2 ** 31 - 2 ** 16)) {
      throw new InputError(`The limit ${name} must be a number from 0 to 2,000,000,000.`);
    }
  }
  return { ...defaultLimits, ...given };
}
