import { playOut, Rulebook } from '@roadbook/runtime';
import { textsOf } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { shippedNamesOf } from '@roadbook/shipped/names';
import { rulesFrom } from '@roadbook/testing';
import { released } from '@roadbook/testing/release';
import { describe, expect, test } from 'vitest';
import { haulageWords } from '../haulage';
import { narratorFor } from '../narrator';
import { rulesOfPlay } from '../play';
import { ruleWords } from '../rules';
import { notesOf } from './notes';

const variant = (text) => rulesFrom(`variant "Mine" of "auf-achse"\n${text}`);

/** The rules of play, and the log of a bots' game. */
async function allSaid(ruleset, language) {
  const [rulebook, narrator] = await Promise.all([Rulebook.open(ruleset), narratorFor(ruleset, language)]);
  const { actions } = playOut(rulebook, { bots: ['greedy', 'greedy'], seed: 'look', record: true });
  let game = rulebook.start({ players: 2, seed: 'look' });
  const log = actions.slice(0, 250).flatMap((action) => (game = game.apply(action)).events(1));
  const chapters = await rulesOfPlay(ruleset, language);
  return [
    ...chapters.flatMap(({ heading, lines }) => [heading, ...lines.flatMap(({ name = '', text }) => [name, text])]),
    ...log.map((event) => narrator.event(event, () => 'Ann')),
  ].join('\n');
}

test.each([
  ['£', '£1,200', '−£1', '1.200 £'],
  ['R$', 'R$1,200', '−R$1', '1.200 R$'],
  ['crown/crowns', '1,200 crowns', '−1 crown', '1.200 Kronen'],
])('the currency %s', async (currency, ...amounts) => {
  const names = currency.includes('/') ? `names de { "${currency}": "Krone/Kronen" }` : '';
  const ruleset = await variant(`look { currency: "${currency}" }\n${names}`);
  const [en, de] = await Promise.all(['en', 'de'].map((language) => ruleWords(ruleset, language)));
  expect([en.money(1200), en.money(-1), de.money(1200)].map((text) => text.replace('\u00a0', ' '))).toEqual(amounts);
  for (const language of ['en', 'de']) expect(await allSaid(ruleset, language)).not.toContain('€');
});

test.each([
  ['ships', 'en', 'A ship without barges carries 6 goods.', 'After each voyage: Sail up to 1 space.'],
  ['ships', 'de', 'Ein Feld fasst 2 Frachter', 'Niemand fährt in oder durch die Sandbank oder einen Sturm.'],
  ['trains', 'en', 'A train without wagons carries 6 goods.', 'After each run: Drive up to 1 space.'],
  ['trains', 'de', 'Ein Feld fasst 2 Güterzüge', 'Ein Güterzug ohne Güterwagen fasst 6 Waren.'],
])('%s in %s leave no truck', async (theme, language, ...sentences) => {
  const ruleset = await variant(`look { theme: ${theme} }\nreplace deck events { event "E" now { place jam } }
    rule "R" on drive { drive up to 1 }`);
  const said = await allSaid(ruleset, language);
  for (const sentence of sentences) expect(said).toContain(sentence);
  const { events, actions, ...table } = await haulageWords.in(language, ruleset);
  const fixed = JSON.stringify(table).replace(/"\w+":/g, '');
  expect(said + fixed + actions.sell() + events.roadWorksCleared('')).not.toMatch(
    /truck|trailer|road works|jam|Lkw|Anhänger/i,
  );
});

test("what the designer and the players wrote is not a theme's or a currency's to change", async () => {
  const ruleset = await variant(`look { theme: ships; currency: £ }
    rule "Truck tax" on turn { pay 5 } says "A truck costs €5."`);
  expect(await allSaid(ruleset, 'en')).toContain('Truck tax\nWhen your turn begins: Pay £5. “A truck costs €5.”');
  const narrator = await narratorFor(ruleset, 'de');
  for (const name of ['Lkw', 'Cologne', '5\u00a0€']) {
    expect(narrator.event({ type: 'started', player: 1, space: 'Vienna~Graz~1' }, () => name)).toMatch(
      new RegExp(`^${name} .* Wien–Graz 1`),
    );
  }
});

describe('in German', () => {
  test.each(shippedGames)('$name says none of the texts that it translates', async ({ name }) => {
    const ruleset = await shippedRuleset(name);
    const [said, de] = await Promise.all([allSaid(ruleset, 'de'), shippedNamesOf(ruleset, 'de')]);
    const words = new Set(said.split(/[^\p{L}]+/u));
    expect(de.filter(([text]) => (/^\p{L}+$/u.test(text) ? words.has(text) : said.includes(text)))).toEqual([]);
    // What is left is a name that both languages share.
    const left = [...textsOf(ruleset)].filter((text) => !new Map(de).has(text) && text.includes(' '));
    expect(left.filter((text) => !/^(Auf Achse|Halfway|Don Álvaro)/.test(text))).toEqual([]);
  });

  test("a variant has its shipped base's names, and its own come first", async () => {
    const { name } = await ruleWords(await variant('names de { Vienna: Vindobona }'), 'de');
    expect(['Cologne', 'Vienna'].map((text) => name(text))).toEqual(['Köln', 'Vindobona']);
  });

  test('a game that the first release stored gets the names of today', async () => {
    const { name } = await ruleWords(parseRuleset(released('auf-achse-tolls').ruleset), 'de');
    expect(['Cologne', 'Night Boat', 'Bern'].map((text) => name(text))).toEqual(['Köln', 'Nachtfähre', 'Bern']);
  });
});

test('a place notes its fares, and the names of its other rules', async () => {
  const ruleset = await variant(`rule "Toll" on pass at Bern, Graz { pay 2 * 100 }
    rule "Bonus" on delivery at Graz { if age < 3 { gain 600 } else { gain 300 } }
    rule "Heavy" on pass at Lyon { if load > 6 { pay 100 } }
    action "Rest" at Graz { gain 1 }`);
  const note = notesOf(ruleset, await ruleWords(ruleset, 'en'));
  expect([note('Bern'), note('Graz'), note('Graz', 'delivery'), note('Lyon'), note('Paris')]).toEqual([
    ' · −€200',
    ' · −€200 · +€300/+€600 …',
    ' · +€300/+€600',
    ' · Heavy',
    '',
  ]);
});
