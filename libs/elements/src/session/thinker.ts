import type { Bot, Rulebook, View } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';
import type { JobRunner } from '@roadbook/workers';
import type { BotJob } from '@roadbook/workers/bots';
import { remote } from '@roadbook/workers/browser';

export type Rules = Pick<Rulebook, 'ruleset' | 'module'>;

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

/** Asks bots about one set of rules, one question at a time. `search` thinks in a worker; the others answer at once. */
export class Thinker {
  private worker?: JobRunner<BotJob<Rules>, string>;
  private starter = 0;
  private busy = false;

  constructor(private readonly rulebook: Rulebook) {}

  /** Never settles if it is cancelled, or another question is asked meanwhile. */
  async think(view: View<EngineName>, bot: Bot, seed: string): Promise<string> {
    this.cancel();
    if (bot !== 'search') return this.rulebook.think(view, { bot, seed });
    const { ruleset, module } = this.rulebook;
    const job = { key: '', rules: { ruleset, module }, view, thinking: { bot, seed, deadline: deadline.worker } };
    for (; this.starter < starters.length; this.starter++) {
      try {
        this.busy = true;
        const action = await (this.worker ??= remote(starters[this.starter]())).run(job);
        this.busy = false;
        return action;
      } catch {
        this.close();
      }
    }
    return this.rulebook.think(view, { bot, seed, deadline: deadline.page });
  }

  /** A search cannot be interrupted, so a busy worker is ended. */
  cancel(): void {
    if (this.busy) this.close();
  }

  close(): void {
    this.worker?.stop();
    this.worker = undefined;
    this.busy = false;
  }
}
