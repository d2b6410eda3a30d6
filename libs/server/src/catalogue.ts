import { basename, resolve } from 'node:path';
import { Declined, type About, type Fields } from '@roadbook/protocol';
import { InputError, type Ruleset } from '@roadbook/ruleset';
import { isShipped, shippedRuleset } from '@roadbook/shipped';
import { packageFile } from '@roadbook/shipped/files';
import type { Compiled, CompileJob } from './workers/compiler';
import { Overran, Pool, type Account } from './workers/pool';

/** A little text can compile to a lot, and every viewer is sent all of it. */
const mostUploadedBytes = 1024 * 1024;

/** The games that a room can be made from: the shipped ones, the host's files, and uploaded text. */
export class Catalogue {
  private readonly offered = new Map<string, { path: string; ruleset: Ruleset }>();
  private readonly compilers: Pool<CompileJob, Compiled>;

  constructor(private readonly deadlineMs: number) {
    const file = packageFile('dist/node/server-compiler.js');
    this.compilers = new Pool({ file, threads: 1, deadlineMs, longestQueue: 100 });
  }

  /** A shipped game's name is on offer already. */
  async offer(file: string) {
    if (isShipped(file)) return;
    const name = basename(file).replace(/\.rules$/i, '');
    const path = resolve(file);
    if ((this.offered.get(name)?.path ?? path) !== path) {
      throw new InputError(`Two files would both be offered as "${name}". Rename one of them.`);
    }
    const compiled = await this.compile({ source: { path } });
    if ('errors' in compiled) throw new InputError(compiled.errors);
    this.offered.set(name, { path, ruleset: JSON.parse(compiled.json) as Ruleset });
  }

  get games(): About['games'] {
    return Array.from(this.offered, ([name, { ruleset }]) => ({ name, title: ruleset.title, engine: ruleset.engine }));
  }

  async ruleset(game: string): Promise<Ruleset> {
    const offered = this.offered.get(game);
    if (!offered && !isShipped(game)) throw new Declined('noSuchGame');
    return offered?.ruleset ?? shippedRuleset(game);
  }

  /** The JSON of a new room's Ruleset. The host's files are read again, so an edit needs no restart. */
  async rulesFor({ rules, set = {} }: Pick<Fields<'create'>, 'rules' | 'set'>, account: Account): Promise<string> {
    if ('text' in rules) {
      const compiled = await this.compile({ source: rules, set }, account);
      if ('errors' in compiled) throw new Declined('badRules', compiled.errors);
      if (compiled.json.length <= mostUploadedBytes) return compiled.json;
      throw new Declined('badRules', 'An uploaded game may compile to 1 MB at most.');
    }
    const ruleset = await this.ruleset(rules.game);
    const offered = this.offered.get(rules.game);
    const unchanged = Object.keys(set).length === 0;
    if (unchanged && !offered) return JSON.stringify(ruleset);
    const compiled = await this.compile(
      { source: offered ? { path: offered.path } : { shipped: rules.game }, set },
      account,
    );
    if ('errors' in compiled) throw new Declined('badRules', compiled.messages);
    if (unchanged && offered) offered.ruleset = JSON.parse(compiled.json) as Ruleset;
    return compiled.json;
  }

  close() {
    return this.compilers.close();
  }

  private compile(job: CompileJob, account?: Account): Promise<Compiled> {
    return this.compilers.run(job, account).catch((error: unknown) => {
      if (!(error instanceof Overran)) throw error;
      const errors = `These rules are too large to compile here in ${this.deadlineMs} ms.`;
      return { errors, messages: errors };
    });
  }
}
