import { totalsOf, wholeWin, type Tally } from '../play/tally';
import { meanOf, shareOf, sum, type Estimate, type Series } from '../statistics/estimates';
import type { Definition } from './definition';

export interface Measure extends Definition {
  series: Series;
  estimate: Estimate;
  /** The game in which its sum was greatest. */
  game?: number;
}

/** How much more than the average seat the seats of a power's holders win, whatever they hold. */
function edgeOfSeats({ name }: Definition, tally: Tally): number {
  const total = (name: string) => sum(totalsOf(tally, name));
  const seats = Array.from(tally.botWins, (_, i) => ({
    share: total(`seat_${i + 1}`) / wholeWin / tally.totals.games,
    held: total(`${name}/seat_${i + 1}`),
  }));
  const usual = sum(seats.map(({ share }) => share)) / seats.length;
  return sum(seats.map(({ share, held }) => (share - usual) * held)) / (total(`${name}/held`) || 1);
}

function estimateOf({ unit, per, signed }: Definition, { totals, sizes }: Series, risk: number): Estimate {
  const [hits, trials] = [sum(totals), sum(sizes)];
  if (unit === 'share' && !per) return shareOf(hits, trials, risk);
  const { value, low, high } = meanOf(totals, sizes, risk);
  if (unit !== 'share') {
    // What happened in none of these games may still happen in a few.
    return signed
      ? { value, low, high }
      : { value, low: Math.max(0, low), high: hits ? high : shareOf(0, trials, risk).high };
  }
  // The occasions of one game hang together, which t allows for. The exact interval covers shares near none or all.
  const exact = shareOf(Math.max(0, Math.min(hits, trials)), trials, risk);
  return {
    value: exact.value,
    low: Math.max(0, Math.min(low, exact.low)),
    high: Math.min(1, Math.max(high, exact.high)),
  };
}

function seriesOf(definition: Definition, tally: Tally): Series {
  const { name, sum: source = name, per, parts = 1, group } = definition;
  const sizes = [...(per ? totalsOf(tally, per) : tally.games)];
  const edge = group === 'powers' ? edgeOfSeats(definition, tally) : 0;
  return { sizes, totals: Array.from(totalsOf(tally, source), (total, batch) => total / parts - edge * sizes[batch]) };
}

export function measureOf(definition: Definition, tally: Tally, risk: number): Measure {
  const series = seriesOf(definition, tally);
  const game = tally.sums.get(definition.sum ?? definition.name)?.game;
  return { ...definition, series, estimate: estimateOf(definition, series, risk), game };
}

/** A figure with no occasion in these games has no value. */
export const isMeasured = ({ name, sum = name, per, ifAny }: Definition, { sums }: Tally) =>
  per ? sums.has(per) : !ifAny || sums.has(sum);
