import { cellCorner, cellSize, drawTable, roadsOf, tableBox } from '@roadbook/art/race';
import type { Cell } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { fewTargets, moveAmongTargets } from '../table/target-keys';
import { viewport, type Viewport } from '../viewport';
import { keyOf, type TableModel } from './model';
import { describe, onCourse, within } from './explore';
import { flickWindow } from './flick';
import { marks } from './marks';
import { drawing } from './parts';
import { laidTiles } from './pieces';
import { press, targetsOf, whyNotAt, type Target } from './targets';

function nameOf({ frame, names, words, tileOf }: TableModel, { choice, choices }: Target): string {
  if (choice.type === 'drive' && choices.length > 1) return words.ways(names.cell(choice), choices.length);
  const roads = choice.type === 'place' ? names.roads(roadsOf(tileOf(choice.tile), choice.turn)) : '';
  return frame.narrator.action(choice) + (roads && ` (${roads})`);
}

/** An unseen button over each lit cell. */
function targetButton(model: TableModel, target: Target, targets: Target[]) {
  const { choice, choices } = target;
  const box = tableBox(model.course);
  const { x, y } = cellCorner(model.course, target);
  const share = (length: number, whole: number) => `${(length / whole) * 100}%`;
  const place = `left:${share(x - box.x, box.width)};top:${share(y - box.y, box.height)};width:${share(cellSize, box.width)};height:${share(cellSize, box.height)}`;
  const name = nameOf(model, target);
  const aim = () => model.set({ aimed: choice });
  const leave = () => choices.some((it) => it === model.aimed) && model.set({ aimed: undefined });
  const pressed = (event: MouseEvent) => {
    event.stopPropagation();
    press(model, target, (event as PointerEvent).pointerType === 'touch');
  };
  return html`<button
    type="button"
    class="target"
    .style=${place}
    aria-label=${name}
    title=${name}
    tabindex=${targets.length > fewTargets && target !== targets[0] ? -1 : 0}
    data-cell=${keyOf(target)}
    data-action=${choice.text}
    ?data-next=${target === targets[0] && !model.pinned && (choice.type === 'drive' || choice.type === 'lift')}
    @click=${pressed}
    @pointerenter=${(event: PointerEvent) => event.pointerType !== 'touch' && aim()}
    @focus=${(event: Event) => (event.target as Element).matches(':focus-visible') && aim()}
    @pointerleave=${leave}
    @blur=${() => queueMicrotask(leave)}
  ></button>`;
}

/** A press on any other cell says why nothing can be done there, or else what lies on it. */
function ask(model: TableModel, event: MouseEvent): void {
  const { x, y } = (event.target as Element).closest<Viewport>('roadbook-viewport')!.pointAt(event);
  const cell: Cell = { row: model.course.rows - 1 - Math.floor(y / cellSize), column: Math.floor(x / cellSize) };
  if (!onCourse(model, cell)) return;
  const template = model.all('template').find((it) => it !== model.pinned && within(cell, it));
  if (template) return model.point(template);
  const answer = whyNotAt(model, cell) ?? (model.laidAt(cell) && describe(model, cell));
  model.set({ cursor: answer ? cell : undefined });
  if (answer) model.frame.notify(answer);
}

export function board(model: TableModel) {
  const { course, view, frame, names, words } = model;
  const box = tableBox(course);
  const viewBox = `${box.x} ${box.y} ${box.width} ${box.height}`;
  const targets = targetsOf(model);
  const turn = (event: Event) => (event.target as Element).matches('.target') && model.turn();
  // The table has a layer of its own, so that a moving car does not have it painted again.
  const content = html`<svg viewBox=${viewBox} aria-hidden="true">
      ${drawing([], () => drawTable(course, { finish: names.finish }))}${laidTiles(model)}
    </svg>
    ${model.overlay?.()}
    <svg class="above" viewBox=${viewBox} aria-hidden="true">${marks(model, targets)}</svg>
    <div
      class="targets"
      role=${targets.length ? 'group' : nothing}
      aria-label=${targets.length ? words.places : nothing}
      @keydown=${(event: KeyboardEvent) =>
        moveAmongTargets(
          event,
          targets.map((target) => cellCorner(course, target)),
        )}
      @click=${(event: MouseEvent) => ask(model, event)}
      @contextmenu=${turn}
    >
      ${repeat(targets, keyOf, (target) => targetButton(model, target, targets))}
    </div>`;
  const opening = !view.round || (view.round === 1 && view.active === view.first && view.decision === 'turn');
  return [
    viewport({ box, label: words.board, language: frame.language, content, docked: true }),
    opening ? flickWindow(model) : nothing,
  ];
}
