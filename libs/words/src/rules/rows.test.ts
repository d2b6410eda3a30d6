import { basic, primitives, roles, slotsOf } from '@roadbook/ruleset';
import { describe, expect, test } from 'vitest';
import { languages } from '../section';
import { mechanicsWords } from './mechanics';
import { basicPhrases } from './basic-en';

const fillers = {
  N: { amount: 2 },
  M: { second: 6 },
  STEP: { third: 2 },
  VALUE: { amount: 'seat' },
  WHO: { who: 'the leader' },
  UNIT: { unit: 'fuel' },
  COUNTER: { unit: 'fuel' },
  CITY: { city: 'Bern' },
  PLACE: { place: 'Bern' },
  KIND: { kind: 'special' },
  DECK: { deck: 'gear' },
  CARD: { card: 'Turbo' },
  PIECE: { piece: 'Patrol' },
  TARGET: { who: 'the last' },
};
const argumentsOf = ({ form }) => Object.assign({}, ...slotsOf(form).map(({ slot }) => fillers[slot]));

describe.each(Object.keys(primitives).flatMap((engine) => languages.map((language) => [engine, language])))(
  '%s in %s',
  (engine, language) => {
    const table = primitives[engine];
    const wordsFor = (scope = 'player') =>
      mechanicsWords(
        { engine, counters: [{ name: 'fuel', for: scope }], kinds: [{ name: 'special', of: 'contract' }] },
        language,
      );
    const miss = { do: 'missTurns', amount: 1 };
    const expectSentences = (texts) => {
      for (const text of texts) expect(text).toMatch(/^\p{Lu}(?!.*(undefined|null|NaN|object|\|| {2}|,\.)).+\.$/u);
      expect(new Set(texts).size).toBe(texts.length);
    };
    const asEveryone = (effect) => [effect, { for: { who: 'each rival' }, effects: [effect] }];

    test.each(['player', 'table', 'place', 'playerAndPlace', 'card'])(
      'every effect and value has its own sentence, with a counter for the %s',
      async (scope) => {
        const words = await wordsFor(scope);
        const calls = Object.entries(table.effects).map(([key, row]) => ({ do: key, ...argumentsOf(row) }));
        const values = Object.entries(table.values).map(([key, row]) =>
          slotsOf(row.form).length ? { value: key, ...argumentsOf(row) } : key,
        );
        // `seat at Bern` is just the seat.
        const tests = values
          .filter(({ value }) => value !== 'at')
          .map((e) => ({ if: e, effects: [miss], otherwise: [] }));
        expectSentences([...calls, ...tests].flatMap(asEveryone).map(words.effect));
        for (const amount of values) expectSentences([words.effect({ do: 'gainUnit', unit: 'fuel', amount })]);
      },
    );

    test('every role, trigger, prohibition and modifier has its own sentence', async () => {
      const words = await wordsFor();
      const everyRole = Object.keys(roles).map((role) => (role === 'seat N' ? { seat: 2 } : role));
      expectSentences(everyRole.map((who) => words.effect({ for: { who }, effects: [miss] })));
      const triggers = Object.entries(table.triggers);
      for (const where of [{}, { at: ['Bern', 'Graz'] }, { atAny: Object.keys(table.kinds)[0] }]) {
        expectSentences(triggers.map(([on]) => words.rule({ on, ...where, effects: [{ do: 'endGame' }] })));
        const bans = triggers.filter(([, { forbidden }]) => forbidden);
        expectSentences(bans.map(([forbids]) => words.prohibition({ forbids, ...where, where: 'round' })));
      }
      expectSentences(Object.keys(table.modifiable).map((to) => words.modifier({ to, adds: 1 })));
    });
  },
);

test('the words that load with the page are those of a game without mechanics', () => {
  expect(new Set(Object.keys(basicPhrases.deeds))).toEqual(new Set(basic.effects));
  expect(new Set(Object.keys(basicPhrases.values))).toEqual(new Set(basic.values));
});
