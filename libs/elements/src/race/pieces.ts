import { el, livery } from '@roadbook/art';
import { blockBox, cellCorner, drawCar, drawTemplate, drawTile } from '@roadbook/art/race';
import type { Site } from '@roadbook/runtime';
import type { Cell } from '@roadbook/ruleset';
import { nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { keyOf, type TableModel } from './model';
import { drawing } from './parts';
import { restingPose } from './poses';

export function onCell({ course }: TableModel, cell: Cell, content: unknown) {
  const { x, y } = cellCorner(course, cell);
  return svg`<g transform="translate(${x} ${y})">${content}</g>`;
}

export function site(model: TableModel, it: Site) {
  const top = it.row + it.rows - 1;
  const built = it.built.map(([row, column]) => (top - row) * it.columns + column - it.column);
  const draw = () => drawTemplate(model.tileOf(it.tile), it, built);
  return onCell(model, { row: top, column: it.column }, drawing([it.tile, it.rows, it.columns, built.join()], draw));
}

/** Whose Start or Finish lies on each cell. */
function owners({ frame, view, course }: TableModel): Map<string, number> {
  const owned = new Map<string, number>();
  for (const event of frame.scene.log)
    if (event.type === 'started' && !event.extra) owned.set(keyOf(event), event.player);
  view.players.forEach(
    ({ finish }, i) => finish !== null && owned.set(keyOf({ row: course.rows - 1, column: finish }), i + 1),
  );
  return owned;
}

/** The tiles that others have laid since the viewer's last turn. */
function news({ frame, view, seat }: TableModel) {
  const { log } = frame.scene;
  const mine = log.findLastIndex(
    (it) => it.type === 'turn' && it.player === seat && (seat !== view.active || it.round < view.round),
  );
  return view.result
    ? []
    : log.slice(mine + 1).flatMap((it) => (it.type === 'placed' && it.player !== seat ? [it] : []));
}

/** Everything that has been laid on the table. */
export function laidTiles(model: TableModel) {
  const { view, course } = model;
  const owned = owners(model);
  const laid = view.laid.map(([row, column, tile, rotation]) => ({ row, column, tile, rotation }));
  const shadows = [...laid.map((cell) => ({ ...cell, rows: 1, columns: 1 })), ...view.sites].map((block) => {
    const { x, y, width, height } = blockBox(course, block);
    return `M${x + 4} ${y + 5}h${width}v${height}h${-width}z`;
  });
  const lay = ({ tile, rotation, ...cell }: (typeof laid)[number]) => {
    const player = owned.get(keyOf(cell));
    const draw = () => el('g', { 'data-laid': keyOf(cell) }, drawTile(model.tileOf(tile), { rotation, player }));
    return onCell(model, cell, drawing([tile, rotation, player], draw));
  };
  return svg`<path d=${shadows.join('')} opacity=".28" />
    ${repeat(view.sites, keyOf, (it) => site(model, it))}
    ${repeat(laid, keyOf, lay)}
    ${news(model).map((it) => onCell(model, it, svg`<path d="M100 76v24H76z" fill=${livery(it.player).colour} stroke="#fff" stroke-width="2" />`))}`;
}

export function cars(model: TableModel) {
  return model.view.players.map(({ car }, i) => {
    if (!car) return nothing;
    const { x, y, angle } = restingPose(model, car);
    const active = model.view.active === i + 1 && !model.view.result;
    return svg`<g class="car" data-player=${i + 1} transform="translate(${x} ${y}) rotate(${angle})">
      ${active ? svg`<circle r="43" fill="#fff" fill-opacity=".3" stroke=${livery(i + 1).colour} stroke-width="5" />` : nothing}
      <g transform="scale(1.15)">${drawing([], () => drawCar(i + 1))}</g>
    </g>`;
  });
}
