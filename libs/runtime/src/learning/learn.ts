/* Seeded self-play for a fixed effort, so that the result is the same on any machine. */
import { upTo } from '../codes';
import type { Rulebook } from '../rulebook';
import { tune, type Tuning } from '../tuning';
import { holdingsOf } from './holdings';
import { Practice } from './practice';
import { learnPrices } from './prices';
import { survey } from './survey';
import { learnWeights } from './weights';

/** In default thoughts of `search`. The first pass explores, and the second plays by what the first has found. */
const PASSES = [
  { survey: 3, prices: 9 },
  { survey: 3, prices: 33 },
];
const WEIGHTS = 24;
/** Fewer games say nothing about a weight, and their effort is spared. */
const FEWEST_GAMES = 400;

function learnHoldings(practice: Practice): Tuning {
  const holdings = holdingsOf(practice);
  let tuning: Tuning = {};
  for (const pass of PASSES) {
    tune(practice.binding, tuning);
    practice.allow(pass.survey);
    const seen = survey(practice, holdings, pass === PASSES[0]);
    practice.allow(pass.prices);
    tuning = learnPrices(practice, holdings, seen);
  }
  return tuning;
}

/** Takes a second or two. */
export function learn({ binding }: Pick<Rulebook, 'binding'>, players: number): Tuning {
  const practice = new Practice(binding, binding.checkPlayers(players));
  const tuning = binding.mechanics ? learnHoldings(practice) : {};
  const effort = tuning.prices ? WEIGHTS / 2 : WEIGHTS;
  tune(binding, { ...tuning });
  practice.allow((4 * effort) / FEWEST_GAMES);
  const isQuick = upTo(4).every(() => (practice.start(), practice.playUntil()));
  const weights = isQuick && learnWeights(practice, effort);
  return { ...tuning, ...(weights && { weights }) };
}
