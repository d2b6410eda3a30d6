import { setMaxListeners } from 'node:events';
import { randomSeed } from '@roadbook/runtime';
import { Declined } from '@roadbook/protocol';
import { pino, type Logger } from 'pino';
import type { Rules, Runner } from './game/runner';
import { Metrics } from './metrics';
import type { Limits, ServerOptions } from './options';
import { keyOf, type Entry } from './room/entries';
import type { RoomState } from './room/state';
import { Rulebooks } from './rulebooks';
import { causeOf } from './storage/faults';
import type { Storage } from './storage/storage';
import { gamePools, type GamePools } from './workers/game-pools';

/** A private room's name lets anyone in, so the log has only this of it. */
const tagOf = (room: string) => keyOf(room).slice(0, 10);

/** What every room and connection of one node shares. */
export class Services {
  readonly rulebooks = new Rulebooks();
  readonly metrics = new Metrics();
  readonly startedAt = Date.now();
  readonly log: Logger;
  readonly pools: GamePools;
  /** Ends the waits of rooms that are in debt or being loaded. */
  readonly closing = new AbortController();

  constructor(
    readonly storage: Storage,
    readonly limits: Limits,
    log: ServerOptions['log'] = process.stderr,
    readonly seed: () => string = randomSeed,
  ) {
    this.log = pino({ enabled: log !== false, base: null }, log || { write: () => undefined });
    this.pools = gamePools(limits.thinkMs);
    setMaxListeners(0, this.closing.signal);
  }

  /** Turns a fault of the database into a refusal. */
  stored<T>(work: Promise<T>): Promise<T> {
    return work.catch((error: unknown) => {
      this.storageFailed(error);
      throw new Declined('storage');
    });
  }

  /** Held until it is released. */
  rulebook(hash: string, runner: Runner): Promise<Rules> {
    return this.rulebooks.acquire(hash, () => this.stored(this.storage.ruleset(hash)), runner);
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

  appended(room: string, { type }: Entry, { game, spent }: RoomState) {
    if (type === 'started') this.note(room, 'game started');
    if (type === 'expired' && spent) this.note(room, `game ended at the limit ${spent}`);
    if (type !== 'acted') return;
    this.metrics.actions.inc();
    if (game!.now.result) this.note(room, 'game over');
  }

  async close() {
    await Promise.all(Object.values(this.pools).map((pool) => pool.close()));
    await this.storage.close().catch((error: unknown) => this.storageFailed(error));
  }
}
