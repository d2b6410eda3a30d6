/* The shipped games come already learned, by `npm run learn`. Those without mechanics need so little that a page has it. */
import type { Ruleset } from '@roadbook/ruleset';
import basic from './shipped-tunings.json';
import type { Tuning } from './tuning';

const hashes = new WeakMap<Ruleset, string>();

/** The compiler and the reader of stored rules put fields in different orders. */
const inOrder = (_: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value)
        .filter(([, part]) => part !== undefined)
        .sort(([a], [b]) => (a < b ? -1 : 1))
    : value;

/** A hash (FNV-1a, twice) of all that bears on play, and the number of players. */
export function tuningKey(ruleset: Ruleset, players: number): string {
  if (!hashes.has(ruleset)) {
    const text = JSON.stringify({ ...ruleset, title: 0, changes: 0, look: 0 }, inOrder);
    let [low, high] = [0x811c9dc5, text.length];
    for (let i = 0; i < text.length; i++) {
      low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
      high = Math.imul(high ^ (low >>> 16), 0x01000193);
    }
    hashes.set(ruleset, (low >>> 0).toString(36) + (high >>> 12).toString(36));
  }
  return `${hashes.get(ruleset)}/${players}`;
}

export const basicTuning = (ruleset: Ruleset, players: number) =>
  (basic as Record<string, Tuning | undefined>)[tuningKey(ruleset, players)];
