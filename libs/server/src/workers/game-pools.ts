import { availableParallelism } from 'node:os';
import { packageFile } from '@roadbook/shipped/files';
import type { GameJob, GameReply } from './games';
import { Pool } from './pool';

export type GamePool = Pool<GameJob, GameReply>;
export type GamePools = Record<'rules' | 'quickBots' | 'slowBots', GamePool>;

/** How long a bot may learn, or go on past its own deadline, before its thread is ended. */
const overrunMs = 10_000;
/** Far above what `check` lets one action take. */
const actionMs = 30_000;
const threadBytes = 160_000_000;
/** Each sort of work has threads of its own, so that long jobs wait only for each other. */
export function gamePools(thinkMs: number): GamePools {
  const pool = (threads: number, deadlineMs: number): GamePool =>
    new Pool({
      file: packageFile('dist/node/server-games.js'),
      threads,
      deadlineMs,
      longestQueue: Infinity,
      isWornOut: ({ bytes }) => bytes > threadBytes,
    });
  const cores = availableParallelism();
  const few = cores > 4 ? 2 : 1;
  return {
    rules: pool(few, actionMs),
    quickBots: pool(Math.min(4, Math.max(2, cores - 1)), thinkMs + overrunMs),
    slowBots: pool(few, thinkMs + overrunMs),
  };
}
