import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { rulesFrom } from '@roadbook/testing';
import { describe, expect, test } from 'vitest';
import { hasMechanics } from '@roadbook/ruleset';
import { ruleWords } from '.';
import { mechanicsWords } from './mechanics';
import { basicsOf, summarize } from './summary';

const declarations = `counter fuel starts 12 max 12; counter offer; counter storm for the table max 6
  counter glut for each place; counter tip for each contract; piece Patrol starts at Bern
  kind port: Hamburg, Genoa; kind chilled: contract Hamburg`;
const game = (text) => rulesFrom(`variant "V" of "auf-achse"\n${declarations}\n${text}`);
const plain = (text) => text.replaceAll('\u00a0', ' ');

// prettier-ignore
test.each([
  ['rule "X" on drive { lose steps fuel }',
    'After each drive: Lose 1 fuel for each space driven.',
    'Nach jeder Fahrt: Verliere 1 fuel je gefahrenem Feld.'],
  ['rule "X" on round { set storm to roll 6; lose 1 glut at Warsaw }',
    'When a round begins: Set storm to a die roll (1 to 6). Remove 1 glut from Warsaw.',
    'Wenn eine Runde beginnt: Setzt den Zähler storm auf einen Würfelwurf (1 bis 6). Entfernt 1 glut von Warschau.'],
  ['rule "X" on pass at any port { pay 100 * carrying chilled }',
    'When your drive enters any port: Pay €100 for each of your loaded chilled contracts.',
    'Wenn deine Fahrt über einen Ort der Art „port“ führt: Zahle 100 € für jeden deiner geladenen Aufträge der Art „chilled“.'],
  ['rule "X" on stop at Leipzig, Milan { for each rival { pay 100 to me }; for a rival { miss 1 turn } }',
    'When you stop at Leipzig or Milan: Each rival pays you €100. A rival of your choice misses a turn.',
    'Wenn du in Leipzig oder Mailand anhältst: Jeder Gegner zahlt dir 100 €. Ein Gegner deiner Wahl setzt einmal aus.'],
  ['rule "X" on turn { if load > 0 { for each rival { pay 100 to me } } else { lose a chilled contract } }',
    'When your turn begins: If your load is more than 0, each rival pays you €100; otherwise discard a loaded chilled contract of your choice.',
    'Wenn dein Zug beginnt: Wenn deine Ladung größer als 0 ist, zahlt dir jeder Gegner 100 €; sonst wirf einen geladenen Auftrag der Art „chilled“ deiner Wahl ab.'],
  ['rule "X" on stop { may pay 500 { draw contract } else { gain 50 } }',
    'When you stop: You may pay €500 to draw a contract; if not, gain €50.',
    'Wenn du anhältst: Du darfst 500 € zahlen, um einen Auftrag zu ziehen; wenn nicht, kassiere 50 €.'],
  ['rule "X" on turn end { if money < money of the leader / 2 { collect 200 from the leader } }',
    'When your turn ends: If your money is less than 50% of the leader’s money (rounded toward zero), collect €200 from the leader.',
    'Wenn dein Zug endet: Wenn dein Geld kleiner als 50 % des Geldes des führenden Spielers (zur Null hin gerundet) ist, kassiere vom führenden Spieler 200 €.'],
  ['rule "X" on round { for everyone if offer = most offer { pay offer money; draw contract } }',
    'When a round begins: Each player whose offer is the highest (ties count) pays their offer in money and draws a contract.',
    'Wenn eine Runde beginnt: Jeder Spieler, dessen offer-Wert am höchsten ist (Gleichstand zählt), zahlt seinen offer-Wert in € und zieht einen Auftrag.'],
  ['rule "X" on stop { for a rival if away from me = 0 { push up to 30 } }',
    'When you stop: Choose a rival who is on the same spot as you: push their truck up to 20 spaces.',
    'Wenn du anhältst: Wähle einen Gegner, der auf demselben Feld wie du ist: schiebe seinen Lkw bis zu 20 Felder weit.'],
  ['action "X" at any city costs 200 if fuel < 12 { gain 6 fuel } says "Fill up."',
    'Once a turn, at any city, if your fuel is less than 12: Pay €200 to gain 6 fuel. “Fill up.”',
    'Einmal je Zug, in einer Stadt, wenn dein fuel-Wert kleiner als 12 ist: Zahle 200 €, um 6 fuel zu erhalten. „Fill up.“'],
  ['action "X" 2 times a game { for a city if not owned { claim } }',
    'Twice a game: Claim a city of your choice that has no owner.',
    'Zweimal im Spiel: Nimm eine Stadt deiner Wahl, die niemandem gehört, in Besitz.'],
  ['rule "X" forbids pass at "Fréjus" if storm >= 5',
    'You may not enter Fréjus if storm is at least 5.',
    'Du darfst nicht über Fréjus fahren, wenn storm mindestens 5 ist.'],
  ['rule "X" forbids auction at Bern',
    'You may not hold an auction after an exact stop at Bern.',
    'Du darfst nach einem genauen Halt in Bern keinen Auftrag versteigern.'],
  ['rule "X" adds payout / 10 to payout if port',
    'If this place is a port, add 10% of the payout (rounded down) to the payout of a contract that you deliver.',
    'Wenn dieser Ort von der Art „port“ ist, erhöhe den Frachtlohn deiner Lieferung um 10 % des Frachtlohns (abgerundet).'],
  ['rule "X" adds -2 to die_sides if load > 6',
    'If your load is more than 6, subtract 2 from the sides of your dice.',
    'Wenn deine Ladung größer als 6 ist, senke die Seitenzahl deiner Würfel um 2.'],
  ['rule "X" adds -fuel * 300 to payout',
    'Subtract €300 × your fuel from the payout of a contract that you deliver.',
    'Senke den Frachtlohn deiner Lieferung um 300 € × dein fuel-Wert.'],
  ['rule "X" on delivery { gain payout + -100 * age; gain -fuel * -2 offer }',
    'When you deliver a contract: Gain the payout − (€100 for each round since loading). Gain offer equal to your fuel × 2.',
    'Wenn du einen Auftrag ablieferst: Kassiere den Frachtlohn − (100 € je Runde seit dem Laden). Erhalte so viel offer wie dein fuel-Wert × 2.'],
  ['rule "X" on stop { if owned and not mine { may pay 5 { claim } } else { gain 1 fuel; gain 2 offer } }',
    'When you stop: If this place belongs to another player, you may pay €5 to claim this place; otherwise gain 1 fuel and 2 offer.',
    'Wenn du anhältst: Wenn dieser Ort einem anderen Spieler gehört, darfst du 5 € zahlen, um diesen Ort in Besitz zu nehmen; sonst erhalte 1 fuel und 2 offer.'],
  ['rule "X" on roll { if die 1 = die 2 { if seat = seat of the last { win } } else { pay 1 } }',
    'When you have rolled: If die 1 equals die 2, (if you are the player in last place, win the game); otherwise pay €1.',
    'Wenn du gewürfelt hast: Wenn Würfel 1 so hoch wie Würfel 2 ist, (wenn du der letztplatzierte Spieler bist, gewinne das Spiel); sonst zahle 1 €.'],
  ['rule "X" on stop { for each rival if away from Patrol < 3 { ask offer from 0 to money } }',
    'When you stop: Each rival who is less than 3 spaces by road from Patrol names a number from 0 to their money as their offer.',
    'Wenn du anhältst: Jeder Gegner, der weniger als 3 Felder von Patrol entfernt ist, nennt als offer eine Zahl (Untergrenze: 0, Obergrenze: sein Geld).'],
  ['counter hours; deck items { card "A" now {} }; rule "X" on turn { if hours = 3 { draw 1 from items } }',
    'When your turn begins: If your number of hours is 3, draw a card from the items deck.',
    'Wenn dein Zug beginnt: Wenn dein hours-Wert genau 3 ist, ziehe eine Karte aus „items“.'],
])('%s', async (text, ...expected) => {
  const ruleset = await game(text);
  const said = async (language) => (await summarize(ruleset, language)).flatMap(({ lines }) => lines).find(({ name }) => name === 'X').text;
  expect([await said('en'), plain(await said('de'))]).toEqual(expected);
});

// prettier-ignore
test.each([
  ['may pay 500 { draw contract } else { gain 50 }', '', 'pay €500 to draw a contract?', '500 € zahlen, um einen Auftrag zu ziehen?'],
  ['may { gain 2 fuel; miss 1 turn }', '', 'gain 2 fuel and miss a turn?', '2 fuel erhalten und einmal aussetzen?'],
  ['for a rival { miss 1 turn }', '', 'choose a rival. They miss a turn.', 'wähle einen Gegner. Er setzt einmal aus.'],
  ['for each rival { may { pay 100 to me } }', '.effects.0', 'pay €100 to Ann?', 'Ann 100 € zahlen?'],
])('the question of %s', async (text, inner, ...expected) => {
  const ruleset = await game(`rule "Exchange" on stop { ${text} }`);
  const prompt = { source: 'Exchange', effect: `rules.0.effects.0${inner}`, place: null };
  const asked = async (language) => plain((await mechanicsWords(ruleset, language)).question(prompt, inner ? 'Ann' : undefined));
  expect([await asked('en'), await asked('de')]).toEqual(expected.map((question) => `Exchange: ${question}`));
});

describe('the summary', () => {
  const textOf = (chapters) => chapters.flatMap(({ lines }) => lines.map(({ text }) => text)).join(' ');

  test('has a rulebook’s order', async () => {
    const ruleset = await game(`score: money + 1000 * claims
      deck gear shows 1 { 2x card "Turbo" costs 2000 stays { adds 1 to dice } }
      rule "Fee" on turn { pay 1 }; action "Shop" { buy from gear; claim }`);
    const chapters = await summarize(ruleset);
    expect(chapters.map(({ heading }) => heading).join(', ')).toBe(
      'Changes from Auf Achse, Counters, Kinds, Pieces, Actions, House rules, The gear deck, Scoring, Settings',
    );
    expect(chapters[6].lines[1]).toEqual({
      name: '2 × Turbo',
      text: 'Stays face up. Costs €2,000. Add 1 to the number of dice that you roll.',
    });
    expect(textOf([chapters[7]])).toBe('Your score is your money + (€1,000 for each of your claimed places).');
  });

  test('gives a new rule once, and names it among the changes', async () => {
    const chapters = await summarize(await game('rule "Fee" on turn { pay 1 }; action "Tip" { gain 7 }'));
    expect(chapters[0].lines[0].text).toMatch(/^New or changed.*“Fee” and “Tip”/);
    expect(textOf(chapters).match(/Pay €1\.|Gain €7\./g)).toEqual(['Gain €7.', 'Pay €1.']);
  });

  test('gives the copies of a card with counters as one, and says whose counter is meant', async () => {
    const ruleset = await game(`counter ammo for each card from guns
      deck guns { 2x card "Gun" stays { action "Load" { gain 1 ammo } } }`);
    const lastLines = async (language) => (await summarize(ruleset, language)).at(-2).lines.slice(1);
    expect(await lastLines('en')).toEqual([
      { name: '2 × Gun', text: 'Stays face up. “Load”. Once a turn: Add 1 ammo to this card.' },
    ]);
    expect((await lastLines('de'))[0].text).toContain('Lege 1 ammo auf diese Karte.');
  });

  test('speaks of teams and of the ending only where they differ', async () => {
    expect(textOf(await summarize(await game('')))).not.toMatch(/team|themselves|usual/);
    const together = await game('settings { teams: 1; usual_ending: no }; rule "Won" on delivery { win }');
    expect(textOf(await summarize(together))).toMatch(/together against the game.*usual ending is off/);
    expect(textOf(await basicsOf(together, 'en'))).toMatch(/^The game ends when a rule says so.*You win together/);
  });
});

describe('what loads on use', () => {
  test.each(shippedGames.filter(({ name }) => /^(auf-achse(?!-brisk)|halfway(-balanced|-roadblocks|$))/.test(name)))(
    'is not needed by $name, whose cards read the same with it',
    async ({ name }) => {
      const ruleset = await shippedRuleset(name);
      expect(hasMechanics(ruleset)).toBe(false);
      if (ruleset.engine === 'race') return;
      const [few, all] = [await ruleWords(ruleset, 'en'), await mechanicsWords(ruleset, 'en')];
      for (const { effects } of ruleset.events) expect(few.effects(effects)).toBe(all.effects(effects));
    },
  );

  test.each(['end the game', 'gain die 1', 'if exact { gain 1 }', 'may { gain 1 }'])(
    'is needed for %s',
    async (effect) => {
      expect(
        hasMechanics(await rulesFrom(`variant "V" of "auf-achse"\ndeck events { event "E" now { ${effect} } }`)),
      ).toBe(true);
    },
  );
});
