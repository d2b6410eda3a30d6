import { expect, test } from 'vitest';
import { decode, encode } from './encoding';

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16le', false],
  ['utf-16be', true],
  ['windows-1252', false],
])('text saved as %s (mark: %s) is written back the same way', (encoding, mark) => {
  const text = 'city “Zürich” – €5 …\r\n';
  expect(decode(encode(text, { encoding, mark }))).toEqual({ text, encoding, mark });
});

test('what Windows-1252 cannot hold is written as UTF-8', () => {
  expect(decode(encode('東京', { encoding: 'windows-1252', mark: false }))).toMatchObject({
    text: '東京',
    encoding: 'utf-8',
  });
});

test.each([
  ['a;\x805', 'latin1', 'a;€5'],
  ['from,to\nBern,Café', 'latin1', 'from,to\nBern,Café'],
  ['', 'utf8', ''],
  ['é', 'utf8', 'é'],
])('the few bytes of %j in %s are enough', (saved, encoding, text) => {
  expect(decode(Buffer.from(saved, encoding)).text).toBe(text);
});

test.each(['utf8', 'latin1'])('one accent at the end of a long file in %s is read right', (encoding) => {
  expect(decode(Buffer.from(`${'Bern,Milan\n'.repeat(50_000)}Zürich`, encoding)).text.slice(-6)).toBe('Zürich');
});
