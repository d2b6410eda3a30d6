import { rulesFrom } from '@roadbook/testing';
import { expect, test } from 'vitest';
import { narratorFor } from './narrator';

const nameOf = (player) => ['Ann', 'Ben', 'Cy', 'Di'][player - 1];
const narrator = async (text = '', language = 'en', base = 'auf-achse') =>
  narratorFor(
    await rulesFrom(`variant "V" of "${base}"
      counter fuel max 9; counter glut for each place; rule "Dry" forbids drive if steps > fuel\n${text}`),
    language,
  );

test.each(['en', 'de'])('every event of the script machine has a sentence of its own in %s', async (language) => {
  const { event } = await narrator('', language);
  const fields = {
    rule: 'Dry',
    counter: 'fuel',
    change: 1,
    value: 2,
    place: 'Bern',
    piece: 'Patrol',
    to: 'Bern',
    deck: 'gear',
    action: 'Go',
    label: 'Cash',
    target: null,
    count: 3,
    keep: 1,
    from: 2,
  };
  const anyones =
    'ruleFired released pieceMoved cardShown cardDiscarded deckShuffled lastRound gameEnded everyoneLost'.split(' ');
  const players =
    'usedAction accepted declined chose answered revealedAnswer claimed drewToKeep drewCard boughtCard usedCard receivedCard revealedCard'.split(
      ' ',
    );
  for (const [types, player, card] of [
    [anyones, null, 'Turbo'],
    [[...anyones, ...players], 1, null],
  ]) {
    const texts = types.map((type) => event({ type, player, card, ...fields }, nameOf));
    expect(texts.filter((text) => /undefined|null|^ | {2}|[^.]$/.test(text))).toEqual([]);
    expect(new Set(texts).size).toBe(texts.length);
  }
});

test('a counter says whose it is, and where', async () => {
  const changed = { type: 'counterChanged', player: 1, change: -3, value: 6 };
  const [haulage, race] = [await narrator(), await narrator('', 'en', 'halfway')];
  expect(haulage.event({ ...changed, counter: 'fuel' }, nameOf)).toBe('Ann’s fuel is now 6 (−3).');
  expect(haulage.event({ ...changed, counter: 'glut', place: 'Bern~Milan' }, nameOf)).toBe(
    'The glut at Bern–Milan is now 6 (−3).',
  );
  expect(race.event({ ...changed, counter: 'glut', place: '4,6' }, nameOf)).toBe(
    'The glut at row 4, column 6 is now 6 (−3).',
  );
});

test('a choice says its price and target, and a refusal its rule', async () => {
  const { action, refusal } = await narrator();
  const price = [
    { amount: 2, unit: 'fuel' },
    { amount: 50, unit: 'money' },
  ];
  expect(action({ type: 'use', label: 'Push on', price })).toBe('Push on (2 fuel and €50)');
  expect(action({ type: 'accept', price })).toBe('Pay 2 fuel and €50');
  expect(action({ type: 'choose', label: 'player 2', price: [], target: { player: 2 } }, nameOf)).toBe('Choose Ben');
  expect(refusal('forbidden', 'Dry')).toBe(
    'Dry: If the length of the drive is more than your fuel, you may not drive.',
  );
});

test('a result names a team, or nobody, and how the game ended', async () => {
  const seats = [1, 2, 3, 4].map((player) => ({ player, score: 0, team: 2 - (player % 2) }));
  const { result, ending } = await narrator('settings { players: 4..4; teams: 2 }');
  expect(result({ winners: [2, 4], seats }, nameOf)).toBe('Team 2 wins: Ben and Di!');
  expect(result({ winners: [], seats }, nameOf)).toBe('Everyone loses.');
  expect(ending({ ending: 'rule', rule: 'Time' })).toBe('“Time” ended the game.');
});

test.each([
  ['money - 100 * fuel', '€1,200'],
  ['money / 1000 + fuel', '1,200 points'],
])('a score of %s reads %s', async (score, text) => {
  expect((await narrator(`score: ${score}`)).score(1200)).toBe(text);
});
