import { at, el, toDom } from '@roadbook/art';
import { drawNeutralPiece, drawPresetTiles } from '@roadbook/art/mechanics';
import { cellCentre, cellSize, tableBox, tablePicture } from '@roadbook/art/race';
import { viewport, type Viewport } from '@roadbook/elements/viewport';
import type { Design } from '@roadbook/lang/editor';
import { courseOf, limits, onCourse, type Cell, type RaceRuleset } from '@roadbook/ruleset';
import { icon, language } from '@roadbook/shell';
import { raceWords } from '@roadbook/words/race';
import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import type { BoardEditor } from '../engine-parts';
import { checkbox, faultsOf, fieldOf, input, labelled } from '../fields';
import { hand, words } from '../words';
import type { Workspace } from '../workspace';

const say = hand.table;

async function draw(game: RaceRuleset): Promise<SVGElement> {
  const table = toDom(tablePicture(game, game.title, await raceWords.in(language)));
  const pieces = game.pieces?.map(({ name, starts }) =>
    at(
      cellCentre(courseOf(game), onCourse(starts, game)),
      el('g', { transform: 'scale(2.4)' }, drawNeutralPiece(game, name)),
    ),
  );
  table.append(toDom(el('g', {}, drawPresetTiles(game), pieces)));
  return table;
}

/** A race's table: its size and its obstacles. Cells are counted as they lie on the short course, as in the text. */
export class TableEditor implements BoardEditor {
  private painting = false;
  private cell: Cell = { row: 1, column: 0 };

  constructor(private readonly workspace: Workspace) {}

  view(design: Design): unknown {
    const { workspace, cell } = this;
    const game = design.game as RaceRuleset;
    const [table] = design.lines('table');
    const { rows, columns } = game.board;
    if (!rows || !columns) return html`<p class="empty">${words.noBoardYet}</p>`;

    const course = courseOf(game);
    const box = tableBox(course);
    const { x, y } = cellCentre(course, onCourse(cell, game));
    const content = html`${guard([JSON.stringify([game.title, course, game.pieces, game.tiles])], () => until(draw(game)))}
      <svg class="picked" viewBox="${box.x} ${box.y} ${box.width} ${box.height}" aria-hidden="true">
        ${svg`<rect x=${x - cellSize / 2} y=${y - cellSize / 2} width=${cellSize} height=${cellSize} />`}
      </svg>`;
    const blocking = (cell: Cell) =>
      design.lines<Cell>('blocked').filter(({ made }) => made?.row === cell.row && made.column === cell.column);
    const toggle = (cell: Cell) =>
      blocking(cell)[0]
        ? workspace.change(...blocking(cell).map((line) => ({ do: 'remove', line }) as const))
        : workspace.change({
            do: 'add',
            kind: 'blocked',
            fields: { row: String(cell.row), column: String(cell.column) },
          });
    const pick = (cell: Cell) => ((this.cell = cell), workspace.frame.changed());
    const clicked = (click: MouseEvent) => {
      const point = (click.target as Element).closest<Viewport>('roadbook-viewport')?.pointAt(click);
      if (!point || !(click.target instanceof SVGElement) || click.detail > 1) return;
      const hit = onCourse(
        { row: course.rows - 1 - Math.floor(point.y / cellSize), column: Math.floor(point.x / cellSize) },
        game,
      );
      if (hit.row < 0 || hit.row >= rows || hit.column < 0 || hit.column >= columns) return;
      pick(hit);
      void (this.painting ? toggle(hit) : workspace.point((blocking(hit)[0] ?? table).span));
    };
    const tool = (painting: boolean) =>
      html`<button
        class="quiet"
        aria-pressed=${painting === this.painting}
        @click=${() => ((this.painting = painting), pick(cell))}
      >
        ${icon(painting ? 'error' : 'pointer')}<span>${painting ? say.obstacles : say.pick}</span>
      </button>`;
    const side = (field: 'rows' | 'columns') =>
      labelled(input, hand.columns[field], table.fields[field], fieldOf(workspace, table, field), {
        number: true,
        min: 2,
        max: limits.tableSide,
      });
    const place = (field: keyof Cell, count: number) =>
      labelled(input, say[field], String(cell[field]), (value) => pick({ ...cell, [field]: Number(value) }), {
        number: true,
        max: count - 1,
      });

    return html`<div class="bench">
      <div class="tools" role="group" aria-label=${hand.map.toolbox}>
        ${tool(false)}${tool(true)}
        <p role="status">${this.painting ? say.hint : nothing}</p>
      </div>
      <div class="board" @click=${clicked}>
        ${viewport({ box, label: words.tabs.board, language, content, embedded: false })}
      </div>
      <div class="inspector">
        <div class="details">
          <fieldset class="pair">
            <legend>${say.size}</legend>
            ${side('rows')}${side('columns')}
          </fieldset>
          ${faultsOf(table)}
          <fieldset class="pair">
            <legend>${say.cell}</legend>
            ${place('row', rows)}${place('column', columns)}
          </fieldset>
          ${checkbox(say.blocked, !!blocking(cell)[0], () => toggle(cell))}
        </div>
      </div>
    </div>`;
  }
}
