import type { Bot, Rulebook, View } from '@roadbook/runtime';
import type { EngineName, Ruleset } from '@roadbook/ruleset';

export interface Question {
  /** Sent with a worker's first question. */
  rules?: { ruleset: Ruleset; module: WebAssembly.Module };
  view: View<EngineName>;
  thinking: { bot: Bot; seed: string; deadline: number };
}

/** An action, or null if this worker is of no use. */
export type Answer = string | null;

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
  private worker?: Worker;
  private starter = 0;
  private busy = false;

  constructor(private readonly rulebook: Rulebook) {}

  /** Never settles if it is cancelled, or another question is asked meanwhile. */
  async think(view: View<EngineName>, bot: Bot, seed: string): Promise<string> {
    this.cancel();
    if (bot !== 'search') return this.rulebook.think(view, { bot, seed });
    for (; this.starter < starters.length; this.starter++) {
      const answer = await this.ask({ view, thinking: { bot, seed, deadline: deadline.worker } }).catch(() => null);
      if (answer !== null) return answer;
      this.close();
    }
    return this.rulebook.think(view, { bot, seed, deadline: deadline.page });
  }

  /** A search cannot be interrupted, so a busy worker is ended. */
  cancel(): void {
    if (this.busy) this.close();
  }

  close(): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }

  private ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const { ruleset, module } = this.rulebook;
      const rules = this.worker ? undefined : { ruleset, module };
      const worker = (this.worker ??= starters[this.starter]());
      worker.onerror = worker.onmessageerror = reject;
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        this.busy = false;
        resolve(data);
      };
      this.busy = true;
      worker.postMessage({ ...question, rules });
    });
  }
}
