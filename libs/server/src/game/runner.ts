import { Refused, type Rulebook, type Tuning } from '@roadbook/runtime';
import { Declined } from '@roadbook/protocol';
import type { Limits } from '../options';
import type { GamePool, GamePools } from '../workers/game-pools';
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
export interface Rules extends Named, Done<'describe'> {
  /** What bots have learned or are learning, by the number of players. */
  tunings: Promise<Tuning | undefined>[];
}

/** What a runner needs of its node. */
interface Services {
  limits: Limits;
  pools: GamePools;
  closing: AbortController;
}

/** The clock also runs while the system has other work, and the process's CPU time also counts its other threads. */
function busyMs(clockMs: number, cpuBefore: NodeJS.CpuUsage): number {
  if (clockMs < 1) return clockMs;
  const { user, system } = process.cpuUsage(cpuBefore);
  return Math.min(clockMs, (user + system) / 1000);
}

/** Runs a room's jobs, and charges them to one budget. Only light rules run on the main thread, and only while they prove so. */
export class Runner {
  readonly budget: Budget;
  private readonly patches = new Patches();

  constructor(private readonly services: Services) {
    this.budget = new Budget(services.limits, services.closing.signal);
  }

  async run<Name extends JobName>(rules: Named, name: Name, given: Given<Name>): Promise<Done<Name>> {
    const { rulebook } = rules;
    if (!rulebook || !this.budget.mayUseMainThread) return this.inWorker(this.services.pools.rules, rules, name, given);
    const began = performance.now();
    const cpu = process.cpuUsage();
    try {
      return perform({ rulebook, patches: this.patches }, name, given);
    } finally {
      this.budget.chargeMainThread(busyMs(performance.now() - began, cpu));
    }
  }

  async inWorker<Name extends JobName>(
    pool: GamePool,
    { hash, json }: Named,
    name: Name,
    given: Given<Name>,
    goesLast = false,
  ): Promise<Done<Name>> {
    const { budget } = this;
    const { done, refused, unreadable } = await pool.run(
      { hash, json, name, given },
      {
        priority: () => (goesLast ? -Infinity : budget.left),
        charge: (ms) => budget.chargeWorker(ms),
      },
    );
    if (refused) throw new Refused(refused, '');
    if (unreadable) throw new Declined('unreadable', unreadable);
    return done as Done<Name>;
  }
}
