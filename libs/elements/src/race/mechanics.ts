/* What the mechanics add to the race table: marks on tiles, neutral pieces, the market and free drives. */
import { at, el } from '@roadbook/art';
import { drawNeutralPiece, drawTileMarks, withNames } from '@roadbook/art/mechanics';
import { cellCentre, cellCorner, roadsOf, tableBox } from '@roadbook/art/race';
import type { RaceChoice } from '@roadbook/runtime';
import type { Cell } from '@roadbook/ruleset';
import { css, html, nothing, svg } from 'lit';
import type { Frame, GameTable } from '../table/game-table';
import { Mechanics } from '../table/mechanics/model';
import { spotButtons } from '../table/mechanics/spots';
import { withMechanics } from '../table/mechanics/table';
import { openTable as openPlainTable } from '.';
import { keyOf, sameStack, type TableModel } from './model';
import { drawing, face } from './parts';
import { targetsOf } from './targets';

const styles = css`
  .spots {
    --spot: calc(92px * var(--zoom));
    --spot-radius: 8%;
    --forbidden-spot: calc(56px * var(--zoom));
  }
  /* The dials lie beside the controls, and what is above those has the whole width. */
  @container table (width < 560px) {
    .race .controls > :is(.own-actions, .asked, .answers:not(:last-child)) {
      margin-left: -120px;
    }
    .race .decision {
      min-height: 80px;
      align-content: center;
    }
  }
`;

function cellOf(place: string): Cell {
  const [row, column] = place.split(',').map(Number);
  return { row, column };
}

/** What lies on the tiles, and the neutral pieces. */
function tileMarks({ view, course, frame, names, tileOf, seat }: TableModel) {
  const { ruleset } = frame.scene.rulebook;
  const presets = new Set(course.tiles?.map(({ tile }) => tile));
  const marks = () =>
    el(
      'g',
      {},
      view.laid.map(([row, column, tile, rotation]) => {
        const state = { ...view.places[keyOf({ row, column })], rotation, preset: presets.has(tile), player: seat };
        return at(cellCorner(course, { row, column }), drawTileMarks(withNames(ruleset, names), tileOf(tile), state));
      }),
    );
  const pieces = Object.entries(view.pieces ?? {}).map(([name, place]) => {
    const { x, y } = cellCentre(course, cellOf(place));
    return svg`<g class="neutral" data-piece=${name} .style=${`translate:${x + 26}px ${y - 16}px`}>
      <g transform="scale(2)">${drawing([name], () => drawNeutralPiece(withNames(ruleset, names), name))}</g>
    </g>`;
  });
  const { x, y, width, height } = tableBox(course);
  return html`<svg class="overlay" viewBox="${x} ${y} ${width} ${height}" aria-hidden="true">
    ${drawing([JSON.stringify([view.laid, view.places]), seat], marks)}${pieces}
  </svg>`;
}

export async function openTable(frame: Frame<'race'>): Promise<GameTable> {
  const table = await openPlainTable(frame);
  const { model } = table;
  const { course, names, tileOf } = model;
  const { ruleset } = frame.scene.rulebook;
  model.badges = (tile, rotation) => drawTileMarks(withNames(ruleset, model.names), tile, { rotation });
  const faceOf = (id: string, rotation = 0) =>
    face(model, tileOf(id), names.tile(tileOf(id), roadsOf(tileOf(id), rotation)), rotation);

  const mechanics: Mechanics = await Mechanics.open(frame, {
    box: tableBox(course),
    fingerZoom: 0.46,
    pointOf: (place) => cellCentre(course, cellOf(place)),
    placeOf: (choice) => (choice.type === 'move' ? keyOf(choice as Cell) : undefined),
    forbiddenPlaceOf(forbidden) {
      const choice = forbidden as RaceChoice;
      if (!('row' in choice) || (choice.type === 'place' && !sameStack(choice, model.held))) return undefined;
      return targetsOf(model).some((target) => keyOf(target) === keyOf(choice)) ? undefined : keyOf(choice);
    },
    face: (_, tile) => faceOf(tile),
    pictureOf({ target }) {
      const laid = target && 'turn' in target && model.laidAt(cellOf(model.view.prompt!.place!));
      return laid ? faceOf(laid[2], target.turn) : nothing;
    },
    task() {
      const { decision, script, deciding, amount } = model.view;
      const { tasks } = mechanics.words;
      if (decision === 'market') return tasks.market;
      if (decision === 'freeDrive')
        return script?.player && script.player !== deciding
          ? tasks.push(frame.nameOf(script.player), amount)
          : tasks.move(amount);
      const why = !model.all('drive').length && mechanics.whyForbidden(({ type }) => type === 'drive');
      return why ? `${why} ${tasks.stay}` : undefined;
    },
  });

  model.whyForbidden = (stack) => mechanics.whyForbidden((it) => it.type === 'place' && sameStack(it, stack));
  model.overlay = () => [tileMarks(model), spotButtons(mechanics)];
  return withMechanics(
    {
      ...table,
      styles: css`
        ${table.styles}${styles}
      `,
    },
    mechanics,
  );
}
