import { randomSeed, Refused, type Bot, type Rulebook } from '@roadbook/runtime';
import type { Words } from '@roadbook/runtime/snapshots';
import { Declined } from '@roadbook/protocol';
import type { Limits } from '../options';
import type { GamePool, GamePools } from '../workers/game-pools';
import { Overran } from '../workers/pool';
import { Budget } from './budget';
import { perform, type Done, type Given, type JobName } from './jobs';
import { Patches } from './patches';

interface Named {
  hash: string;
  json: string;
  /** Only light rules are open on the main thread. */
  rulebook?: Rulebook;
}

/** Its `json` is as today's Roadbook writes it, whichever one stored it. */
export type Rules = Named & Done<'describe'>;

/** What a runner needs of its node. */
interface Services {
  limits: Limits;
  pools: GamePools;
  closing: AbortController;
  report(error: unknown): void;
}

/** A bot that took longer for a decision takes its next among the slow ones. */
const quickThoughtMs = 250;

/** Runs a room's jobs, and charges them to one budget. Only light rules run on the main thread, and only while they prove so. */
export class Runner {
  readonly budget: Budget;
  private readonly patches = new Patches();
  private thinksLong = false;

  constructor(private readonly services: Services) {
    this.budget = new Budget(services.limits, services.closing.signal);
  }

  async run<Name extends JobName>(rules: Named, name: Name, given: Given<Name>): Promise<Done<Name>> {
    const { rulebook } = rules;
    if (!rulebook || !this.budget.mayUseMainThread) return this.inWorker(this.services.pools.rules, rules, name, given);
    const began = performance.now();
    try {
      return perform({ rulebook, patches: this.patches }, name, given);
    } finally {
      this.budget.chargeMainThread(performance.now() - began);
    }
  }

  /** A bot that fails or overruns still moves, so that its room goes on. */
  async think(rules: Named, words: Words, bot: Bot): Promise<string> {
    const { pools, limits } = this.services;
    const pool = rules.rulebook && !this.thinksLong ? pools.quickBots : pools.slowBots;
    const thinking = { bot, seed: randomSeed(), deadline: limits.thinkMs };
    // A thread's first decision under some rules includes learning them, and says nothing of the next.
    const timed = (ms: number, wasFirst: boolean) => void (wasFirst || (this.thinksLong = ms > quickThoughtMs));
    try {
      return await this.inWorker(pool, rules, 'think', { words, thinking }, timed);
    } catch (error) {
      if (error instanceof Declined) throw error;
      if (!(error instanceof Overran)) this.services.report(error);
      this.thinksLong = true;
      return this.run(rules, 'anyAction', words);
    }
  }

  private async inWorker<Name extends JobName>(
    pool: GamePool,
    { hash, json }: Named,
    name: Name,
    given: Given<Name>,
    timed?: (ms: number, wasFirst: boolean) => void,
  ): Promise<Done<Name>> {
    const { budget } = this;
    const { done, refused, unreadable } = await pool.run(
      { hash, json, name, given },
      {
        key: hash,
        priority: () => budget.left,
        charge(ms, wasFirst) {
          budget.chargeWorker(ms);
          timed?.(ms, wasFirst);
        },
      },
    );
    if (refused) throw new Refused(refused, '');
    if (unreadable) throw new Declined('unreadable', unreadable);
    return done as Done<Name>;
  }
}
