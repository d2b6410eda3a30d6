import { rulesFrom } from '@roadbook/testing';
import { shippedRuleset } from '@roadbook/shipped';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { exportDeck } from '.';
import { importFiles } from './test-files';

const imported = (...tables) => importFiles(tables.map((text) => ({ name: 'deck.csv', bytes: Buffer.from(text) })));
const variant = (text, base = 'auf-achse') => rulesFrom(`variant "V" of "${base}"\n${text}`);

describe('kinds', () => {
  it('are a column of places, roads and contracts, and are declared once', async () => {
    const { text } = imported(
      'name,kinds\nKiel,"port, Capital"\nBonn,capital; city\nUlm,',
      'from,to,distance,kinds\nKiel,Bonn,3,toll\nBonn,Ulm,2,\nBonn,Kiel,3,ferry',
      'from,to,goods,count,kinds\nKiel,Ulm,2,30,deep frozen',
    );
    const { board, contracts, kinds } = await rulesFrom(text);
    expect(board.places.map(({ is }) => is)).toEqual([['port', 'Capital'], ['Capital'], undefined]);
    expect(board.roads.map(({ is }) => is)).toEqual([['toll', 'ferry'], undefined]);
    expect(contracts[0].is).toEqual(['deep frozen']);
    expect(kinds).toHaveLength(5);
  });

  it('may be declared by the game as well, which keeps its members', async () => {
    const { board } = await variant(
      `kind port: Genoa\n${imported('name,kinds\nKiel,port').text}board { road Kiel - Hamburg }`,
    );
    expect(board.places.filter(({ is }) => is).map(({ name }) => name)).toEqual(['Genoa', 'Kiel']);
  });

  it.each([
    ['contracts', 'kind "a, b": contract Hamburg; kind "=cold": contract Hamburg'],
    ['trailers', 'kind reefer; deck trailers { trailer carries 3 costs 1 sells 1 is reefer }'],
    ['events', 'kind bad: event "Customs"'],
    [
      'tiles',
      'kind stop: station; kind view: monument "Lake"; kind slow: tile "Gravel straight"; deck tiles shows 3',
      'halfway',
    ],
  ])('go out with the %s and come back', async (deck, lines, base = undefined) => {
    const ruleset = await variant(lines, base);
    const again = await variant(`replace ${imported(exportDeck(ruleset, deck)).text}`, base);
    expect(ruleset[deck].some(({ is }) => is)).toBe(true);
    expect([again[deck], again.market]).toEqual([ruleset[deck], ruleset.market]);
  });

  it('go out with the places and roads, which make the same board again', async () => {
    const lines =
      'kind port: Hamburg, road "Fréjus"; board { road "Old road" Bern - Milan: .!.; road Bern -> Warsaw: 2; road Warsaw -> Bern: 2 }';
    const ruleset = await variant(lines, 'auf-achse-tolls');
    const { text } = imported(exportDeck(ruleset, 'places'), exportDeck(ruleset, 'roads'));
    expect((await variant(`replace ${text}`, 'auf-achse-tolls')).board).toEqual(ruleset.board);
  });

  it('add no column to a game that has none', async () => {
    expect(exportDeck(await shippedRuleset('auf-achse'), 'trailers')).toMatch(/^carries,costs,sells,count\n/);
  });
});

describe('a deck of one’s own', () => {
  const head = `counter fuel max 9; counter glut for each place; kind port: Hamburg
    rule "Deal" on setup { draw 1 from "=gear"; gain 1 glut }\n`;

  it('goes out and comes in again whole, and no cell is a formula', async () => {
    const ruleset = await variant(`${head}kind weapon
      deck "=gear" shows 3 {
        4x card "=Turbo" costs 2000 and 2 fuel stays is weapon { adds -1 to dice if load > 6; forbids pass at any port if glut > 1 }
        card "Fixer" stays {
          on turn end at Bern, "Fréjus" { may pay 1 fuel { for a rival { miss 1 turn } } else { discard this card } } says "Hm."
          action "Call; in" once a game at any city costs (glut at Warsaw) money if (glut at Bern) > 1 { hold auction }
          action "Twice" 2 times a turn { gain 1 }
        }
        2x card "Spare \\"can\\"" costs 300 keep { choose { "A" { gain 6 fuel }; "B" costs 5 {} } } says "-1, really"
        card "Run" secret { on end { if glut at Warsaw >= 2 { gain 3000 } } }
        card "Blank" now {}
      }`);
    const csv = exportDeck(ruleset, '=GEAR');
    expect(
      Papa.parse(csv)
        .data.flat()
        .filter((cell) => /^[=+\-@]/.test(cell)),
    ).toEqual([]);
    expect((await variant(head + imported(csv).text)).decks).toEqual(ruleset.decks);
  });

  it('may share a table with others, and have its prices formatted as money', () => {
    const table =
      'Deck,Title,When,Price,Effect\ngear,Can,keep,"€2,000.00",gain 6 fuel\ngoals,Run,secret,,on end { gain 5 }\nGear,Map,,2 fuel,gain 1';
    expect(imported(table).text).toBe(
      'deck gear {\n  card "Can" costs 2000 keep { gain 6 fuel }\n  card "Map" costs 2 fuel now { gain 1 }\n}\n\n' +
        'deck goals {\n  card "Run" secret { on end { gain 5 } }\n}\n',
    );
  });

  it.each([
    ['gear,A,gain 1 } rule "X" on turn { win,,', 'has a #, or a brace or quote without its partner'],
    ['gear,A,gain 1,1 now {}; card B costs 1,', 'must be a price'],
    ['tiles,A,gain 1,,', 'is built in'],
    ['gear,A,gain 1,,2\ngear,B,gain 1,,3', 'shows 2 in one row and 3 in another'],
  ])('is refused for the row %s', (rows, reason) => {
    expect(() => imported(`deck,title,effects,costs,shows\n${rows}`)).toThrow(reason);
  });
});
