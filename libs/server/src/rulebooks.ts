import { Declined } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { openIfLight } from './game/light-rules';
import type { Rules, Runner } from './game/runner';

async function open(hash: string, json: string, runner: Runner): Promise<Rules> {
  const rulebook = await openIfLight(json).catch((error: unknown) => {
    throw error instanceof InputError ? new Declined('unreadable', error.message) : error;
  });
  return { hash, rulebook, tunings: [], ...(await runner.run({ hash, json, rulebook }, 'describe', null)) };
}

/** The rules of the rooms in memory, by their hash: one copy for all rooms that play them, freed with the last. */
export class Rulebooks {
  private readonly held = new Map<string, { rules: Promise<Rules>; users: number }>();

  get size(): number {
    return this.held.size;
  }

  acquire(hash: string, read: () => Promise<string>, runner: Runner): Promise<Rules> {
    const shared = this.held.get(hash) ?? { rules: read().then((json) => open(hash, json, runner)), users: 0 };
    this.held.set(hash, shared);
    shared.users++;
    return shared.rules.catch((error: unknown) => {
      if (this.held.get(hash) === shared) this.held.delete(hash);
      throw error;
    });
  }

  release(hash: string) {
    const shared = this.held.get(hash)!;
    if (--shared.users > 0) return;
    this.held.delete(hash);
    void shared.rules.then(({ rulebook }) => rulebook?.close());
  }
}
