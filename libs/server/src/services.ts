import { availableParallelism } from 'node:os';
import { randomSeed, type Bot, type Rulebook, type View } from '@roadbook/runtime';
import { Declined } from '@roadbook/protocol';
import type { EngineName } from '@roadbook/ruleset';
import { packageFile } from '@roadbook/shipped/files';
import type { BotJob } from '@roadbook/workers/bots';
import { pino, type Logger } from 'pino';
import { Metrics } from './metrics';
import type { Limits, ServerOptions } from './options';
import { keyOf, type Entry } from './room/entries';
import type { RoomState } from './room/state';
import { Rulebooks } from './rulebooks';
import { causeOf } from './storage/faults';
import type { Storage } from './storage/storage';
import { Pool } from './workers/pool';

/** How long a bot may go on past its own deadline before its thread is ended. */
const overrunMs = 4000;

/** A private room's name lets anyone in, so the log has only this of it. */
const tagOf = (room: string) => keyOf(room).slice(0, 10);

/** What every room and connection of one node shares. */
export class Services {
  readonly rulebooks = new Rulebooks();
  readonly metrics = new Metrics();
  readonly startedAt = Date.now();
  readonly log: Logger;
  private readonly thinkers: Pool<BotJob<string>, string>;

  constructor(
    readonly storage: Storage,
    readonly limits: Limits,
    log: ServerOptions['log'] = process.stderr,
    readonly seed: () => string = randomSeed,
  ) {
    this.log = pino({ enabled: log !== false, base: null }, log || { write: () => undefined });
    this.thinkers = new Pool({
      file: packageFile('dist/node/server-thinker.js'),
      threads: Math.min(4, Math.max(2, availableParallelism() - 1)),
      deadlineMs: limits.thinkMs + overrunMs,
      longestQueue: Infinity,
    });
  }

  /** Turns a fault of the database into a refusal. */
  stored<T>(work: Promise<T>): Promise<T> {
    return work.catch((error: unknown) => {
      this.storageFailed(error);
      throw new Declined('storage');
    });
  }

  /** Held until it is released. */
  rulebook(hash: string): Promise<Rulebook> {
    return this.rulebooks.acquire(hash, () => this.stored(this.storage.ruleset(hash)));
  }

  storageFailed(error: unknown) {
    this.metrics.storageErrors.inc();
    this.log.error({ cause: causeOf(error) }, 'storage failed');
  }

  report(error: unknown, room?: string) {
    this.log.error({ room: room && tagOf(room), stack: (error as Error).stack }, 'unexpected error');
  }

  /** A refusal has been logged where it arose. */
  readonly reportUnlessDeclined = (error: unknown) => {
    if (!(error instanceof Declined)) this.report(error);
  };

  note(room: string, news: string) {
    this.log.info({ room: tagOf(room) }, news);
  }

  appended(room: string, { type }: Entry, { game }: RoomState) {
    if (type === 'started') this.note(room, 'game started');
    if (type !== 'acted') return;
    this.metrics.actions.inc();
    if (game!.result) this.note(room, 'game over');
  }

  /** A bot that fails or overruns still moves, so that its room goes on. */
  think(hash: string, view: View<EngineName>, bot: Bot): Promise<string> {
    const thinking = { bot, seed: randomSeed(), deadline: this.limits.thinkMs };
    const job = { key: hash, rules: this.rulebooks.json(hash), view, thinking };
    return this.thinkers.run(job).catch((error: unknown) => {
      if (error instanceof Declined) throw error;
      this.report(error);
      return view.actions[Math.floor(Math.random() * view.actions.length)];
    });
  }

  async close() {
    await this.thinkers.close();
    await this.storage.close().catch((error: unknown) => this.storageFailed(error));
  }
}
