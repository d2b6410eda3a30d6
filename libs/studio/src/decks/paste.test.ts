import { expect, test } from 'vitest';
import { handEn } from '../words/hand-en';
import { pastedRows } from './paste';

const all = ['from', 'to', 'goods', 'pays', 'bids', 'count'];
const paste = (text, columns = all) =>
  pastedRows(text, { columns, all, cities: ['Zürich', 'Bern'], say: handEn.paste });

test.each([
  '3000',
  '3,000',
  '3.000',
  "3'000",
  '3\u202f000',
  '€3,000.00',
  '3.000,00 €',
  '£ 3000',
  'CHF 3’000.-',
  '3000 crowns',
])('%s is a whole number', (cell) =>
  expect(paste(`2\t${cell}`, ['goods', 'pays']).rows).toEqual([{ goods: '2', pays: '3000' }]),
);

test.each(['3.5', '3,50', '-3', '(300)', '1.000,500', '3 or 4', '10%', 'many', '3k', '1,2,3'])(
  '%s is refused',
  (cell) => expect(() => paste(`2\t3\n2\t${cell}`, ['goods', 'pays'])).toThrow(`Row 2 has “${cell}”`),
);

test('heads in either language name the columns, and empty cells give no field', () => {
  expect(paste('Nach\tVON\tBids\r\nbern\tZu\u0308rich \t100, 200, 300, 400, 1,500\r\n\t\t\r\nBern\t\t\r\n')).toEqual({
    headed: true,
    rows: [{ to: 'Bern', from: 'Zürich', bids: '100 200 300 400 1500' }, { to: 'Bern' }],
  });
});

test('no cell is dropped in silence', () => {
  expect(() => paste('From\tTo\tWeight\nBern\tZürich\t3')).toThrow('no column “Weight”');
  expect(() => paste('1\t2', ['count'])).toThrow('past the last column');
});
