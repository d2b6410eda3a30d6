import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween } from './changes';

const applied = (before, after) =>
  ChangeSet.of(changesBetween(before, after), before.length)
    .apply(Text.of(before.split('\n')))
    .toString();

test('the changes turn any text into any other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '}', '\n', '\n', '🚚'), maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(text, text, (before, after) => void expect(applied(before, after)).toBe(after)),
    { seed: 1, numRuns: 2000 },
  );
});

test('a file in which every line differs is taken whole', () => {
  const [before, after] = ['a', 'b'].map((word) => Array.from({ length: 5000 }, (_, i) => word + i).join('\n'));
  expect(applied(before, after)).toBe(after);
});

test('they leave alone the lines between them, and the rest of a changed line', () => {
  expect(changesBetween('let a = 1\nmine\nlet b = 2\n', 'let a = 7\nmine\nlet b = 8\n')).toEqual([
    { from: 8, to: 9, insert: '7' },
    { from: 23, to: 24, insert: '8' },
  ]);
});
