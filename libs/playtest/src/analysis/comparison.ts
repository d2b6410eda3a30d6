import { measures, wholeWin, type Measure } from '../play/tally';
import { differenceOf, type Difference, type Estimate } from '../statistics/estimates';
import { worstFirst, type Finding } from './finding';
import { confidence, type Report } from './report';
import type { Unit, Formatter } from './formatter';

export interface Side {
  label: string;
  report: Report;
}

/** One figure for each side, and its difference from the first side's where the two are alike in kind. */
export interface Row {
  name: string;
  title: string;
  cells: ({ estimate: Estimate; unit: Unit; difference?: Difference } | undefined)[];
}

export interface Comparison {
  kind: 'comparison' | 'sweep';
  title: string;
  sides: Side[];
  rows: Row[];
  findings: Finding[];
}

/** A real difference is a finding from this size on: points of a share, or a part of a mean. */
const matters = { share: 0.02, mean: 0.02 };

/** With fewer games, even a large difference may well go unseen, so finding none says nothing. */
const fewestGames = 30;

interface Metric {
  name: string;
  title: string;
  read(report: Report): { estimate: Estimate; unit: Unit; totals: number[] } | undefined;
  alike(a: Report, b: Report): boolean;
}

function metricsFor(sides: Side[], formatter: Formatter): Metric[] {
  const ofMeasure = (measure: Measure): Metric => ({
    name: measure.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    title: formatter.measureName(measure, sides[0].report.plan.ruleset),
    read: ({ figures, tally, plan, measures }) =>
      measure !== 'won' && !measures.includes(measure)
        ? undefined
        : {
            estimate: figures[measure],
            unit: formatter.unitOf(measure, plan.ruleset),
            totals: [...tally.measures[measure]],
          },
    alike: (a, b) => formatter.unitOf(measure, a.plan.ruleset) === formatter.unitOf(measure, b.plan.ruleset),
  });
  function ofWins(of: 'seat' | 'team'): Metric[] {
    const rivalsIn = ({ teams, plan }: Report) =>
      teams.length > 1 && (plan.ruleset.settings.teams ? 'team' : 'seat') === of ? teams : [];
    return Array.from({ length: Math.max(...sides.map(({ report }) => rivalsIn(report).length)) }, (_, i) => ({
      name: `${of}_${i + 1}`,
      title: formatter.words.changes[of](i + 1),
      read: (report) =>
        rivalsIn(report)[i] && {
          estimate: report.teams[i].share,
          unit: formatter.units.share,
          totals: Array.from(report.tally.seatWins[i], (parts) => parts / wholeWin),
        },
      alike: (a, b) => a.teams.length === b.teams.length,
    }));
  }
  const measured = measures.filter((measure) => sides.some(({ report }) => report.measures.includes(measure)));
  return [...measured.map(ofMeasure), ...ofWins('seat'), ...ofWins('team')];
}

/** A difference with its sign. */
export function signed({ places, write, bare = write }: Unit): Unit {
  const sign =
    (writer: Unit['write']): Unit['write'] =>
    (value, at) =>
      `${value < 0 ? '−' : '+'}${writer(Math.abs(value), at)}`;
  return { places, write: sign(write), bare: sign(bare) };
}

/** Cards of the same name whose holders' intervals lie wholly apart. */
function cardChanges(first: Report, other: Report) {
  // An easier game lifts the holders of every card.
  if (first.players !== other.players || Math.abs(first.fair - other.fair) > matters.share) return [];
  return other.decks.flatMap(({ name: deck, own, cards }) => {
    const before = new Map(
      first.decks.find((it) => it.name === deck && it.own === own)?.cards.map((card) => [card.id, card]),
    );
    return cards.flatMap(({ id, holderWinRate: now }) => {
      const was = before.get(id)?.holderWinRate;
      const gap = was && now ? Math.max(now.low - was.high, was.low - now.high) : 0;
      return gap > matters.share ? [{ deck, id, was: was!, now: now!, gap }] : [];
    });
  });
}

function changesOf(sides: Side[], side: number, rows: Row[], formatter: Formatter): Finding[] {
  const { words, figure, range } = formatter;
  const say = words.changes;
  const [first, label] = [sides[0], sides[side]].map(({ label }) => words.quoted(label));
  const differences = rows.flatMap(({ cells }) => cells[side]?.difference ?? []);

  const found = rows.flatMap(({ name, title, cells }): Finding[] => {
    const cell = cells[side];
    if (!cell?.difference?.real) return [];
    const { estimate, unit, difference } = cell;
    const before = cells[0]!.estimate;
    const least = unit === formatter.units.share ? matters.share : matters.mean * Math.abs(before.value);
    if (Math.abs(difference.value) < least) return [];
    const text = say.differs(title, figure(estimate, unit), label, figure(before, unit), first);
    const evidence = say.by(figure(difference, signed(unit)), range(difference, signed(unit)));
    return [{ kind: name, tone: 'note', text, evidence, estimate: difference }];
  });
  const cards = cardChanges(sides[0].report, sides[side].report).sort((a, b) => b.gap - a.gap);
  for (const { deck, id, was, now } of cards.slice(0, 3)) {
    const text = say.differs(say.holder(words.quoted(id)), figure(now), label, figure(was), first);
    const evidence = [now, was].map((rate) => words.interval(range(rate))).join(' ');
    found.push({ kind: 'holder_wins', tone: 'note', text, evidence, estimate: now, card: { deck, id } });
  }
  if (found.length) return found;

  if (sides[0].report.games < fewestGames)
    return [{ kind: 'too_few_games', tone: 'note', text: say.tooFew(label, first), evidence: '' }];
  if (differences.some(({ real }) => real))
    return [{ kind: 'slight', tone: 'good', text: say.slight(label, first), evidence: '' }];
  const identical = differences.every(({ low, high }) => low === 0 && high === 0);
  return [
    { kind: 'no_difference', tone: 'good', text: say[identical ? 'identical' : 'none'](label, first), evidence: '' },
  ];
}

/** Measures each side against the first. All must have played the same seeds. */
export function compare(kind: Comparison['kind'], title: string, sides: Side[], formatter: Formatter): Comparison {
  const metrics = metricsFor(sides, formatter);
  const first = sides[0].report;
  const risk = (1 - confidence) / metrics.length / Math.max(1, sides.length - 1);
  const rows = metrics.map(({ name, title, read, alike }) => ({
    name,
    title,
    cells: sides.map(({ report }, side) => {
      const [before, after] = [read(first), read(report)];
      if (!after || !before || !side || !alike(first, report)) return after;
      return { ...after, difference: differenceOf(before.totals, after.totals, first.tally.games, risk) };
    }),
  }));
  const findings = sides.flatMap((_, side) => (side ? changesOf(sides, side, rows, formatter) : []));
  return { kind, title, sides, rows, findings: worstFirst(findings) };
}
