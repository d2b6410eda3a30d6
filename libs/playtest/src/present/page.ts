import { el, toSvg, type Child, type SvgNode } from '@roadbook/art';
import { summarize } from '@roadbook/words/summary';
import type { Comparison } from '../analysis/comparison';
import type { Finding } from '../analysis/finding';
import { findingsOf } from '../analysis/findings';
import { notableGames } from '../analysis/notable';
import { confidence, type Report } from '../analysis/report';
import type { Formatter } from '../analysis/formatter';
import type { Balance } from '../balance/balance';
import { wishFor } from '../balance/cures';
import { balanceFindings, balanceTables } from './balance';
import { histogram } from './charts';
import { heatMaps } from './heat';
import { aside, bars, figureOf, findingList, folded, heading, masthead, panel, section, tableOf } from './parts';
import { reportStyles } from './styles';
import * as tables from './tables';

const grid = (...content: Child[]) => el('div', { class: 'grid' }, content);

function wins(report: Report, formatter: Formatter, level: number) {
  const panels = tables.winTables(report, formatter).map(({ title, rows }) => {
    const drawn = rows.map(({ name, cells: [cell] }) => ({ name, cell, bar: cell.gauge }));
    return panel(level + 1, title, bars(drawn, formatter, 1));
  });
  return panels.length > 0 && section(level, formatter.words.headings.wins, aside(formatter.words.fair), grid(panels));
}

function course(report: Report, formatter: Formatter, level: number) {
  const { title, rows } = tables.courseTable(report, formatter);
  const headline = (row: number) => el('p', { class: 'headline' }, figureOf(rows[row].cells[0], formatter));
  const charts = tables
    .distributionsOf(report, formatter)
    .map((distribution, row) =>
      panel(
        level + 1,
        distribution.title,
        headline(row),
        histogram(distribution, formatter),
        aside(distribution.summary),
      ),
    );
  const rest = rows.map(({ name }, row) => row >= charts.length && panel(level + 1, name, headline(row)));
  return section(level, title, grid(charts), el('div', { class: 'grid small' }, rest));
}

async function board(report: Report, formatter: Formatter, level: number) {
  const { words, figure, units } = formatter;
  const maps = (await heatMaps(report, formatter)).map(({ title, counts, picture }) => {
    const most = figure(Math.max(...counts) / report.games, units.count);
    return panel(level + 1, title, el('div', { class: 'map' }, picture), aside(words.heat.scale(most)));
  });
  const places = tables.placeTables(report, formatter).map((table) => tableOf(table, formatter));
  const content = places.length ? el('div', { class: 'atlas' }, maps, el('div', {}, places)) : grid(maps);
  return section(level, words.headings.board, content);
}

function unused(report: Report, formatter: Formatter, level: number) {
  const groups = tables.unusedOf(report, formatter).map(({ title, names }) => {
    const list = names.map((name) => el('li', {}, name));
    return [heading(level + 1, title, 'label'), el('ul', { class: 'chips' }, list)];
  });
  return section(level, formatter.words.headings.unused, groups.length ? groups : el('p', {}, formatter.words.allUsed));
}

/** `side` is the report's place in a comparison. A page that cannot replay a game has none. */
function recordLinks({ records }: Report, name: string, title: string, { words }: Formatter, side?: number): Child {
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(JSON.stringify(records[name]))}`;
  const watch = {
    'data-watch': name,
    'data-side': side,
    'data-title': title,
    'aria-label': `${words.watch}: ${title}`,
  };
  return (
    records[name] && [
      side !== undefined && el('button', watch, words.watch),
      el('a', { href, download: `${name}.json`, 'aria-label': `${words.download}: ${title}` }, words.download),
    ]
  );
}

function findings(report: Report, formatter: Formatter, level: number, side?: number, curable = false) {
  const actions = (finding: Finding) => {
    const { example, text } = finding;
    const { findCure } = formatter.words.balance;
    const cure = { 'data-cure': example?.name, 'aria-label': `${findCure}: ${text}` };
    const isCurable = curable && wishFor(finding, report);
    const links = example && recordLinks(report, example.name, text, formatter, side);
    return links && el('p', { class: 'actions' }, isCurable && el('button', cure, findCure), links);
  };
  return section(
    level,
    formatter.words.headings.findings,
    findingList(findingsOf(report, formatter), formatter, actions),
  );
}

function details(report: Report, formatter: Formatter, level: number) {
  const panels = tables
    .detailTables(report, formatter)
    .map((table) => panel(level + 1, table.title, tableOf(table, formatter), aside(table.note)));
  return section(level, formatter.words.headings.details, el('div', { class: 'grid wide' }, panels));
}

function records(report: Report, formatter: Formatter, level: number, side?: number) {
  const { words } = formatter;
  const panels = notableGames(report.tally, report.plan).flatMap(({ kind, game, measure, value }) => {
    if (!report.records[kind]) return [];
    const title = words.notable[kind];
    const figure = formatter.figure(value, formatter.units[report.figures[measure].unit]);
    return panel(
      level + 1,
      title,
      aside(`${words.game(formatter.number(game))} · ${words.measures[measure]}: ${figure}`),
      el('p', { class: 'actions' }, recordLinks(report, kind, title, formatter, side)),
    );
  });
  return panels.length > 0 && section(level, words.headings.records, grid(panels));
}

async function rules({ plan }: Report, formatter: Formatter, level: number) {
  const groups = (await summarize(plan.ruleset, formatter.language)).map(({ heading, lines }) => {
    const items = lines.map(({ name, text }) => el('li', {}, name && el('b', {}, `${name}: `), text));
    return folded(heading, el('ul', {}, items));
  });
  return section(level, formatter.words.headings.rules, groups);
}

async function body(
  report: Report,
  formatter: Formatter,
  level: number,
  side?: number,
  curable = false,
): Promise<Child> {
  const decks = [
    ...tables.counterTables(report, formatter),
    ...report.decks.map((deck) => tables.deckTable(deck, report, formatter)),
  ];
  return [
    findings(report, formatter, level, side, curable),
    wins(report, formatter, level),
    tables
      .strategyTables(report, formatter)
      .map((table) => section(level, table.title, aside(table.note), tableOf(table, formatter))),
    course(report, formatter, level),
    details(report, formatter, level),
    await board(report, formatter, level),
    decks.map((table) =>
      section(level, table.title, aside(table.note), el('div', { class: 'deck' }, tableOf(table, formatter))),
    ),
    unused(report, formatter, level),
    records(report, formatter, level, side),
    await rules(report, formatter, level),
  ];
}

function method(report: Report, formatter: Formatter, level: number) {
  const { words } = formatter;
  const paragraphs = [words.notPeople(tables.botNames(report, formatter)), words.method(formatter.figure(confidence))];
  return section(
    level,
    words.headings.method,
    paragraphs.map((text) => el('p', { class: 'prose' }, text)),
  );
}

/** `level` is that of its title. Where it is `watchable`, each record has a button with its name in `data-watch`, and a
 * flaw that a search may cure has one with its example's name in `data-cure`. */
export async function reportPage(
  report: Report,
  formatter: Formatter,
  { level = 1, watchable = false } = {},
): Promise<SvgNode> {
  return el(
    'div',
    { class: 'report' },
    masthead(level, formatter.words.report, report.plan.ruleset.title, tables.playedLine(report, formatter)),
    await body(report, formatter, level + 1, watchable ? 0 : undefined, watchable),
    method(report, formatter, level + 1),
  );
}

export async function comparisonPage(
  comparison: Comparison,
  formatter: Formatter,
  { level = 1, watchable = false } = {},
): Promise<SvgNode> {
  const { kind, title, sides, rows, findings } = comparison;
  const { words } = formatter;
  const table = tables.comparisonTable(comparison, formatter);
  const charts = tables.shownRows(rows).map(({ title, cells }, row) => {
    const drawn = sides.map(({ label }, side) => ({
      name: label,
      cell: table.rows[row].cells[side],
      bar: cells.every((cell) => !cell || cell.estimate.value >= 0) ? cells[side]?.estimate : undefined,
    }));
    return cells.some((cell) => cell?.estimate.value) && panel(level + 2, title, bars(drawn, formatter));
  });
  const reports = sides.map(async ({ label, report }, side) =>
    folded(
      label,
      aside(tables.playedLine(report, formatter)),
      await body(report, formatter, level + 2, watchable ? side : undefined),
    ),
  );
  const typical = sides.map(
    ({ label, report }, side) =>
      report.records.typical &&
      panel(
        level + 2,
        label,
        aside(words.notable.typical),
        el(
          'p',
          { class: 'actions' },
          recordLinks(report, 'typical', `${words.notable.typical}: ${label}`, formatter, watchable ? side : undefined),
        ),
      ),
  );
  const played = new Set(sides.map(({ report }) => tables.playedLine(report, formatter)));
  return el(
    'div',
    { class: 'report' },
    masthead(level, words[kind], title, [...played].join(' · ')),
    section(level + 1, words.headings.findings, findingList(findings, formatter)),
    section(level + 1, table.title, aside(table.note), el('div', { class: 'grid wide' }, charts)),
    watchable && section(level + 1, words.headings.records, grid(typical)),
    section(level + 1, words.headings.inFull, await Promise.all(reports)),
    method(sides[0].report, formatter, level + 1),
  );
}

/** `nameOf` gives a setting's or `let`'s name for people. */
export const balancePage = (balance: Balance, formatter: Formatter, nameOf: (name: string) => string): SvgNode =>
  el(
    'div',
    { class: 'report inset' },
    findingList(balanceFindings(balance, formatter, nameOf), formatter),
    balanceTables(balance, formatter).map((table) =>
      section(3, table.title, el('div', { class: 'deck' }, tableOf(table, formatter))),
    ),
  );

/** One file that needs no other, runs no script and can reach no server. */
export const htmlFile = (page: SvgNode, title: string, { language }: Formatter) => `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
${toSvg(el('title', {}, title))}
<style>body { margin: 0; }${reportStyles}</style>
</head>
<body><main>${toSvg(page, { themed: true })}</main></body>
</html>
`;
