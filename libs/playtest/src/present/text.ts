import { printable, widthOf } from '@roadbook/ruleset/terminal';
import type { Comparison } from '../analysis/comparison';
import type { Finding } from '../analysis/finding';
import { findingsOf } from '../analysis/findings';
import { confidence, type Report } from '../analysis/report';
import type { Formatter } from '../analysis/formatter';
import { adapterOf } from '../adapters';
import type { Balance } from '../balance/balance';
import { balanceFindings, balanceTables } from './balance';
import * as tables from './tables';

export interface Terminal {
  width: number;
  paint(style: 'bold' | 'dim' | 'red' | 'green' | 'cyan', text: string): string;
}

const marks = { flaw: ['red', '!'], note: ['cyan', '•'], good: ['green', '✓'] } as const;

function writerFor({ width, paint }: Terminal, formatter: Formatter) {
  const wrap = (text: string, indent: number) => {
    const lines: string[] = [];
    for (const word of printable(text).split(' ').filter(Boolean)) {
      const fits = lines.length && indent + widthOf(`${lines.at(-1)} ${word}`) <= width;
      lines.push(fits ? `${lines.pop()} ${word}` : word);
    }
    return lines.map((line) => ' '.repeat(indent) + line);
  };
  const aside = (text = '', indent = 2) => wrap(text, indent).map((line) => paint('dim', line));
  const heading = (title: string) => ['', paint('bold', printable(title))];

  const finding = (
    { tone, text, evidence, example }: Finding,
    { records }: Pick<Report, 'records'> = { records: {} },
  ) => {
    const [colour, mark] = marks[tone];
    const replay = example && records[example.name] ? formatter.words.shownBy(`${example.name}.json`) : '';
    // A finding stays on one line, so that it can be searched for.
    return [`  ${paint(colour, mark)} ${printable(text)}`, ...aside(`${evidence} ${replay}`, 4)];
  };

  function grid({ columns, rows }: tables.Table, headed = true): string[] {
    const lines = rows.map(({ name, cells }) => [
      name,
      ...cells.flatMap(({ text, detail, starred }) => [text, detail ? `(${detail})${starred ? ' *' : ''}` : '']),
    ]);
    if (headed) lines.unshift([columns[0], ...columns.slice(1).flatMap((column) => [column, ''])]);
    const widths = lines[0].map((_, column) => lines.reduce((most, line) => Math.max(most, widthOf(line[column])), 0));
    return lines.map((line, row) => {
      const padded = line.map((cell, column) => {
        const [text, padding] = [printable(cell), ' '.repeat(widths[column] - widthOf(cell))];
        if (column % 2) return `  ${padding}${text}`;
        return column ? (widths[column] ? ` ${text && paint('dim', text)}${padding}` : '') : `  ${text}${padding}`;
      });
      const whole = padded.join('').trimEnd();
      return headed && !row ? paint('dim', whole) : whole;
    });
  }

  const table = (table: tables.Table, headed = true) => [
    ...heading(table.title),
    ...grid(table, headed),
    ...aside(table.note),
  ];
  const closing = (report: Report) => [
    ...heading(formatter.words.headings.method),
    ...wrap(formatter.words.notPeople(tables.botNames(report, formatter)), 2),
    ...wrap(formatter.words.method(formatter.figure(confidence)), 2),
  ];
  return { wrap, aside, heading, finding, grid, table, closing };
}

function sparkline(bins: number[]): string {
  const most = Math.max(...bins);
  return bins.map((games) => ' ▁▂▃▄▅▆▇█'[Math.ceil((games / most) * 8)]).join('');
}

export function reportText(report: Report, formatter: Formatter, terminal: Terminal): string {
  const { words } = formatter;
  const { wrap, aside, heading, finding, grid, table, closing } = writerFor(terminal, formatter);
  const { ruleset } = report.plan;
  const wins = tables.winTables(report, formatter).flatMap((table) => grid(table, false));
  const unused = tables.unusedOf(report, formatter).map(({ title, names }) => `${title}: ${formatter.list(names, 30)}`);
  return [
    ...heading(ruleset.title).slice(1),
    ...aside(tables.playedLine(report, formatter), 0),
    ...heading(words.headings.findings),
    ...findingsOf(report, formatter).flatMap((found) => finding(found, report)),
    ...(wins.length ? [...heading(words.headings.wins), ...wins] : []),
    ...tables.strategyTables(report, formatter).flatMap((worth) => table(worth)),
    ...heading(words.headings.course),
    ...grid(tables.courseTable(report, formatter), false),
    ...tables
      .distributionsOf(report, formatter)
      .flatMap(({ title, summary, bins }) => [
        '',
        `  ${terminal.paint('cyan', sparkline(bins))}`,
        ...aside(`${title}. ${summary}`),
      ]),
    ...tables.detailTables(report, formatter).flatMap((details) => table(details, false)),
    ...tables.counterTables(report, formatter).flatMap((counters) => table(counters)),
    ...heading(words.heat.driven),
    ...(adapterOf(ruleset).heatLines?.(ruleset, report.tally.entered, words.heat.edges) ?? []),
    ...tables.placeTables(report, formatter).flatMap((places) => grid(places)),
    ...report.decks.flatMap((deck) => table(tables.deckTable(deck, report, formatter))),
    ...heading(words.headings.unused),
    ...(unused.length ? unused : [words.allUsed]).flatMap((line) => wrap(line, 2)),
    ...closing(report),
  ].join('\n');
}

export function comparisonText(comparison: Comparison, formatter: Formatter, terminal: Terminal): string {
  const { aside, heading, finding, table, closing } = writerFor(terminal, formatter);
  const { title, sides, findings } = comparison;
  return [
    ...heading(title).slice(1),
    ...heading(formatter.words.headings.findings),
    ...findings.flatMap((found) => finding(found)),
    ...table(tables.comparisonTable(comparison, formatter)),
    ...sides.flatMap(({ label, report }) => [
      ...heading(label),
      ...aside(tables.playedLine(report, formatter)),
      ...findingsOf(report, formatter).flatMap((found) => finding(found)),
    ]),
    ...closing(sides[0].report),
  ].join('\n');
}

export function balanceText(balance: Balance, formatter: Formatter, terminal: Terminal): string {
  const { heading, finding, table } = writerFor(terminal, formatter);
  return [
    ...heading(balance.request.ruleset.title).slice(1),
    ...balanceFindings(balance, formatter).flatMap((found) => finding(found)),
    ...balanceTables(balance, formatter).flatMap((figures) => table(figures)),
  ].join('\n');
}
