import { teamsIn, type Plan } from '../play/plan';
import type { HistogramMeasure, Tally } from '../play/tally';
import { quantile } from '../statistics/histogram';

/** Each is the first game that lies this far along that figure's range. */
const kinds = {
  typical: ['rounds', 0.5],
  shortest: ['rounds', 0],
  longest: ['rounds', 1],
  closest: ['margin', 0],
  clearest: ['margin', 1],
  wildest: ['lead_changes', 1],
} as const satisfies Record<string, [HistogramMeasure, number]>;

export type Notable = keyof typeof kinds;

export interface NotableGame {
  kind: Notable;
  game: number;
  measure: HistogramMeasure;
  value: number;
}

/** Where all play together, nobody leads. */
export const notableGames = ({ histograms }: Tally, plan: Plan): NotableGame[] =>
  Object.entries(kinds)
    .filter(([, [measure]]) => measure === 'rounds' || teamsIn(plan) > 1)
    .map(([kind, [measure, share]]) => ({
      kind: kind as Notable,
      measure,
      ...quantile(histograms[measure], share),
    }));
