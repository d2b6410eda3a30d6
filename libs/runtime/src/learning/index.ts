import type { Rulebook } from '../rulebook';
import { basicTuning, tuningKey } from '../shipped-tunings';
import type { Tuning } from '../tuning';
import { learn } from './learn';
import withMechanics from './shipped.json';

export { learn, tuningKey };

const MOST_KEPT = 64;
const shipped: Record<string, Tuning | undefined> = withMechanics;
const learned = new Map<string, Tuning>();

/** What the bots know of these rules without learning: a shipped game's tuning, or one that this thread has learned. */
export function knownTuning({ ruleset }: Pick<Rulebook, 'ruleset'>, players: number): Tuning | undefined {
  const key = tuningKey(ruleset, players);
  return basicTuning(ruleset, players) ?? shipped[key] ?? learned.get(key);
}

/** Learns rules that are not known, which takes a second or two. */
export function tuningOf(rulebook: Pick<Rulebook, 'binding' | 'ruleset'>, players: number): Tuning {
  const known = knownTuning(rulebook, players);
  if (known) return known;
  const tuning = learn(rulebook, players);
  if (learned.size === MOST_KEPT) learned.delete([...learned.keys()][0]);
  learned.set(tuningKey(rulebook.ruleset, players), tuning);
  return tuning;
}
