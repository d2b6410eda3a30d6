import { cellPicture, drawTileBack, roadsOf } from '@roadbook/art/race';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { dashboard } from './dashboard';
import { sameStack, type Desk, type Stack } from './desk';
import { counted, drawing, face } from './parts';
import { covers } from './targets';

export const back = () => drawing([], () => cellPicture(drawTileBack()));

/** The tile to offer the keyboard first: one that fits, or else one that must go. */
function likeliest(desk: Desk): Stack | undefined {
  if (!desk.all('done').length) return desk.all('place')[0] ?? desk.all('discard')[0];
  return desk.all('place').find((choice) => !covers(choice));
}

function stackButton(desk: Desk, stack: Stack, count: number) {
  const { names, words, view } = desk;
  const tile = desk.tileOf(stack.tile);
  const turn = desk.turnOf(stack.tile);
  const held = sameStack(stack, desk.held);
  const misfit = view.decision === 'place' && desk.choices.length > 0 && !desk.placementsOf(stack).length;
  const name = [names.tile(tile, roadsOf(tile, turn)), count > 1 && words.copies(count), misfit && words.noFit]
    .filter(Boolean)
    .join('; ');
  const pick = () => {
    if (held) return desk.turn();
    desk.hold(stack);
    desk.frame.moveOn();
  };
  return html`<button
    type="button"
    part="tile"
    class="tile ${misfit ? 'misfit' : ''}"
    title=${name}
    aria-pressed=${held}
    aria-keyshortcuts="R P Delete ArrowUp"
    data-tile=${stack.tile}
    ?data-planned=${stack.planned}
    ?data-next=${sameStack(stack, desk.held ?? likeliest(desk))}
    @click=${pick}
  >
    ${face(tile, undefined, turn, tile.kind === 'start_finish' ? names.finish : undefined)}${count > 1 ? html`<b class="copies" aria-hidden="true">×${count}</b>` : nothing}
    <span class="unseen">${name}</span>
  </button>`;
}

function rack(desk: Desk, planned: boolean) {
  const { racer, settings, words, view, frame } = desk;
  const tiles = planned ? racer.planned : racer.hand;
  const limit = planned ? settings.planning_area : settings.hand_limit;
  const hidden = tiles.filter((tile) => tile === null).length;
  const title = planned
    ? words.planned
    : view.viewer === frame.scene.you && view.viewer
      ? words.hand
      : words.handOf(frame.nameOf(desk.seat));
  return html`<div class="rack ${planned ? 'plan' : ''}" role="group" aria-label=${title}>
    <p>
      <b>${title}</b>
      <span class=${tiles.length > limit && desk.all('discard').length ? 'over' : 'muted'}
        >${words[planned ? 'within' : 'keep'](tiles.length, limit)}</span
      >
    </p>
    <div class="stacks">
      ${repeat(
        counted(tiles),
        ([tile]) => tile,
        ([tile, count]) => stackButton(desk, { tile, planned }, count),
      )}
      ${hidden ? html`<span class="tile" role="img" aria-label=${words.hidden(hidden)}>${back()}<b class="copies">×${hidden}</b></span>` : nothing}
      ${tiles.length ? nothing : html`<span class="tile vacant"></span>`}
    </div>
  </div>`;
}

/** What lies in front of the viewer: the dials, the hand and the planning area. */
export function hand(desk: Desk) {
  return html`<div class="cockpit">
    ${dashboard(desk)}
    <div class="racks">${rack(desk, false)}${desk.settings.planning_area ? rack(desk, true) : nothing}</div>
  </div>`;
}
