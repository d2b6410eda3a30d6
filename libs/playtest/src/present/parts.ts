import { el, type Child, type SvgNode } from '@roadbook/art';
import type { Finding } from '../analysis/finding';
import type { Formatter } from '../analysis/formatter';
import { gauge } from './charts';
import type { Cell, Table } from './tables';

/* The pieces of a page. It is a tree of nodes like the art, so a user's text can never become markup. */

export const heading = (level: number, text: string, kind = 'title') =>
  el(`h${Math.min(6, level)}`, { class: kind }, text);

export const aside = (text: string | undefined) => text && el('p', { class: 'aside' }, text);

export const section = (level: number, title: string, ...content: Child[]) =>
  el('section', {}, heading(level, title), content);

export const panel = (level: number, title: string, ...content: Child[]) =>
  el('div', { class: 'panel' }, heading(level, title, 'label'), content);

export const masthead = (level: number, kicker: string, title: string, line: string) =>
  el('div', { class: 'masthead' }, el('p', { class: 'kicker' }, kicker), heading(level, title, 'name'), aside(line));

const signs = {
  flaw: 'M12 5.5v8M12 18v.1',
  note: 'M12 11v7M12 6.5v.1',
  good: 'M6.5 12.5l4 4 7-8.5',
};

/** `actions` gives what can be done about one. */
export const findingList = (findings: Finding[], { words }: Formatter, actions?: (finding: Finding) => Child) =>
  el(
    'ul',
    { class: 'findings' },
    findings.map((finding) => {
      const { tone, text, evidence } = finding;
      return el(
        'li',
        { class: tone },
        el(
          'svg',
          { viewBox: '0 0 24 24', role: 'img', 'aria-label': words.tones[tone] },
          el('path', { d: signs[tone] }),
        ),
        el('div', {}, el('p', {}, text), aside(evidence), actions?.(finding)),
      );
    }),
  );

export const figureOf = ({ text, detail, starred }: Cell, { words }: Formatter): Child => [
  el('span', { class: 'figure' }, text),
  detail && [
    ' ',
    el(
      'small',
      { class: starred ? 'real' : undefined },
      detail,
      starred && el('span', { role: 'img', 'aria-label': words.changes.real }, '\u00a0★'),
    ),
  ],
];

/** One bar to a row, all on one scale. */
export function bars(
  rows: { name: string; cell: Cell; bar?: Parameters<typeof gauge>[0] }[],
  formatter: Formatter,
  limit = Infinity,
) {
  const reach = rows.flatMap(({ bar }) =>
    bar ? [Number.isFinite(bar.high) ? bar.high : bar.value, bar.fair ?? 0] : [],
  );
  const most = Math.min(limit, 1.1 * Math.max(...reach));
  return el(
    'dl',
    { class: 'bars' },
    rows.map(({ name, cell, bar }) => [
      el('dt', {}, name),
      el('dd', {}, bar && gauge(bar, most, 26)),
      el('dd', { class: 'number' }, figureOf(cell, formatter)),
    ]),
  );
}

/** It scrolls sideways where it is too wide, by keyboard too. */
export function tableOf({ title, columns, rows }: Table, formatter: Formatter): SvgNode {
  const most = rows.reduce((high, { cells }) => Math.max(high, ...cells.map((cell) => cell.gauge?.high ?? 0)), 0);
  const cellOf = (cell: Cell) =>
    el(
      'td',
      {},
      cell.gauge
        ? el('div', { class: 'gauged' }, gauge(cell.gauge, most, 16), figureOf(cell, formatter))
        : figureOf(cell, formatter),
    );
  return el(
    'div',
    { class: 'scroller', tabindex: 0, role: 'group', 'aria-label': title },
    el(
      'table',
      {},
      el(
        'thead',
        {},
        el(
          'tr',
          {},
          columns.map((column) => el('th', { scope: 'col' }, column)),
        ),
      ),
      el(
        'tbody',
        {},
        rows.map(({ name, cells }) => el('tr', {}, el('th', { scope: 'row' }, name), cells.map(cellOf))),
      ),
    ),
  );
}

export const folded = (summary: string, ...content: Child[]) => el('details', {}, el('summary', {}, summary), content);
