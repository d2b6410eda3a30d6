import { at, el, picture, type SvgNode } from '@roadbook/art';
import {
  cellSize,
  drawCar,
  drawDial,
  drawTemplate,
  drawTile,
  drawWood,
  outward,
  roadsOf,
  turned,
} from '@roadbook/art/race';
import type { RaceRuleset, Side, Tile } from '@roadbook/ruleset';
import { raceWords } from '@roadbook/words/race';
import { language } from '@roadbook/shell';
import { laid, ownFaces } from './cards';

const frame = { width: 800, height: 500 };

/** Three roads, each from a Start at the foot of the picture, and how far along its car is. */
const roads = [
  { x: 0, steps: 'NNENNN', car: 2 },
  { x: 2, steps: 'NENNEENN', car: 5 },
  { x: 4, steps: 'NNNNN', car: 1 },
];

const corner = (x: number, y: number) => ({ x: x * cellSize + 30, y: y * cellSize - 20 });

/** One of the game's tiles whose roads leave by just these sides. */
function fitting(tiles: Tile[], sides: Side[], pick: number): SvgNode | undefined {
  const kind = sides.length === 1 ? 'start_finish' : 'road';
  const fits = tiles
    .filter((tile) => tile.kind === kind)
    .flatMap((tile) => [0, 1, 2, 3].map((rotation) => ({ tile, rotation })))
    .filter(
      ({ tile, rotation }) =>
        String(
          roadsOf(tile, rotation)
            .flatMap((road) => road.sides)
            .sort(),
        ) === String([...sides].sort()),
    );
  const chosen = fits[pick % fits.length];
  return chosen && drawTile(chosen.tile, { rotation: chosen.rotation });
}

/** A corner of the table with a race under way. */
export async function raceScene(ruleset: RaceRuleset): Promise<SvgNode> {
  const { tiles, settings } = ruleset;
  const [words, own] = await Promise.all([raceWords.in(language), ownFaces(ruleset)]);
  const cells = new Map<string, { x: number; y: number; sides: Side[] }>();
  const cell = (x: number, y: number) =>
    cells.get(`${x} ${y}`) ?? cells.set(`${x} ${y}`, { x, y, sides: [] }).get(`${x} ${y}`)!;
  const cars = roads.map(({ x, steps, car }, index) => {
    let here = cell(x, 4);
    const stops = ([...steps] as Side[]).map((side) => {
      const next = cell(here.x + outward[side].x, here.y + outward[side].y);
      here.sides.push(side);
      next.sides.push(turned(side, 2));
      return (here = next);
    });
    const { x: left, y: top } = corner(stops[car - 1].x, stops[car - 1].y);
    const [before, after] = [steps[car - 1], steps[car]].map((side) => 'NES'.indexOf(side) * 90);
    return el(
      'g',
      { transform: `translate(${left + 50} ${top + 50}) rotate(${(before + after) / 2}) scale(1.1)` },
      drawCar(index + 1),
    );
  });
  const monument = tiles.find((tile) => tile.monument?.rows === 2 && tile.monument.columns === 2);
  const dial = (kind: 'gas' | 'speed', max: number, x: number, share: number) =>
    el(
      'g',
      { transform: `translate(${x} 362) scale(1.2)` },
      drawDial({ kind, max, value: Math.round(max * share), label: words[kind] }),
    );
  return picture(
    frame,
    undefined,
    drawWood(frame.width, frame.height),
    [...cells.values()]
      .filter(({ y }) => y >= 0)
      .map(({ x, y, sides }) => at(corner(x, y), fitting(tiles, sides, x * 3 + y * 5 + 2))),
    !own.length && monument && at(corner(6, 1), drawTemplate(monument, undefined, [0, 1, 2, 3])),
    cars,
    own.slice(0, 2).map((card, i) => laid(card, { x: 522 + 133 * i, y: 150 - 30 * i }, 10 * i - 5, 1.08)),
    dial('gas', settings.max_gas, 545, 0.6),
    dial('speed', settings.max_speed, 668, 0.75),
  );
}
