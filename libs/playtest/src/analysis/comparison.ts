import { groups, isMain, type Definition } from '../measures/definition';
import { definitionsOf } from '../measures/definitions';
import { measureOf, type Measure } from '../measures/measure';
import { differenceOf, type Difference, type Estimate } from '../statistics/estimates';
import { worstFirst, type Finding } from './finding';
import { confidence, measureIn, saysNothing, type Report } from './report';
import { signed, type Unit, type Formatter } from './formatter';

export interface Side {
  label: string;
  report: Report;
}

/** One figure for each side, and its difference from the first side's where the two are alike in kind. */
export interface Row {
  name: string;
  title: string;
  definition: Definition;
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
const matters = { share: 0.02, mean: 0.02, detail: 0.05 };

/** So many details of one group get a finding. The table has the rest. */
const mostNamed = 3;

/** The part of the risk that the main figures get, so that a game with many details costs them little sharpness. */
const mainPart = 0.7;

/** With fewer games, even a large difference may well go unseen, so finding none says nothing. */
const fewestGames = 30;

/** A side's measures by name. Money that never changed hands there is nothing, and not unknown. */
function readerOf(report: Report): (name: string) => Measure | undefined {
  const rare = definitionsOf(report.plan).filter(({ ifAny, per }) => ifAny && !per);
  return (name) => {
    const definition = rare.find((it) => it.name === name);
    return measureIn(report, name) ?? (definition && measureOf(definition, report.tally, 1 - confidence));
  };
}

function rowsOf(sides: Side[], formatter: Formatter): Row[] {
  const reports = sides.map(({ report }) => report);
  const telling = reports.flatMap((report) => report.measures.filter((measure) => !saysNothing(measure, report)));
  const distinct = [...new Map(telling.map((measure) => [measure.name, measure])).values()];
  const readers = reports.map(readerOf);
  const mains = distinct.filter(isMain).length;
  const riskOf = (measure: Measure) =>
    ((1 - confidence) / Math.max(1, sides.length - 1)) *
    (isMain(measure) ? mainPart / mains : (1 - mainPart) / (distinct.length - mains));
  return groups
    .flatMap((group) => distinct.filter((measure) => measure.group === group))
    .map((definition) => {
      const measures = readers.map((read) => read(definition.name));
      const [before] = measures;
      const cells = measures.map((after, side) => {
        if (!after) return undefined;
        const cell = { estimate: after.estimate, unit: formatter.units[after.unit] };
        const alike =
          before?.unit === after.unit &&
          (isMain(after) || before.label === after.label) &&
          (after.group !== 'wins' || reports[0].teams.length === reports[side].teams.length);
        return side && alike ? { ...cell, difference: differenceOf(before.series, after.series, riskOf(after)) } : cell;
      });
      return { name: definition.name, title: formatter.measureName(definition), definition, cells };
    });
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

  const moved = rows.flatMap(({ name, title, definition, cells }) => {
    const cell = cells[side];
    if (!cell?.difference?.real) return [];
    const { estimate, unit, difference } = cell;
    const before = cells[0]!.estimate;
    const part = matters[isMain(definition) ? 'mean' : 'detail'];
    const least = unit === formatter.units.share ? matters.share : part * Math.abs(before.value);
    if (Math.abs(difference.value) < least) return [];
    const text = say.differs(title, figure(estimate, unit), label, figure(before, unit), first);
    const evidence = say.by(figure(difference, signed(unit)), range(difference, signed(unit)));
    const finding: Finding = { kind: name, tone: 'note', text, evidence, estimate: difference, measure: name };
    // Money is ranked by its amount, and the rest by how much of itself it moved.
    const scale = definition.group === 'money' ? 1 : Math.max(Math.abs(before.value), Math.abs(estimate.value));
    return { definition, finding, size: Math.abs(difference.value) / scale };
  });
  const found = moved
    .filter(({ definition, size }) => {
      const larger = moved.filter((other) => other.definition.group === definition.group && other.size > size);
      return isMain(definition) || larger.length < mostNamed;
    })
    .map(({ finding }) => finding);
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
  const rows = rowsOf(sides, formatter);
  const findings = sides.flatMap((_, side) => (side ? changesOf(sides, side, rows, formatter) : []));
  return { kind, title, sides, rows, findings: worstFirst(findings) };
}
