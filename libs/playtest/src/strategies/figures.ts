import type { Option } from '@roadbook/runtime';
import { totalsOf, wholeWin, type Tally } from '../play/tally';
import { differenceOf, shareOf, sum, type Difference, type Estimate } from '../statistics/estimates';
import type { Outcome, RestrictedPlay } from './restricted-play';

export interface HabitFigures {
  /** What it adds to a player's share of the wins. */
  effect: Difference;
  /** One that its player won. */
  game?: number;
}

export interface Strategies {
  /** The share of an ordinary player. */
  usual: number;
  options: { option: Option; always: HabitFigures; never: HabitFigures }[];
  untried: Option[];
  skill: Record<'random' | 'search', Estimate>;
}

const winsIn = (games: Pick<Tally, 'sums'>, name = 'first_bot') =>
  Array.from(totalsOf(games, name), (parts) => parts / wholeWin);

export function strategiesOf(
  { options, untried, skill }: RestrictedPlay,
  ordinary: Tally,
  wholeRisk: number,
): Strategies {
  const risk = wholeRisk / (2 * options.length + 2);
  const sizes = [...ordinary.games];
  const seats = Array.from(ordinary.botWins, (_, seat) => winsIn(ordinary, `seat_${seat + 1}`));
  const usual = sizes.map((_, batch) => sum(seats.map((wins) => wins[batch])) / seats.length);
  const luck = winsIn(ordinary).map((wins, batch) => wins - usual[batch]);

  // The same player's luck with the same seeds is a control variate: it is taken out as far as it carries over.
  function habit(outcome: Outcome): HabitFigures {
    const totals = winsIn(outcome);
    const gain = (sum(totals) - sum(usual)) / outcome.games;
    const carried = sum(luck.map((lucky, batch) => lucky * (totals[batch] - usual[batch] - gain * sizes[batch])));
    const slope = Math.max(0, Math.min(1, carried / sum(luck.map((lucky) => lucky ** 2)) || 0));
    const isSame = totals.every((wins, batch) => Math.abs(wins - usual[batch] - luck[batch]) < 1e-9);
    const expected = isSame ? totals : usual.map((wins, batch) => wins + slope * luck[batch]);
    const effect = differenceOf({ totals: expected, sizes }, { totals, sizes }, risk);
    // A player who won no game, or every one, leaves no spread to judge by.
    const exact = share(outcome);
    const low = exact.value === 1 && !isSame ? Math.min(effect.low, effect.value + exact.low - 1) : effect.low;
    const high = exact.value === 0 && !isSame ? Math.max(effect.high, effect.value + exact.high) : effect.high;
    const real = effect.real && (low > 0 || high < 0);
    return { effect: { ...effect, low, high, real }, game: outcome.sums.get('first_bot')?.game };
  }
  const share = (outcome: Outcome) => shareOf(sum(winsIn(outcome)), outcome.games, risk);

  return {
    usual: sum(usual) / ordinary.totals.games,
    options: options.map(({ option, always, never }) => ({ option, always: habit(always), never: habit(never) })),
    untried,
    skill: { random: share(skill.random), search: share(skill.search) },
  };
}
