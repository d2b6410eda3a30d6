/* No file and no position can harm the core. */
import { InputError } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { rulesFrom } from '@roadbook/testing';
import { momentsOf, playMatch } from '@roadbook/testing/harness';
import { yardRules } from '@roadbook/testing/haulage-yard';
import { madeUpRules } from '@roadbook/testing/made-up-rules';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rulebook } from '../index';

const inYard = (rules) => rulesFrom(yardRules({ rules }));
const stored = async (rules) => JSON.parse(JSON.stringify(await inYard(rules)));

test('a file that asks for too much work is refused, as text and as JSON', async () => {
  const nested = (depth) => `rule "Deep" on turn { ${'for everyone { '.repeat(depth)}gain 1${' }'.repeat(depth)} }`;
  await expect(inYard(nested(12))).rejects.toThrow('steps of work');
  const json = await stored(nested(1));
  for (let depth = 1; depth < 12; depth++)
    json.rules[0].effects = [{ for: { who: 'everyone' }, effects: json.rules[0].effects }];
  expect(() => parseRuleset(json)).toThrow('steps of work');
});

test('decks that draw each other are refused, with the circle', async () => {
  const decks = 'deck red { card "R" now { draw 1 from blue } }\ndeck blue { card "B" now { draw 1 from red } }';
  await expect(inYard(decks)).rejects.toThrow('red -> blue -> red');
});

test.each(['may { gain 1 }', 'pay 1 to a rival', 'drive up to 1', 'draw 2 contracts keep 1'])(
  'an end rule cannot `%s`',
  async (effect) => {
    await expect(inYard(`rule "Late" on end { ${effect} }`)).rejects.toThrow('an `end` rule cannot');
  },
);

test.each([
  ['auf-achse', 'pass at Brenner', 'gain', ''],
  ['halfway', 'stop', 'gainGas', ''],
  ['halfway', 'stop', 'gainGas', 'settings { gas_per_tile: 0 }'],
])(
  'the most effects and terms that the release took are under the limit in %s on %s, as %s %s',
  async (name, on, effect, settings) => {
    const json = await rulesFrom(`variant "Heavy" of "${name}"\n${settings}\nrule "Heavy" on ${on} { miss 1 turn }`);
    const ranks = (count) => (count < 2 ? 'rank' : { op: '+', args: [ranks(count >> 1), ranks(count - (count >> 1))] });
    json.rules = [{ ...json.rules.at(-1), effects: Array(2000).fill({ do: effect, amount: ranks(100) }) }];
    if (json.events) json.events = [];
    expect(parseRuleset(json).rules[0].effects).toHaveLength(2000);
  },
);

test.each([
  ['setting', (json) => (json.settings.tailwind = 1)],
  ['effect', (json) => (json.rules[0].effects[0].do = 'teleport')],
  ['value', (json) => (json.rules[0].effects[0].amount = 'luck')],
  ['value with arguments', (json) => (json.rules[0].effects[0].amount = { value: 'luck', who: 'me' })],
])('stored rules with an unknown %s ask for an update', async (_, change) => {
  const json = await stored('rule "Dole" on turn { gain 1 }');
  change(json);
  expect(() => parseRuleset(json)).toThrow('Update Roadbook');
});

const pathsIn = (json) =>
  Object.entries(json).flatMap(([key, part]) => [
    [key],
    ...(part && typeof part === 'object' ? pathsIn(part).map((path) => [key, ...path]) : []),
  ]);
const at = (json, path) => path.reduce((part, key) => part[key], json);

test.each(['haulage', 'race'])('a damaged position of %s with mechanics is refused, or plays', async (engine) => {
  const rulebook = await Rulebook.open(await rulesFrom(madeUpRules(engine, 1)));
  const match = playMatch(rulebook, rulebook.ruleset.settings.players.max, 'damage', ['random']);
  const positions = momentsOf([match], 2).map((game) => game.position());
  const ours = /script|counters|places|decks|cards|drawn|answers|pieces|used|atHand|stage|decision/i;
  const known = positions.flatMap((position) => pathsIn(position).map((path) => [path.at(-1), at(position, path)]));
  const junk = [undefined, null, -1, 0, 9, 2 ** 31, 1.5, 'x', '__proto__', [], {}, true];
  const outcomes = new Set();
  const damage = fc.property(
    fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.boolean())),
    ([which, where, what, plausible]) => {
      const position = structuredClone(positions[which % positions.length]);
      const paths = pathsIn(position).filter((path) => (which % 2 ? path[0] === 'script' : ours.test(path.join())));
      const path = paths[where % paths.length];
      const values = plausible ? known.flatMap(([key, value]) => (key === path.at(-1) ? [value] : [])) : junk;
      at(position, path.slice(0, -1))[path.at(-1)] = values[what % values.length];
      let game;
      try {
        game = rulebook.resume(position);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return void outcomes.add('refused');
      }
      outcomes.add('played');
      for (let step = 0; step < 6 && !game.result; step++) {
        game = game.apply(game.view(game.deciding).actions.at(what % 2 ? 0 : -1));
        game.events(1);
      }
    },
  );
  fc.assert(damage, { seed: 1, numRuns: 600, endOnFailure: true });
  expect(outcomes.size).toBe(2);
});
