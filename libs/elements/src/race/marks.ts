import { livery } from '@roadbook/art';
import {
  blockBox,
  cellCentre,
  dialColour,
  drawCar,
  drawLayout,
  drawMeasure,
  drawTile,
  freeCorners,
  roadsOf,
} from '@roadbook/art/race';
import type { Placement } from '@roadbook/runtime';
import { sides } from '@roadbook/ruleset';
import { nothing, svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { closeIcon } from '../base/icons';
import { keyOf, type TableModel } from './model';
import { drawing, icons } from './parts';
import { cars, onCell, site } from './pieces';
import { pathThrough, posesAlong, restingPose } from './poses';
import { covers, whyNotAt, type CellChoice, type Target } from './targets';

/* What is drawn over the table while a player chooses. */

const glyph = (path: string, x: number, y: number) =>
  svg`<path class="glyph" d=${path} transform="translate(${x - 12} ${y - 12})" />`;

const tag = (text: string, x: number, y: number, width: number, fill: string, ink = '#fff') =>
  svg`<rect class="tag" x=${x} y=${y} width=${width} height="32" rx="9" fill=${fill} />
    <text x=${x + width - 7} y=${y + 25} fill=${ink}>${text}</text>`;

const corner = (path: string, fill = '#fff') =>
  svg`<circle class="tag" cx="84" cy="16" r="17" fill=${fill} />${glyph(path, 84, 16)}`;

const widthOf = (text: string) => 14 + text.length * 15.5;

function badge(model: TableModel, choice: CellChoice, ways: number) {
  if (choice.type === 'lift') return corner('M12 20V5m-6 6 6-6 6 6');
  if (choice.type === 'place') {
    const text = covers(choice) ? `−${choice.penalty}` : `+${choice.score}`;
    const { y } = freeCorners(roadsOf(model.tileOf(choice.tile), choice.turn)).find(({ x }) => x < 0)!;
    const worth = tag(text, 3, y < 0 ? 3 : 65, widthOf(text), covers(choice) ? '#b3261e' : '#17683a');
    return [choice.score || choice.penalty ? worth : nothing, ways > 1 ? corner(icons.turn) : nothing];
  }
  if (choice.type !== 'drive') return nothing;
  const width = 26 + widthOf(String(Math.max(choice.gas, choice.speed)));
  const costs = (['gas', 'speed'] as const).map((tracker, i) => [
    tag(String(choice[tracker]), 50 - width / 2, 18 + i * 32, width, dialColour[tracker], '#16181d'),
    glyph(icons[tracker], 67 - width / 2, 34 + i * 32),
  ]);
  const more = ways > 1 ? 'M5 12h.5m6 0h.5m6 0h.5' : choice.finishes ? icons.flag : choice.fills ? icons.gas : '';
  return [costs, more ? corner(more) : nothing];
}

/** The tile as it would lie: its roads alone, until it is pointed at. A site shows its further pieces already. */
function ghost(model: TableModel, choice: CellChoice, whole: boolean) {
  const { tiles } = model.frame.scene.rulebook.ruleset;
  if (choice.type === 'start') {
    const start = tiles.find(({ kind }) => kind === 'start_finish')!;
    const rotation = -sides.indexOf(start.roads[0].sides[0]);
    return drawing([], () => drawTile(start, { rotation, player: model.view.deciding! }));
  }
  if (choice.type !== 'place' || (covers(choice) && !whole)) return nothing;
  const tile = model.tileOf(choice.tile);
  if (tile.monument && !choice.measuredFrom) return nothing;
  const rotation = choice.turn;
  return drawing([tile, rotation, whole], () =>
    whole ? drawTile(tile, { rotation, player: model.seat }) : drawLayout(tile, rotation),
  );
}

function lit(model: TableModel, { choice, choices }: Target) {
  const shown = choices.find((it) => it === model.shown);
  const onSite = choice.type === 'place' && model.tileOf(choice.tile).monument && !choice.measuredFrom;
  // The cost steps aside for a car.
  const crowded = choice.type === 'drive' && (shown || keyOf(choice) === keyOf(model.racer.car!));
  const kind = covers(choice) ? 'cover' : onSite ? 'piece' : choice.type;
  return onCell(
    model,
    choice,
    svg`<g class="lit ${kind} ${shown ? 'shown' : ''}">
      <rect class="glow" x="2" y="2" width="96" height="96" rx="9" />
      <g class="ghost">${ghost(model, shown ?? choice, !!shown)}</g>
      <rect class="rim" x="3" y="3" width="94" height="94" rx="8" />
      <g transform=${crowded ? 'translate(50 -18) scale(.85)' : nothing}>${badge(model, shown ?? choice, shown || kind === 'drive' ? choices.length : 1)}</g>
    </g>`,
  );
}

/** The measure lies from the open road end to the cell. */
function measure(model: TableModel, choice: Placement, solid: boolean) {
  const [from, to] = [cellCentre(model.course, choice.measuredFrom!), cellCentre(model.course, choice)];
  const cells = model.settings.look_ahead;
  const angle = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  return svg`<g class="measure" transform="translate(${to.x} ${to.y}) rotate(${angle}) translate(-50 -50)" opacity=${solid ? 1 : 0.7}>
    ${drawing([cells], () => drawMeasure(cells))}
  </g>`;
}

/** Under the lit cells: measures, the ground that a monument may take, and the route of a drive. */
function guides(model: TableModel, targets: Target[]) {
  const { shown, course, view, racer } = model;
  if (shown?.type === 'template' && view.atHand) {
    const { row, column, tile } = view.atHand;
    const { x, y, width, height } = blockBox(course, shown);
    return [
      site(model, { ...shown, tile, built: [[row, column]] }),
      svg`<rect class="outline" x=${x} y=${y} width=${width} height=${height} rx="6" />`,
    ];
  }
  if (shown?.type === 'drive' && racer.car) {
    const path = pathThrough([restingPose(model, racer.car), ...posesAlong(model, shown.route)]);
    return svg`<path class="route" d=${path} stroke="#fff" stroke-width="17" />
      <path class="route" d=${path} stroke=${livery(model.seat).colour} stroke-width="10" />`;
  }
  const ground = (shown?.type === 'place' ? shown.templates : []).map((it) => blockBox(course, it));
  return [
    ground.map(
      ({ x, y, width, height }) => svg`<rect class="ground" x=${x} y=${y} width=${width} height=${height} rx="6" />`,
    ),
    targets.map(({ choice }) =>
      choice.type === 'place' && choice.measuredFrom ? measure(model, choice, choice === shown) : nothing,
    ),
  ];
}

/** The car where the drive would leave it. */
function arrival(model: TableModel) {
  if (model.shown?.type !== 'drive') return nothing;
  const { x, y, angle } = restingPose(model, model.shown);
  return svg`<g transform="translate(${x} ${y}) rotate(${angle}) scale(1.15)" opacity=".85">
    ${drawing([model.seat], () => drawCar(model.seat))}
  </g>`;
}

/** The cell that was asked about, with the held tile crossed out on it if it does not fit. */
function cursor(model: TableModel) {
  const { cursor, held } = model;
  if (!cursor) return nothing;
  const rotation = held && model.turnOf(held.tile);
  const misfit =
    held && whyNotAt(model, cursor)
      ? svg`<g opacity=".7">${drawing([held.tile, rotation], () => drawTile(model.tileOf(held.tile), { rotation }))}</g>
          ${corner(closeIcon, '#ffb4ab')}`
      : nothing;
  return onCell(model, cursor, svg`<rect class="outline" width="100" height="100" rx="6" />${misfit}`);
}

export const marks = (model: TableModel, targets: Target[]) =>
  svg`<g class="marks">
    ${guides(model, targets)}${repeat(targets, keyOf, (target) => lit(model, target))}${cars(model)}${arrival(model)}${cursor(model)}
  </g>`;
