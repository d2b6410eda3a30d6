import { limits } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { smallGames } from '@roadbook/testing';
import { expect, test } from 'vitest';
import { compile } from '@roadbook/shipped/compile';
import { format, highlight } from './editor';

const small = smallGames.haulage;
const times = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');
const rule = (effects) => `${small}rule "A" on turn { ${effects} }`;
const errorsOf = ({ diagnostics }) =>
  diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);

/** `include "3"` includes "2", and so on; `of "./3"` likewise. */
const read = (path) => {
  const [, kind, left] = /^(\D*)(\d+)$/.exec(path);
  if (kind === 'file') return '';
  if (kind === 'base') return left === '1' ? small : `variant "V" of "./base${left - 1}"`;
  return left === '1' ? '' : `include "${left - 1}"`;
};

// prettier-ignore
test.each([
  ['2 MB', limits.sourceBytes, (n) => small.padEnd(n - 2, '#') + 'é'],
  ['nesting is 32', 32, (n) => rule(`pay ${'('.repeat(n)}1${')'.repeat(n)}`)],
  ['nesting is 32', 32, (n) => rule(`${'if 1 { '.repeat(n)}win${' }'.repeat(n)}`)],
  ['nesting is 32', 32, (n) => rule(`${'if 0 { win } else '.repeat(n)}{ win }`)],
  ['nesting is 32', 32, (n) => rule(`pay ${'not '.repeat(n)}money`)],
  ['nesting is 32', 32, (n) => `${small}include "${n}"`],
  ['nesting is 32', 32, (n) => `variant "V" of "./base${n}"`],
  ['too many files: the limit is 256', 256, (n) => small + times(n, (i) => `include "file${i}"`)],
  ['too long: the limit is 200', 100, (n) => rule(`pay ${Array(n).fill('money').join(' + ')}`)],
  ['spaces: the limit is 20,000', 20_000, (n) => `${small}board { road Bern - Graz: ${n - 6} }`],
  ['roads: the limit is 20,000', 20_000, (n) => `${small}board { ${times(n - 2, (i) => `road "R${i}" Bern - Graz`)} }`],
  ['cards: the limit is 5,000', 5000, (n) => `${small}deck events { ${n - 42}x event "A" now {} }`],
  ['effects: the limit is 2,000', 2000, (n) => rule(times(n, () => 'gain 1'))],
  ['rules: the limit is 2,000', 2000, (n) => small + times(n, (i) => `rule "R${i}" on turn {}`)],
  ['`pass` rules: the limit is 32', 32, (n) => small + times(n, (i) => `board { junction J${i} }; rule "R${i}" on pass at J${i} {}`)],
  ['too many actions: the limit is 100', 100, (n) => small + times(n, (i) => `action "A${i}" {}`)],
  ['too many counters: the limit is 50', 50, (n) => small + times(n, (i) => `counter c${i}`)],
  ['too many kinds: the limit is 100', 100, (n) => small + times(n, (i) => `kind k${i}: Bern`)],
  ['too many decks: the limit is 20', 20, (n) => small + times(n, (i) => `deck d${i} { card "A" now {} }`)],
  ['too many pieces: the limit is 20', 20, (n) => small + times(n, (i) => `piece p${i} starts at Bern`)],
  ['too many answers: the limit is 20', 20, (n) => rule(`choose { ${times(n, (i) => `"A${i}" {}`)} }`)],
  ['numbers: the limit is 101', 101, (n) => `${rule(`ask offer from 1 to ${n}`)}; counter offer`],
  ['The limit is 20', 20, (n) => `${small}deck gear shows ${n} { card "A" now {} }`],
  ['The limit is 1,000,000,000', 1e9, (n) => `${small}counter fuel max ${n}`],
  ['too many numbers for this board: the limit is 250,000', 41, (n) => `${small}board { ${times(1000, (i) => `junction J${i}`)} }\n${times(n, (i) => `counter c${i} for each player and place`)}`],
    ['the limit is 400', 400, (n) => `${small}deck events { event "A" now {} says "${'a'.repeat(n)}" }`],
  ['The limit is 64', 64, (n) => smallGames.race.replace('8 x 13', `${n} x 64`)],
])('%s: at the limit a game passes, and past it is refused', async (words, limit, text) => {
  const [at, past] = [await compile(text(limit), { read }), await compile(text(limit + 1), { read })];
  expect(errorsOf(at)).toEqual([]);
  expect(() => parseRuleset(at.ruleset)).not.toThrow();
  expect(errorsOf(past)).toEqual([expect.stringContaining(words)]);
});

test('a file that asks for too much work is refused at its rule', async () => {
  const { diagnostics } = await compile(rule(`${'for everyone { '.repeat(9)}gain 1${' }'.repeat(9)}`));
  expect(diagnostics).toMatchObject([{ line: 4, message: expect.stringContaining('the limit is 30,000,000') }]);
});

test('the source of all files counts together', async () => {
  const compilation = await compile(`${small}include "a"; include "b"`, { read: () => '#'.repeat(1.1e6) });
  expect(errorsOf(compilation)).toEqual([expect.stringContaining('2 MB of source in all')]);
});

test('a huge count is refused before anything is made of it', async () => {
  const huge = '9'.repeat(400);
  expect(errorsOf(await compile(`${small}board { road Bern - Graz: ${huge} }`))).toEqual([
    expect.stringContaining('20,000'),
  ]);
  expect(errorsOf(await compile(`${small}deck events { ${huge}x event "A" now {} }`))).toEqual([
    expect.stringContaining('5,000'),
  ]);
});

test('a long chain of lets is worked out, in either order', async () => {
  const chain = times(20_000, (i) => `let n${i} = n${i + 1} + 1`);
  const { ruleset } = await compile(`${rule('pay n0')}\n${chain}\nlet n20000 = 0`);
  expect(ruleset.rules[0].effects).toEqual([{ do: 'pay', amount: 20_000 }]);
});

test('past a thousand errors, the rest is not checked', async () => {
  const errors = errorsOf(await compile(small + 'oops\n'.repeat(5000)));
  expect([errors.length, errors.at(-1)]).toEqual([1001, expect.stringContaining('more than 1,000 errors')]);
});

// prettier-ignore
test.each(['{', '}', '(', '-', 'not ', 'if 1 {', 'board {', 'a', 'a ', "a'", '1', '1,000', '1.', '"', '“a', '\\', '\n', '§', 'roll ', '1+', 'else ', 'total ', 'for a ', 'may { ', '\u0301'])(
  'a flood of %j overflows no stack',
  async (piece) => {
    const flood = piece.repeat(50_000);
    for (const text of [small + flood, rule(`pay ${flood}`), `${small}board { city ${flood} }`]) {
      for (const { message } of (await compile(text)).diagnostics) expect(message.length).toBeLessThan(2100);
    }
    expect(() => [highlight(small + flood), format(small + flood)]).not.toThrow();
  },
);
