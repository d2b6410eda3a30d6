import { shippedRuleset } from '@roadbook/shipped';
import { shippedSource } from '@roadbook/shipped/sources';
import { rulesFrom } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';
import { lakes, lottery, playtest } from '../fixtures';
import { findingsOf } from './findings';
import { formatterIn } from './formatter';

const formatter = await formatterIn('en');
const findings = async (text, planOptions = {}) =>
  findingsOf(await playtest(await rulesFrom(text), planOptions), formatter);
const flaws = async (text, planOptions = {}) =>
  (await findings(text, planOptions)).filter(({ tone }) => tone === 'flaw');
const variant = (text, of = 'auf-achse') => `variant "Planted" of "${of}"\n${text}`;

describe('a planted flaw is found', () => {
  test('a bonus for the first seat', async () => {
    const [first] = await findings(variant('rule "Head start" on turn { if seat = 1 and round = 1 { gain 4000 } }'), {
      games: 1000,
    });
    expect(first).toMatchObject({ kind: 'seat', tone: 'flaw', seat: 1 });
    expect(first.text).toMatch(/^Seat 1 wins \d\d% of four-player games; fair is 25%\.$/);
    expect(first.evidence).toMatch(/^Confidence interval: \d\d% to \d\d%\.$/);
  });

  test('a handicap for the last seat', async () => {
    const found = await flaws(`${lakes}\nrule "Late" on turn { if seat = 4 { pay 300 } }`);
    expect(found.filter(({ seat, estimate }) => seat && estimate.high < 0.25)).toMatchObject([{ seat: 4 }]);
  });

  test('a contract that pays ten times too much, and no other', async () => {
    const { goods, payout, bids } = (await shippedRuleset('auf-achse')).contracts.find(
      ({ id }) => id === 'Bern -> Graz',
    );
    const card = `contract Bern -> Graz goods ${goods} pays ${10 * payout} bids ${bids.join(' ')}`;
    const found = await flaws(variant(`deck contracts { remove contract Bern -> Graz; ${card} }`), { games: 300 });
    expect(found.filter(({ kind }) => kind === 'strong')).toMatchObject([
      { card: { deck: 'contracts', id: 'Bern -> Graz' } },
    ]);
    expect(found.find(({ kind }) => kind === 'strong').evidence).toContain(
      `It pays €${(10 * payout).toLocaleString('en')}`,
    );
  });

  test('the same with several copies, between two players', async () => {
    const found = await flaws(lakes.replace('Cedar -> Alder goods 3', '$& pays 12000'), { players: 2 });
    expect(found.filter(({ kind }) => kind === 'strong')).toMatchObject([{ card: { id: 'Cedar -> Alder' } }]);
  });

  test('a card that is never played', async () => {
    const found = await flaws(`${lakes}\ndeck events { 2x event "Dud" keep { pay 900 } }`);
    expect(found).toContainEqual(
      expect.objectContaining({ kind: 'never_used', text: expect.stringMatching(/^“Dud” was never played/) }),
    );
  });

  test('a house rule that never fires, a trailer that nobody buys and a place that nobody drives to', async () => {
    const planted = `rule "Jackpot" on turn { if money > 900000 { win } }
      deck trailers { trailer carries 1 costs 900000 sells 0 }
      board { city Island at 500, 0; road Island -> Birch: 9 }`;
    expect((await findings(`${lakes}\n${planted}`)).map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        'The house rule “Jackpot” never took effect in 1,000 games.',
        '“Trailer for 1” was never bought in 1,000 games.',
        'Nobody ever drove to Island.',
      ]),
    );
  });

  test('a deck with no space to draw it on', async () => {
    expect(await flaws(lakes.replaceAll('!', '.'))).toContainEqual(expect.objectContaining({ kind: 'deck_unused' }));
  });

  test('a round limit that cuts games short', async () => {
    const found = await flaws(lakes.replace('display: 2', '$&; round_limit: 2'), { games: 100 });
    expect(found.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/of games do not finish: the limit of 2 rounds/),
    );
  });

  test('a tile that wins the race', async () => {
    const planted =
      'deck tiles { tile "Rocket" value 4 { highway N-S } }\nrule "Lift-off" on place at "Rocket" { win }';
    const found = await flaws(variant(planted, 'halfway'), { games: 200 });
    expect(found.filter(({ kind }) => kind === 'strong')).toMatchObject([{ card: { deck: 'tiles', id: 'Rocket' } }]);
  });

  test('the first seat of the race as it was published', async () => {
    expect((await findings(await shippedSource('halfway'), { games: 150, players: 6 }))[0]).toMatchObject({
      kind: 'seat',
      seat: 1,
    });
  });
});

describe('chance is not mistaken for a flaw', () => {
  test.each([30, 300])('a fair game is called unfair in at most 5 of 100 playtests of %d games', async (games) => {
    const ruleset = await rulesFrom(lottery);
    let alarms = 0;
    for (let seed = 0; seed < 200; seed++) {
      const found = findingsOf(await playtest(ruleset, { games, players: 3, seed: `fair ${seed}` }), formatter);
      if (found.some(({ kind }) => ['seat', 'strong', 'weak'].includes(kind))) alarms++;
    }
    expect(alarms).toBeLessThanOrEqual(10);
  });

  test('a few games prove nothing, and the report says so', async () => {
    const found = await findings(`${lakes}\nrule "Jackpot" on turn { if money > 900000 { win } }`, { games: 5 });
    expect(found.map(({ kind }) => kind)).toEqual(['seats_unknown', 'length']);
  });

  test('an edge of one point is real, and too small to report', async () => {
    const ruleset = await rulesFrom(`${lakes}\nrule "Coin" on turn { if seat = 2 or roll 100 <= 51 { win } }`);
    const report = await playtest(ruleset, { games: 60_000, players: 2, bots: ['random'] });
    expect(report.seats[0].share.low).toBeGreaterThan(0.5);
    expect(findingsOf(report, formatter).filter(({ kind }) => kind.startsWith('seat'))).toMatchObject([
      { kind: 'seats_even' },
    ]);
  });

  test('seats are not blamed for a bot that wins the flick', async () => {
    const kinds = (await findings(await shippedSource('halfway'), { games: 30, bots: ['greedy', 'random'] })).map(
      ({ kind }) => kind,
    );
    expect(kinds).toEqual(expect.arrayContaining(['seats_unknown', 'bot']));
    expect(kinds).not.toContain('seat');
  });
});

test('many cards with one fault make three findings', async () => {
  const rules = Array.from({ length: 12 }, (_, i) => `rule "Idle ${i}" on turn { if round = 0 { win } }`);
  const found = (await flaws([lakes, ...rules].join('\n'), { games: 200 })).filter(
    ({ card }) => card?.deck === 'rules',
  );
  expect(found).toHaveLength(3);
  expect(found[2].evidence).toMatch(/The same goes for “Idle 3”, .* “Idle 8” and 3 more\.$/);
});

test('a share near none or all is not rounded to it, and a range is rounded outward', async () => {
  expect([0, 0.0004, 0.25, 0.997, 1].map((share) => formatter.figure(share))).toEqual([
    '0%',
    '0.04%',
    '25%',
    '99.7%',
    '100%',
  ]);
  expect(formatter.range({ value: 0.4, low: 0.379, high: 0.441 })).toBe('37% to 45%');
  expect((await formatterIn('de')).range({ value: 0.25, low: 0.2449, high: 0.2551 })).toBe(
    '24,4\u00a0% bis 25,6\u00a0%',
  );
});
