/* The money that a column of amounts is written in: `£3000`, `3000 crowns`, or a heading such as `Pay (GBP)`. */
import type { Table } from './columns';
import { splitNumber } from './reading/numbers';

const signs = new Map(Object.entries({ '£': '£', gbp: '£', $: '$', usd: '$', '¥': '¥', chf: 'CHF' }));

/** A number, and then a word that is no known unit. */
function worded(cell: string): { amount: string; word: string } | undefined {
  const [, amount, word] = /^(.{1,40}) (\p{L}{2,30})$/u.exec(cell) ?? [];
  return amount && splitNumber(amount) && !splitNumber(cell) ? { amount, word } : undefined;
}

/** None for euros. A word counts only if every amount has it, and comes off them so that they read as numbers. */
export function takeCurrency(table: Table, column: number): { table: Table; currency?: string } {
  const amounts = table.lines.map(({ cells }) => cells[column]).filter(Boolean);
  const word = worded(amounts[0] ?? '')?.word;
  const bare = (cell: string) => (worded(cell)?.word === word ? worded(cell)!.amount : cell);
  if (word && amounts.every((cell) => bare(cell) !== cell)) {
    const lines = table.lines.map((line) => ({ ...line, cells: line.cells.map(bare) }));
    return { table: { ...table, lines }, currency: word };
  }
  const inHeading = table.headings[column]?.toLowerCase().match(/[£$¥]|\p{L}+/gu) ?? [];
  const units = [...amounts.map((cell) => splitNumber(cell)?.unit ?? ''), ...inHeading];
  return { table, currency: units.map((unit) => signs.get(unit)).find(Boolean) };
}
