/* The pictures in the rules of Halfway, drawn with the game's own art. */
import { writeFileSync } from 'node:fs';
import { at, el, picture, toSvg, type Child } from '@roadbook/art';
import { cellSize, drawCar, drawMeasure, drawTemplate, drawTile } from '@roadbook/art/race';
import type { RaceRuleset } from '@roadbook/ruleset';
import { shippedRuleset } from '@roadbook/shipped';

const cell = (x: number, y: number, ...drawing: Child[]) => at({ x: x * cellSize, y: y * cellSize }, drawing);

const caption = (x: number, y: number, text: string, fill = '#222') =>
  el(
    'text',
    { x: x * cellSize, y: y * cellSize, fill, 'font-size': 17, 'font-family': 'sans-serif', 'text-anchor': 'middle' },
    text,
  );

function write(name: string, columns: number, rows: number, ...drawing: Child[]): void {
  const box = { x: -20, y: -20, width: columns * cellSize + 40, height: rows * cellSize + 40 };
  const figure = picture(box, undefined, el('rect', { ...box, rx: 10, fill: '#f6efdf' }), drawing);
  Object.assign(figure.attributes, { width: 0.8 * box.width, height: 0.8 * box.height });
  writeFileSync(`docs/images/halfway-${name}.svg`, toSvg(figure));
}

export async function drawFigures(): Promise<void> {
  const { tiles } = (await shippedRuleset('halfway')) as RaceRuleset;
  const named = (id: string) => tiles.find((tile) => tile.id === id || tile.kind === id)!;
  const tile = (id: string, x: number, y: number, rotation = 0) => cell(x, y, drawTile(named(id), { rotation }));

  const kinds = {
    Gravel: 'Gravel straight',
    Paved: 'Paved curve',
    Highway: 'Highway fork',
    Bridge: 'Paved bridge',
    'Start/Finish': 'start_finish',
    Station: 'station',
    Monument: 'Park',
  };
  write(
    'tiles',
    8.2,
    1.25,
    Object.entries(kinds).map(([name, id], i) => [tile(id, 1.2 * i, 0), caption(1.2 * i + 0.5, 1.25, name)]),
  );

  write(
    'fitting',
    5,
    1.25,
    [tile('Paved fork', 0, 0), tile('Gravel curve', 1, 0, 1), caption(1, 1.25, 'Road meets road: it fits', '#17683a')],
    [
      tile('Paved fork', 3, 0),
      tile('Gravel straight', 4, 0),
      caption(4, 1.25, 'Road meets blank: it does not', '#b3261e'),
    ],
  );

  write(
    'ahead',
    5,
    2,
    tile('Paved straight', 0, 1, 1),
    cell(3, 0, drawTemplate(named('Lake'), undefined, [2])),
    cell(3, 1, el('g', { transform: 'rotate(90 50 50)' }, drawMeasure(3))),
  );

  const drive = ['Paved straight', 'Gravel straight', 'Paved straight', 'Highway straight'];
  write(
    'driving',
    4,
    1.45,
    drive.map((id, x) => [
      tile(id, x, 0, 1),
      x > 0 && [caption(x + 0.5, 1.25, '1 gas'), caption(x + 0.5, 1.47, `${x} speed`)],
    ]),
    el('g', { transform: 'translate(50 50) rotate(90)' }, drawCar(1)),
  );
}
