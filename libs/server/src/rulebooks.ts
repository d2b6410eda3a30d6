import { Rulebook } from '@roadbook/runtime';
import { Declined } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';

interface Shared {
  /** As today's Roadbook writes it, whichever one stored it. */
  json: string;
  rulebook: Promise<Rulebook>;
  users: number;
}

function share(stored: string): Shared {
  try {
    const ruleset = parseRuleset(JSON.parse(stored));
    return { json: JSON.stringify(ruleset), rulebook: Rulebook.open(ruleset), users: 0 };
  } catch (error) {
    throw error instanceof InputError ? new Declined('unreadable', error.message) : error;
  }
}

/** The rules of the rooms in memory, by their hash: one copy for all rooms that play them, freed with the last. */
export class Rulebooks {
  private readonly open = new Map<string, Shared>();

  get size(): number {
    return this.open.size;
  }

  async acquire(hash: string, read: () => Promise<string>): Promise<Rulebook> {
    const json = this.open.get(hash)?.json ?? (await read());
    const shared = this.open.get(hash) ?? share(json);
    this.open.set(hash, shared);
    shared.users++;
    return shared.rulebook.catch((error: unknown) => {
      this.open.delete(hash);
      throw error;
    });
  }

  json(hash: string): string {
    return this.open.get(hash)!.json;
  }

  release(hash: string) {
    const shared = this.open.get(hash)!;
    if (--shared.users > 0) return;
    this.open.delete(hash);
    void shared.rulebook.then((rulebook) => rulebook.close());
  }
}
