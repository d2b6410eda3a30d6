import { parseRuleset } from '@roadbook/ruleset/schema';
import { compile } from '@roadbook/shipped/compile';
import { expect, test } from 'vitest';
import { format } from './editor';

const game = `game "Ring" plays haulage
settings { players: 2; private_contracts: 1; public_contracts: 1; display: 1 }
board { city Cologne; city Bern; road Cologne - Bern: 2 }
deck contracts { 3x contract Cologne -> Bern goods 1 pays 100 bids 1 2 3 4 5 }
`;
const lookOf = async (more) => (await compile(game + more)).ruleset.look;

test.each([
  ['', undefined],
  ['look { theme: trucks; currency: € }', undefined],
  ['look { Theme: SHIPS }', { theme: 'ships' }],
  ['look {\n  currency: £\n}', { currency: '£' }],
  ['look { currency: crowns }\nlook { currency: "ducat/ducats" }', { currency: 'ducat/ducats' }],
  ['let toll = £3000', { currency: '£' }],
  ['let toll = 3000 # or $5\nrule "$" on turn { pay toll }', undefined],
  ['let toll = $3\nlook { currency: "€" }', undefined],
  ['names de { cologne: Kölle; Cologne: "Köln" }', { names: { de: [['Cologne', 'Köln']] } }],
])('%j gives the look %j, which can be stored', async (text, look) => {
  const { ruleset, diagnostics } = await compile(game + text);
  expect(diagnostics).toEqual([]);
  expect(ruleset.look).toEqual(look);
  expect(parseRuleset(JSON.parse(JSON.stringify(ruleset)))).toEqual(ruleset);
});

test("a variant has its base's names, but for what it removes or writes again", async () => {
  const { ruleset, diagnostics } = await compile(
    'variant "V" of "./base.rules"\ndeck events { remove event "Customs" }\nnames de { Vienna: Vindobona }',
    { read: () => 'variant "Base" of "auf-achse"' },
  );
  const names = new Map(ruleset.look.names.de);
  expect(diagnostics).toEqual([]);
  expect(['Cologne', 'Vienna', 'Customs'].map((name) => names.get(name))).toEqual(['Köln', 'Vindobona', undefined]);
});

test.each([
  ['look { theme: ship }', 'error', 'The theme is trucks, ships or trains, not ship. Did you mean ships?'],
  ['look { colour: red }', 'error', 'A look has a theme or currency, not colour.'],
  ['look { currency: "" }', 'error', 'There is nothing between these quotes.'],
  [`look { currency: "${'x'.repeat(31)}" }`, 'error', 'the limit is 30 characters'],
  ['look { theme ships }', 'error', 'Expected a colon'],
  ['names fr { Bern: Berne }', 'error', 'Names can be given in en or de, not fr.'],
  [
    'names de { Colonge: Köln }',
    'warning',
    'has no name or text Colonge, so this line is never used. Did you mean Cologne?',
  ],
])('%s is reported', async (text, severity, message) => {
  expect((await compile(game + text)).diagnostics).toContainEqual(
    expect.objectContaining({ severity, line: 5, message: expect.stringContaining(message) }),
  );
});

test('a race has names, but no theme', async () => {
  const { diagnostics } = await compile('variant "V" of "halfway"\nlook { theme: ships }');
  expect(diagnostics).toMatchObject([{ message: 'Only a game that plays haulage has a theme.' }]);
});

test('tidying keeps names and signs', async () => {
  const tidy = format(`${game}LOOK{Theme:Ships;currency:£}\nNames de{Cologne:Köln}`);
  expect(tidy).toBe(`${game}look { theme: ships; currency: £ }\nnames de { Cologne: Köln }\n`);
  expect(await lookOf(tidy.slice(game.length))).toMatchObject({ theme: 'ships', currency: '£' });
});
