import { setTimeout } from 'node:timers/promises';
import { randomSeed, type Bot, type Tuning } from '@roadbook/runtime';
import { knownTuning } from '@roadbook/runtime/learning';
import { Declined } from '@roadbook/protocol';
import type { Services } from '../services';
import { Overran } from '../workers/pool';
import type { RoomGame } from './game';
import type { Rules, Runner } from './runner';

/** How long a room waits for its bots to learn. They play by their defaults until they have. */
const learningMs = 3000;
/** Only a room whose bots think long, time after time, gets down to this part of its budget. */
const littleLeft = 0.5;

/** One room's bots. Learning and long thought keep to the slow threads, so that they hold up no quick decision. */
export class Bots {
  private patience?: Promise<undefined>;

  constructor(
    private readonly services: Services,
    private readonly runner: Runner,
  ) {}

  /** A bot that fails or overruns still moves, so that its room goes on. */
  async decide(rules: Rules, { now: { words }, start }: RoomGame, bot: Bot): Promise<string> {
    const { pools, limits } = this.services;
    const tuning = bot === 'random' ? undefined : await this.tuningFor(rules, start.players);
    const thinking = { bot, seed: randomSeed(), deadline: limits.thinkMs, tuning };
    const pool = rules.rulebook && this.runner.budget.left > littleLeft ? pools.quickBots : pools.slowBots;
    try {
      return await this.runner.inWorker(pool, rules, 'think', { words, thinking });
    } catch (error) {
      if (error instanceof Declined) throw error;
      this.failed(error);
      return this.runner.run(rules, 'anyAction', words);
    }
  }

  private tuningFor(rules: Rules, players: number): Promise<Tuning | undefined> {
    if (!(players in rules.tunings)) {
      const known = rules.rulebook && knownTuning(rules.rulebook, players);
      // Heavy rules may take all the time that there is, and teach nothing.
      const learn = () => this.runner.inWorker(this.services.pools.slowBots, rules, 'learn', players, !rules.rulebook);
      rules.tunings[players] = known ? Promise.resolve(known) : learn().catch((error: unknown) => this.failed(error));
    }
    return Promise.race([
      rules.tunings[players],
      (this.patience ??= setTimeout(learningMs, undefined, { ref: false })),
    ]);
  }

  private failed(error: unknown): undefined {
    if (!(error instanceof Overran)) this.services.reportUnlessDeclined(error);
  }
}
