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

const tunings = new WeakMap<Ruleset, (Tuning | Promise<Tuning>)[]>();

/** Asks bots about one set of rules, one question at a time. They learn and search in a worker; the rest is quick. */
export class Thinker {
  /** Whether the question in hand came before the bots had learnt the rules. */
  learning = false;

  private worker?: JobRunner<Job, unknown>;
  private starter = 0;
  private busy = false;
  private questions = 0;

  constructor(private readonly rulebook: Rulebook) {}

  /** Never settles if it is cancelled, or another question is asked meanwhile. */
  async think(view: View, bot: Bot, seed: string): Promise<string> {
    this.cancel();
    const asked = this.questions;
    const wanted = bot === 'random' ? undefined : this.tuningFor(view.players.length);
    this.learning = wanted instanceof Promise;
    const tuning = await wanted;
    if (asked !== this.questions) return new Promise(() => {});
    if (bot !== 'search') return this.rulebook.think(view, { bot, seed, tuning });
    const within = (deadline: number) => ({ view, thinking: { bot, seed, tuning, deadline } });
    return this.ask(within(deadline.worker), within(deadline.page));
  }

  /** Learning has a worker of its own, which no cancelled question ends. */
  private tuningFor(players: number): Tuning | Promise<Tuning> {
    const { ruleset } = this.rulebook;
    if (!tunings.has(ruleset)) tunings.set(ruleset, []);
    const known = tunings.get(ruleset)!;
    const learn = async () => {
      const learner = new Thinker(this.rulebook);
      return (known[players] = await learner.ask<Tuning>({ players }).finally(() => learner.close()));
    };
    return basicTuning(ruleset, players) ?? (known[players] ??= learn());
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
    this.learning = false;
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
