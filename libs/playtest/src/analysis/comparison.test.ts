import { shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { expect, test } from 'vitest';
import { lakes, playtest } from '../fixtures';
import { compare } from './comparison';
import { formatterIn, signed } from './formatter';

const formatter = await formatterIn('en');

async function compared(games, planOptions = {}) {
  const sides = [];
  for (const game of games) {
    const ruleset = typeof game === 'string' ? await rulesFrom(game) : game;
    sides.push({ label: 'ABCD'[sides.length], report: await playtest(ruleset, planOptions) });
  }
  return compare('comparison', '', sides, formatter);
}

test.each(['auf-achse', 'halfway'])('a renamed copy of %s shows no difference', async (name) => {
  const { findings } = await compared([await shippedRuleset(name), `variant "Another name" of "${name}"`], {
    games: 60,
  });
  expect(findings.map(({ text }) => text)).toEqual(['No difference: “B” plays exactly like “A”.']);
});

test('nor does a copy with its cities and cards renamed', async () => {
  const { findings } = await compared([lakes, lakes.replaceAll('Alder', 'Zelkova').replace('"Tip"', '"Bonus"')]);
  expect(findings).toMatchObject([{ kind: 'no_difference' }]);
});

test('other dice in the same game are called a difference in at most 5 of 100 comparisons', async () => {
  // The roll decides nothing, and changes every roll after it.
  const games = [await rulesFrom(lakes), await rulesFrom(`${lakes}\nrule "Idle" on turn { if roll 6 = 7 { win } }`)];
  const kinds = [];
  for (let seed = 0; seed < 120; seed++) {
    const { findings, rows } = await compared(games, { games: 60, players: 2, seed: `same ${seed}` });
    expect(rows.some(({ cells }) => cells[1].difference.value !== 0)).toBe(true);
    kinds.push(findings[0].kind);
  }
  expect(kinds.filter((kind) => kind !== 'no_difference').length).toBeLessThanOrEqual(6);
});

test('what changed is named, with its size and direction', async () => {
  const { findings } = await compared([
    lakes,
    `${lakes}\nrule "Head start" on turn { if seat = 1 and round = 1 { gain 1000 } }`,
  ]);
  const seat = findings.find(({ kind }) => kind === 'seat_1');
  expect(seat.text).toMatch(/^Wins of seat 1: \d\d% with “B”, against \d\d% with “A”\.$/);
  expect(seat.estimate.low).toBeGreaterThan(0.1);
  expect(findings.map(({ kind }) => kind)).not.toContain('hit_limit');
});

test('a card that became stronger is named', async () => {
  const { findings } = await compared([lakes, lakes.replace('Alder -> Cedar goods 3', '$& pays 12000')]);
  expect(findings).toContainEqual(
    expect.objectContaining({ kind: 'holder_wins', card: { deck: 'contracts', id: 'Alder -> Cedar' } }),
  );
});

test('a real but tiny difference is no headline', async () => {
  const { findings, rows } = await compared([lakes, lakes.replace('display: 2', '$&; starting_money: 5001')], {
    games: 200,
  });
  expect(rows.find(({ name }) => name === 'score').cells[1].difference).toMatchObject({
    value: expect.closeTo(1),
    real: true,
  });
  expect(findings).toMatchObject([{ kind: 'slight' }]);
});

test('money is not measured against rows, nor three seats against two', async () => {
  const games = [
    await rulesFrom(lakes, { players: '3..3' }),
    await rulesFrom('variant "Duel" of "halfway"', { players: '2..2' }),
  ];
  const { rows } = await compared(games, { games: 10 });
  expect(rows.filter(({ cells }) => cells[1]?.difference).map(({ name }) => name)).toEqual([
    'rounds',
    'lead_changes',
    'hit_limit',
    'ties',
    'leader_won',
    'minutes',
  ]);
});

test('a mechanism that is used less is named', async () => {
  const { findings } = await compared(
    [lakes, `${lakes}\nrule "Sweep" on turn { for a displayed contract { discard it } }`],
    { games: 200 },
  );
  expect(findings.find(({ kind }) => kind === 'contracts.discarded')).toMatchObject({
    text: expect.stringMatching(/^Public contracts that are discarded: [\d.]+% with “B”/),
    estimate: { low: expect.toSatisfy((low) => low > 0) },
  });
});

test.each([
  ['share', 0.03, 0.00004, '+0.004% to +6.000%'],
  ['rounds', -0.3, 0.004, '−0.600 to −0.004'],
  ['money', 30, 0.4, '+€0.4 to +€60'],
])('a real difference of a %s is not rounded as far as nothing', (unit, value, clearance, written) => {
  const [low, high] = [2 * value, Math.sign(value) * clearance].sort((a, b) => a - b);
  expect(formatter.range({ value, low, high, real: true }, signed(formatter.units[unit]))).toBe(written);
});
