import { basicTuning, type Bot, type Rulebook, type Tuning, type View } from '@roadbook/runtime';
import type { Ruleset } from '@roadbook/ruleset';
import type { JobRunner } from '@roadbook/workers';
import { remote } from '@roadbook/workers/browser';
import { work, type Job, type Question } from './thinker-jobs';

/** Milliseconds for one decision. Where no worker may run, the page itself thinks, and must not be seen to stall. */
const deadline = { worker: 2000, page: 40 };

/** A script from another origin can start a worker only from a blob, which a strict policy forbids: so try both. */
const starters = [
  () => new Worker(new URL('./bots.js', import.meta.url), { type: 'module' }),
  () => {
    const script = `import ${JSON.stringify(import.meta.resolve('./bots.js'))}`;
    const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    const worker = new Worker(url, { type: 'module' });
    URL.revokeObjectURL(url);
    return worker;
  },
];

const tunings = new WeakMap<Ruleset, Promise<Tuning>[]>();

/** Asks bots about one set of rules, one question at a time. They learn and search in a worker; the rest is quick. */
export class Thinker {
  private worker?: JobRunner<Job, unknown>;
  private starter = 0;
  private busy = false;
  private questions = 0;

  constructor(private readonly rulebook: Rulebook) {}

  /** Never settles if it is cancelled, or another question is asked meanwhile. */
  async think(view: View, bot: Bot, seed: string): Promise<string> {
    this.cancel();
    const asked = this.questions;
    const tuning = bot === 'random' ? undefined : await this.tuningFor(view.players.length);
    if (asked !== this.questions) return new Promise(() => {});
    if (bot !== 'search') return this.rulebook.think(view, { bot, seed, tuning });
    const within = (deadline: number) => ({ view, thinking: { bot, seed, tuning, deadline } });
    return this.ask(within(deadline.worker), within(deadline.page));
  }

  /** Learning has a worker of its own, which no cancelled question ends. */
  private tuningFor(players: number): Tuning | Promise<Tuning> {
    const { ruleset } = this.rulebook;
    const learn = () => {
      const learner = new Thinker(this.rulebook);
      return learner.ask<Tuning>({ players }).finally(() => learner.close());
    };
    if (!tunings.has(ruleset)) tunings.set(ruleset, []);
    return basicTuning(ruleset, players) ?? (tunings.get(ruleset)![players] ??= learn());
  }

  private async ask<T>(question: Question, onThePage = question): Promise<T> {
    const { ruleset, module } = this.rulebook;
    for (; this.starter < starters.length; this.starter++) {
      try {
        this.busy = true;
        const answer = await (this.worker ??= remote(starters[this.starter]())).run({ ...question, ruleset, module });
        this.busy = false;
        return answer as T;
      } catch {
        this.stop();
      }
    }
    return work(this.rulebook, onThePage) as Promise<T>;
  }

  /** A search cannot be interrupted, so a busy worker is ended. */
  cancel(): void {
    this.questions++;
    if (this.busy) this.stop();
  }

  close(): void {
    this.questions++;
    this.stop();
  }

  private stop(): void {
    this.worker?.stop();
    this.worker = undefined;
    this.busy = false;
  }
}
