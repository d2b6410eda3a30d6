import { cellPicture, drawTileBack, roadsOf } from '@roadbook/art/race';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { dials } from './dials';
import { sameStack, type TableModel, type Stack } from './model';
import { counted, drawing, face } from './parts';
import { covers } from './targets';

/** More stacks than this are drawn smaller, so that all of them stay in sight. */
const fewStacks = 6;

export const back = () => drawing([], () => cellPicture(drawTileBack()));

/** The tile to offer the keyboard first: one that fits, or else one that must go. */
function likeliest(model: TableModel): Stack | undefined {
  if (!model.all('done').length) return model.all('place')[0] ?? model.all('discard')[0];
  return model.all('place').find((choice) => !covers(choice));
}

function stackButton(model: TableModel, stack: Stack, count: number) {
  const { names, words, view } = model;
  const tile = model.tileOf(stack.tile);
  const turn = model.turnOf(stack.tile);
  const held = sameStack(stack, model.held);
  const misfit = view.decision === 'place' && model.choices.length > 0 && !model.placementsOf(stack).length;
  const name = [names.tile(tile, roadsOf(tile, turn)), count > 1 && words.copies(count), misfit && words.noFit]
    .filter(Boolean)
    .join('; ');
  const pick = () => {
    if (held) return model.turn();
    model.hold(stack);
    model.frame.moveOn();
  };
  return html`<button
    type="button"
    part="tile"
    class="tile ${misfit ? 'misfit' : ''}"
    title=${name}
    aria-pressed=${held}
    aria-keyshortcuts="R P Delete ArrowUp"
    data-tile=${stack.tile}
    ?data-repeats=${held}
    ?data-planned=${stack.planned}
    ?data-next=${sameStack(stack, model.held ?? likeliest(model))}
    @click=${pick}
  >
    ${face(model, tile, undefined, turn, tile.kind === 'start_finish' ? names.finish : undefined)}${count > 1 ? html`<b class="copies" aria-hidden="true">×${count}</b>` : nothing}
    <span class="unseen">${name}</span>
  </button>`;
}

function rack(model: TableModel, planned: boolean) {
  const { racer, settings, words, view, frame } = model;
  const tiles = planned ? racer.planned : racer.hand;
  const limit = planned ? settings.planning_area : settings.hand_limit;
  const hidden = tiles.filter((tile) => tile === null).length;
  const title = planned
    ? words.planned
    : view.viewer === frame.scene.you && view.viewer
      ? words.hand
      : words.handOf(frame.nameOf(model.seat));
  return html`<div class="rack ${planned ? 'plan' : ''}" role="group" aria-label=${title}>
    <p>
      <b>${title}</b>
      <span class=${tiles.length > limit && model.all('discard').length ? 'over' : 'muted'}
        >${words[planned ? 'within' : 'keep'](tiles.length, limit)}</span
      >
    </p>
    <div class="stacks">
      ${repeat(
        counted(tiles),
        ([tile]) => tile,
        ([tile, count]) => stackButton(model, { tile, planned }, count),
      )}
      ${hidden ? html`<span class="tile" role="img" aria-label=${words.hidden(hidden)}>${back()}<b class="copies">×${hidden}</b></span>` : nothing}
      ${tiles.length ? nothing : html`<span class="tile vacant"></span>`}
    </div>
  </div>`;
}

/** What lies in front of the viewer: the dials, the hand and the planning area. */
export function hand(model: TableModel) {
  const stacks = counted(model.racer.hand).length + counted(model.racer.planned).length;
  return html`<div class="own-area">
    ${dials(model)}
    <div class="racks ${stacks > fewStacks ? 'many' : ''}">
      ${rack(model, false)}${model.settings.planning_area ? rack(model, true) : nothing}
    </div>
  </div>`;
}
