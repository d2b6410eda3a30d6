import type { Comparison } from '../analysis/comparison';
import type { Finding } from '../analysis/finding';
import { findingsOf } from '../analysis/findings';
import { notableGames } from '../analysis/notable';
import { confidence, type CardFigures, type Report, type Winner } from '../analysis/report';
import type { Formatter } from '../analysis/formatter';
import type { Balance } from '../balance/balance';
import type { Measure } from '../measures/measure';
import { seedOf, type Plan } from '../play/plan';
import type { HistogramMeasure } from '../play/tally';
import { sum, type Estimate } from '../statistics/estimates';
import { quantile } from '../statistics/histogram';
import type { HabitFigures, Strategies } from '../strategies/figures';
import { adapterOf } from '../adapters';

/* What `--json` prints. Scripts rely on these names, so they are spelt out here and not derived from ours. */

const interval = ({ low, high }: Estimate) => [low, high];
const share = (estimate: Estimate) => ({ share: estimate.value, interval: interval(estimate) });
const winner = ({ wins, share: estimate }: Winner) => ({ wins, ...share(estimate) });

const mean = ({ estimate }: Measure) => ({ mean: estimate.value, interval: interval(estimate) });
const gamesOf = ({ series }: Measure) => sum(series.totals);

const measuresJson = (measures: Measure[]) =>
  Object.fromEntries(measures.map((measure) => [measure.name, mean(measure)]));

const findingJson = (
  { kind, tone, text, evidence, subject, measure, example, habit, estimate, seat, team, card }: Finding,
  plan: Plan,
) => ({
  kind,
  tone,
  text,
  evidence,
  subject,
  measure,
  habit,
  example: example && { name: example.name, seed: seedOf(plan, example.game) },
  ...(estimate && { value: estimate.value, interval: interval(estimate) }),
  seat,
  team,
  ...card,
});

const cardJson = (card: CardFigures) => ({
  id: card.id,
  held: card.held,
  used: card.used,
  discarded: card.discarded,
  games_used: card.gamesUsed,
  price: card.auctioned ? card.paid / card.auctioned : undefined,
  completion: card.completion && share(card.completion),
  holder_wins: card.holderWinRate && share(card.holderWinRate),
});

const habitJson = ({ effect }: HabitFigures) => ({
  difference: effect.value,
  interval: interval(effect),
  significant: effect.real,
});

const strategiesJson = ({ usual, options, untried, skill }: Strategies) => ({
  options: options.map(({ option, always, never }) => ({
    ...option,
    always: habitJson(always),
    never: habitJson(never),
  })),
  untried,
  skill: { random: share(skill.random), greedy: { share: usual }, search: share(skill.search) },
});

export function reportJson(report: Report, formatter: Formatter) {
  const { plan, tally, figures } = report;
  const distribution = (measure: HistogramMeasure) => {
    const [min, median, max] = [0, 0.5, 1].map((part) => quantile(tally.histograms[measure], part).value);
    return { ...mean(figures[measure]), min, median, max };
  };
  const decks = (ownOnes: boolean) =>
    Object.fromEntries(
      report.decks
        .filter(({ name }) => (name === 'cards') === ownOnes)
        .map(({ name, own, cards }) => [own ?? name, cards.map(cardJson)]),
    );
  return {
    title: plan.ruleset.title,
    games: report.games,
    players: report.players,
    seed: plan.seed,
    hit_limit: gamesOf(figures.hit_limit),
    ties: gamesOf(figures.ties),
    actions: tally.totals.actions,
    turns: tally.totals.turns,
    seconds: report.seconds,
    confidence,
    findings: findingsOf(report, formatter).map((finding) => findingJson(finding, plan)),
    measures: measuresJson(report.measures),
    rounds: distribution('rounds'),
    margin: distribution('margin'),
    lead_changes: distribution('lead_changes'),
    score: mean(figures.score),
    leader_won: share(figures.leader_won.estimate),
    won: share(figures.won.estimate),
    endings: report.measures
      .filter((measure) => measure.label === 'ending' && gamesOf(measure))
      .map((measure) => ({ rule: measure.subject, games: gamesOf(measure), ...share(measure.estimate) }))
      .sort((a, b) => b.games - a.games),
    seats: report.seats.map(winner),
    teams: plan.ruleset.settings.teams ? report.teams.map(winner) : undefined,
    bots: report.bots.map((bot) => ({ name: bot.name, players: bot.players, ...winner(bot) })),
    decks: decks(false),
    own_decks: decks(true),
    places: adapterOf(plan.ruleset)
      .places(plan.ruleset)
      .map((name, space) => ({ name, entered: tally.entered[space] })),
    strategies: report.strategies && strategiesJson(report.strategies),
    notable: notableGames(tally, plan).map(({ kind, game }) => ({ kind, seed: seedOf(plan, game) })),
  };
}

export const comparisonJson = ({ sides, rows, findings }: Comparison, formatter: Formatter) => ({
  confidence,
  findings: findings.map((finding) => findingJson(finding, sides[0].report.plan)),
  differences: sides.flatMap(({ label }, side) =>
    rows.flatMap(({ name, cells }) => {
      const difference = cells[side]?.difference;
      if (!difference) return [];
      return {
        label,
        measure: name,
        difference: difference.value,
        interval: interval(difference),
        significant: difference.real,
      };
    }),
  ),
  playtests: sides.map(({ label, report }) => ({ label, ...reportJson(report, formatter) })),
});

const valuesJson = (set: Record<string, string>) =>
  Object.fromEntries(Object.entries(set).map(([name, value]) => [name, /^-?\d+$/.test(value) ? Number(value) : value]));

export const balanceJson = ({ before, after, played }: Balance) => ({
  met: after.met,
  set: valuesJson(after.set),
  measures: measuresJson(after.reports[0].measures),
  own: valuesJson(before.set),
  games: played,
  checks: after.reports.map(({ players, games, plan, measures }, i) => ({
    players,
    games,
    seed: plan.seed,
    missed: after.readings[i].filter(({ met }) => !met).map(({ target }) => target.definition.name),
    measures: measuresJson(measures),
    before: measuresJson(before.reports[i].measures),
  })),
});
