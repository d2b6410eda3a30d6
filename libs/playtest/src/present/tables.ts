import type { Comparison, Row } from '../analysis/comparison';
import {
  measureIn,
  saysNothing,
  type CardFigures,
  type DeckFigures,
  type Report,
  type Winner,
} from '../analysis/report';
import { signed, type Unit, type Formatter } from '../analysis/formatter';
import { isMain, type Group } from '../measures/definition';
import type { Measure } from '../measures/measure';
import { pace } from '../play/game-observer';
import { histogramMeasures, type HistogramMeasure } from '../play/tally';
import type { Estimate } from '../statistics/estimates';
import { quantile } from '../statistics/histogram';
import type { DeckName } from '../adapter';
import { adapterOf } from '../adapters';

/* What the terminal and the page both show, in words and numbers but with no layout. */

export interface Cell {
  text: string;
  /** Its interval, or its difference from another. */
  detail?: string;
  /** A share to draw, with what would be fair. */
  gauge?: Estimate & { fair: number };
  starred?: boolean;
}

export interface Table {
  title: string;
  note?: string;
  /** The first heads the rows' names. */
  columns: string[];
  rows: { name: string; cells: Cell[] }[];
}

const blank: Cell = { text: '–' };

export const cellOf = (estimate: Estimate, formatter: Formatter, unit?: Unit): Cell => ({
  text: formatter.figure(estimate, unit),
  detail: formatter.range(estimate, unit),
});

export const botNames = ({ bots }: Report, formatter: Formatter) => formatter.list(bots.map(({ name }) => name));

export const playedLine = (report: Report, formatter: Formatter) =>
  formatter.words.played(formatter.number(report.games), report.players, botNames(report, formatter), report.plan.seed);

/** By seat or team, and by bot if they differ. None if there are no rivals. */
export function winTables({ teams, bots, plan }: Report, formatter: Formatter): Table[] {
  if (teams.length === 1) return [];
  const { headings, columns, seat, team } = formatter.words;
  const [heading, nameOf] = plan.ruleset.settings.teams ? [headings.teams, team] : [headings.seats, seat];
  const table = (title: string, winners: (Winner & { name?: string })[]): Table => ({
    title,
    columns: [columns.name, columns.wins],
    rows: winners.map(({ name, share, fair }, i) => ({
      name: name ?? nameOf(i + 1),
      cells: [{ ...cellOf(share, formatter), gauge: { ...share, fair } }],
    })),
  });
  return [table(heading, teams), ...(bots.length > 1 ? [table(headings.bots, bots)] : [])];
}

function measureTable(title: string, measures: Measure[], formatter: Formatter, note?: string): Table {
  const { columns } = formatter.words;
  const rows = measures.map((measure) => ({
    name: formatter.measureName(measure),
    cells: [cellOf(measure.estimate, formatter, formatter.units[measure.unit])],
  }));
  return { title, note, columns: [columns.name, columns.average], rows };
}

export function courseTable(report: Report, formatter: Formatter): Table {
  const shown = report.measures.filter((measure) =>
    measure.group === 'endings' ? measure.estimate.value : measure.group === 'course' && !saysNothing(measure, report),
  );
  return measureTable(formatter.words.headings.course, shown, formatter);
}

/** What a game is like for one player, and how its mechanisms are used. */
export function detailTables({ measures }: Report, formatter: Formatter): Table[] {
  const { headings, detailNotes } = formatter.words;
  const of = (group: Group) => measures.filter((measure) => measure.group === group);
  const money = of('money').sort((a, b) => b.estimate.value - a.estimate.value);
  const offers = of('actions').filter(({ label }) => label === 'offer');
  return [
    measureTable(headings.players, of('players'), formatter, detailNotes.pace(pace.turn, pace.decision)),
    measureTable(headings.money, money, formatter, detailNotes.money),
    measureTable(headings.mechanisms, [...of('mechanisms'), ...offers], formatter),
    measureTable(headings.powers, of('powers'), formatter, detailNotes.powers),
  ].filter(({ rows }) => rows.length);
}

/** What each option is worth, the most valuable first, and how much skill counts. */
export function strategyTables({ strategies, teams }: Report, formatter: Formatter): Table[] {
  if (!strategies) return [];
  const { usual, options, untried, skill } = strategies;
  const { columns, strategies: say } = formatter.words;
  const points = signed(formatter.units.share);
  const rows = options
    .toSorted((a, b) => a.never.effect.value - b.never.effect.value)
    .map(({ option, always, never }) => ({
      name: formatter.optionName(option).replace(/^./, (first) => first.toUpperCase()),
      cells: [never, always].map(({ effect }) =>
        effect.low || effect.high ? { ...cellOf(effect, formatter, points), starred: effect.real } : blank,
      ),
    }));
  const left = untried.length ? ` ${say.untried(formatter.list(untried.map(formatter.optionName), 6))}` : '';
  const cells = {
    random: cellOf(skill.random, formatter),
    greedy: { text: formatter.figure(usual) },
    search: cellOf(skill.search, formatter),
  };
  return [
    {
      title: say.worth,
      note: say.note(formatter.figure(usual)) + left,
      columns: [columns.name, say.barred, say.bound],
      rows,
    },
    {
      title: say.skillCounts,
      note: say.skillNotes[teams.length > 1 ? 'rivals' : 'together'],
      columns: [columns.name, columns.wins],
      rows: Object.entries(cells).map(([name, cell]) => ({ name, cells: [cell] })),
    },
  ];
}

/** One row for each counter. */
export function counterTables({ measures, plan }: Report, formatter: Formatter): Table[] {
  const { headings, columns, detailNotes } = formatter.words;
  const parts = ['mean', 'end', 'gained', 'spent', 'short', 'full'] as const;
  const rows = (plan.ruleset.counters ?? []).map(({ name }) => ({
    name,
    cells: parts.map((part) => {
      const measure = measureIn({ measures }, `counters.${name}.${part}`);
      return measure ? { text: formatter.figure(measure.estimate.value, formatter.units[measure.unit]) } : blank;
    }),
  }));
  const heads = [columns.name, ...parts.map((part) => columns[part])];
  return rows.length ? [{ title: headings.counters, note: detailNotes.counters, columns: heads, rows }] : [];
}

export interface Distribution {
  measure: HistogramMeasure;
  title: string;
  summary: string;
  unit: Unit;
  /** The games in each bin. The first starts at `from`, and each is `step` wide. */
  bins: number[];
  from: number;
  step: number;
}

const mostBins = 36;

export const distributionsOf = ({ tally, figures, measures }: Report, formatter: Formatter): Distribution[] =>
  histogramMeasures
    .filter((measure) => measures.some(({ name }) => name === measure))
    .map((measure) => {
      const histogram = tally.histograms[measure];
      const unit = formatter.units[figures[measure].unit];
      const [least, most, median] = [0, 1, 0.5].map((share) => quantile(histogram, share).value);
      const decade = 10 ** Math.floor(Math.log10(Math.max(1, (most - least) / mostBins)));
      const step = decade * [1, 2, 5, 10].find((factor) => (most - least) / (decade * factor) <= mostBins)!;
      const from = Math.floor(least / step) * step;
      const bins = new Array<number>(Math.floor((most - from) / step) + 1).fill(0);
      for (const [value, { count }] of histogram) bins[Math.floor((value - from) / step)] += count;
      const bare = unit.bare ?? unit.write;
      const summary = formatter.words.spread(bare(least, 0), unit.write(most, 0), bare(median, 0));
      return { measure, title: formatter.words.measures[measure], summary, unit, bins, from, step };
    });

type Column = keyof Formatter['words']['columns'];

function cardCells(
  deck: DeckName,
  card: CardFigures,
  report: Report,
  formatter: Formatter,
): Partial<Record<Column, Cell>> {
  const { games, fair } = report;
  const { held, gamesHeld, used, auctioned, paid, inUse, completion, holderWinRate: wins } = card;
  const plain = (value: number | undefined, unit?: Unit) =>
    value === undefined ? blank : { text: formatter.figure(value, unit) };
  const money = (value: number | undefined) => plain(value, formatter.units.money);
  const perGame = (count: number) => plain(count / games, formatter.units.count);
  const inPlay = plain(gamesHeld / games);
  const holderWins = wins ? { ...cellOf(wins, formatter), gauge: { ...wins, fair } } : blank;
  switch (deck) {
    case 'contracts': {
      const [pays, price] = [card.payout, auctioned ? paid / auctioned : undefined].map(money);
      return { pays, price, inPlay, completed: plain(completion?.value), holderWins };
    }
    case 'events':
    case 'cards':
      return { inPlay, played: held ? plain(inUse.value) : blank, holderWins };
    case 'trailers':
      return { costs: money(card.costs), bought: plain(inUse.value), perGame: perGame(used) };
    case 'tiles': {
      const completed = card.completed ? perGame(card.completed) : blank;
      return { drawn: perGame(held), placed: perGame(used), discarded: perGame(card.discarded), completed, holderWins };
    }
    case 'actions':
      return { used: plain(inUse.value), perGame: perGame(used) };
    case 'rules':
      return { fired: plain(inUse.value), perGame: perGame(used) };
  }
}

/** The cards whose holders win most come first. */
export function deckTable(deck: DeckFigures, report: Report, formatter: Formatter): Table {
  const { name, cards } = deck;
  const { deckNotes, columns } = formatter.words;
  const rows = cards
    .map((card) => ({ card, cells: cardCells(name, card, report, formatter) }))
    .sort((a, b) => (b.card.holderWinRate?.value ?? -1) - (a.card.holderWinRate?.value ?? -1));
  return {
    title: formatter.deckName(deck),
    note: deckNotes[name],
    columns: [columns.name, ...Object.keys(rows[0].cells).map((column) => columns[column as Column])],
    rows: rows.map(({ card, cells }) => ({ name: formatter.cardName(name, card.id), cells: Object.values(cells) })),
  };
}

/** The busiest and the quietest named places. */
export function placeTables({ plan, tally, games }: Report, formatter: Formatter): Table[] {
  const { heat } = formatter.words;
  const rows = adapterOf(plan.ruleset)
    .places(plan.ruleset)
    .map((name, space) => ({ name, visits: tally.entered[space] / games }))
    .sort((a, b) => b.visits - a.visits)
    .map(({ name, visits }) => ({ name, cells: [{ text: formatter.figure(visits, formatter.units.count) }] }));
  const few = Math.min(5, rows.length >> 1);
  if (!few) return [];
  return [
    { title: heat.busiest, columns: [heat.busiest, heat.visits], rows: rows.slice(0, few) },
    { title: heat.quietest, columns: [heat.quietest, heat.visits], rows: rows.slice(-few).reverse() },
  ];
}

/** What was never delivered, played, bought, placed, fired or driven into. */
export function unusedOf({ decks, unvisited }: Report, formatter: Formatter): { title: string; names: string[] }[] {
  const cards = decks.map((deck) => ({
    title: formatter.deckName(deck),
    names: deck.cards.filter(({ used }) => !used).map(({ id }) => formatter.cardName(deck.name, id)),
  }));
  return [...cards, { title: formatter.words.places, names: unvisited }].filter(({ names }) => names.length);
}

/** The main figures, and the details that moved. */
export const shownRows = (rows: Row[]) =>
  rows.filter(({ definition, cells }) => isMain(definition) || cells.some((cell) => cell?.difference?.real));

export const comparisonTable = ({ sides, rows }: Comparison, formatter: Formatter): Table => ({
  title: formatter.words.headings.sideBySide,
  note: formatter.words.changes.note,
  columns: [formatter.words.columns.average, ...sides.map(({ label }) => label)],
  rows: shownRows(rows).map(({ title, cells }) => ({
    name: title,
    cells: cells.map((cell) => {
      if (!cell) return blank;
      const { estimate, unit, difference } = cell;
      const detail = difference?.value
        ? formatter.figure(difference, signed({ ...unit, write: unit.bare ?? unit.write }))
        : '';
      return { text: formatter.figure(estimate, unit), detail, starred: difference?.real };
    }),
  })),
});
