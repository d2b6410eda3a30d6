import { mechanicsWords } from '@roadbook/words/mechanics';
import { describe, expect, it } from 'vitest';
import { drawBadge, drawNeutralPiece, drawOwnBack, drawOwnCard, drawPile, drawTileMarks, MapMarks } from '.';
import { chartOf } from '../haulage';
import { toSvg } from '../svg';

const named = (...names) => names.map((name) => ({ name }));
const withoutColour = (node) => toSvg(node).replace(/ (fill|stroke)="[^"]*"|<title>.*?<\/title>/g, '');

describe('marks', () => {
  it('gives each of 100 kinds a badge that differs without colour, though their names begin alike', () => {
    const kinds = named('p', 'P', ...Array.from({ length: 98 }, (_, i) => `port${i}`));
    expect(new Set(kinds.map(({ name }) => withoutColour(drawBadge({ kinds }, name)))).size).toBe(100);
  });

  it('gives each of 20 decks a back of its own, even without its name', () => {
    const decks = named(...'abcdefghijklmnopqrst');
    const backs = decks.map(({ name }) =>
      toSvg(drawOwnBack({ decks }, name, { name: String })).replace(/aria-label="."|>.<\/text>/g, ''),
    );
    expect(new Set(backs).size).toBe(20);
  });

  it('keeps hostile names as text', async () => {
    const name = '"><script>&';
    const card = {
      title: name,
      timing: 'now',
      effects: [{ do: 'gainUnit', amount: 1, unit: name }],
      is: [name],
      says: name,
    };
    const [kinds, pieces, decks] = [named(name), named(name), named(name)];
    const ruleset = { engine: 'race', kinds, pieces, decks, counters: [{ name, for: 'player' }] };
    for (const drawing of [
      drawBadge(ruleset, name),
      drawPile(ruleset, name, 3),
      drawNeutralPiece(ruleset, name),
      drawOwnBack(ruleset, name, { name: String }),
      drawOwnCard(ruleset, name, card, await mechanicsWords(ruleset, 'en'), { [name]: 2 }),
      drawTileMarks(ruleset, { ...card, roads: [] }, { preset: true }),
    ]) {
      expect(toSvg(drawing)).toContain('&quot;&gt;&lt;script&gt;&amp;');
      expect(toSvg(drawing)).not.toMatch(/<script/i);
    }
  });
});

describe('marks on a map', () => {
  const cities = ['Amsterdam', 'Bern', 'Cologne', 'Dijon'];
  const board = {
    places: cities.map((name, i) => ({ name, kind: 'city', at: { x: i % 2, y: i >> 1 }, is: ['port', 'capital'] })),
    roads: cities.map((from, i) => ({ from, to: cities[(i + 1) % 4], oneWay: false, spaces: '..', is: ['toll'] })),
  };
  const ruleset = { board, kinds: named('port', 'capital', 'toll'), counters: named('glut') };
  const spotsOf = (layer) =>
    layer.children
      .filter(({ tag }) => tag === 'g')
      .map(({ attributes }) => attributes.transform.match(/[\d.]+/g).map(Number));

  it('cover no name and no other mark', async () => {
    const chart = await chartOf(board);
    const marks = new MapMarks(chart, ruleset);
    const places = Object.fromEntries(
      [...cities, 'Bern~Cologne'].map((name) => [name, { owner: 2, counters: { glut: 7 } }]),
    );
    const spots = [marks.badges, marks.draw(places)].flatMap(spotsOf);
    expect(spots).toHaveLength(4 * 2 + 4 + 5 * 2);
    for (const [i, [x, y]] of spots.entries()) {
      const boxes = [
        ...chart.labels.map(({ box }) => box),
        ...spots.slice(0, i).map(([x, y]) => ({ x: x - 7, y: y - 7, width: 14, height: 14 })),
      ];
      expect(
        boxes.filter(
          (box) => x + 7 > box.x && x - 7 < box.x + box.width && y + 7 > box.y && y - 7 < box.y + box.height,
        ),
      ).toEqual([]);
    }
  });

  it('stay where they are when others come', async () => {
    const marks = new MapMarks(await chartOf(board), ruleset);
    const [chip] = spotsOf(marks.draw({ Bern: { counters: { glut: 1 } } }));
    expect(spotsOf(marks.draw({ Bern: { owner: 1, counters: { glut: 2 } } }))[1]).toEqual(chip);
  });
});
