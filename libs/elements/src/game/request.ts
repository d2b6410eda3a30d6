import { randomSeed, Rulebook, type GameRecord } from '@roadbook/runtime';
import type { Ruleset } from '@roadbook/ruleset';
import { isShipped } from '@roadbook/shipped';
import { hasRules, loadRules } from '../base/rules';
import type { RuledElement } from '../base/rules-source';
import type { LocalGame } from '../session/session';
import { named, parseSeats, seatsFor } from './seats';

/** As much of `<roadbook-game>` as a game at this screen reads. */
export interface GameElement extends RuledElement {
  seats?: string | null;
  names?: string | readonly string[] | null;
  seed?: string | null;
  save?: string | null;
  src?: string | null;
  record?: GameRecord | string;
}

/** What an element's attributes ask for. */
export interface GameRequest {
  setup: string;
  ruleset?: Ruleset;
  seats?: ReturnType<typeof seatsFor>;
  seed?: string;
  start(): Promise<LocalGame>;
}

const records = () => import('../session/records');

/** A short stand-in for any JSON (FNV-1a). */
export function fingerprint(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(value)) hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(36);
}

export async function requestOf(element: GameElement, signal: AbortSignal): Promise<GameRequest | undefined> {
  const { record, src, rules, set, words } = element;
  if (record) return { setup: fingerprint(record), start: async () => (await records()).localGameOf(record) };
  if (src) return { setup: fingerprint(src), start: async () => (await records()).localGameAt(src, element, signal) };
  if (!hasRules(element)) return undefined;
  const given = parseSeats(element.seats ?? '', words);
  const ruleset = await loadRules(element, signal);
  const seats = seatsFor(ruleset, given, words);
  const seed = String(element.seed ?? '');
  // A shipped game goes by its name, so that a game under way outlives a correction of its file.
  const identity = !element.ruleset && rules && isShipped(rules) ? [rules, set ?? ''] : ruleset;
  return {
    setup: fingerprint([identity, seats, seed]),
    ruleset,
    seats,
    seed,
    start: async () => ({
      game: (await Rulebook.open(ruleset)).start({ players: seats.length, seed: seed || randomSeed() }),
      players: named(seats.map((bot) => ({ bot: bot ?? undefined }))),
    }),
  };
}

/** Plays a saved record again, by the rules that it carries. If they equal these, the page is spared the schemas. */
export async function replayed(record: GameRecord, ruleset?: Ruleset): Promise<LocalGame> {
  if (ruleset && record.format === 1 && JSON.stringify(record.ruleset) === JSON.stringify(ruleset)) {
    const rulebook = await Rulebook.open(ruleset);
    try {
      const players = named(record.players);
      return { game: rulebook.replay({ ...record, players: players.length }), players };
    } catch {
      // The full check says what is wrong.
      rulebook.close();
    }
  }
  return (await records()).localGameOf(record);
}
