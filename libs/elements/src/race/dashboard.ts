import { cellPicture, drawDial } from '@roadbook/art/race';
import type { Tracker } from '@roadbook/runtime';
import { html } from 'lit';
import type { Desk } from './desk';
import { drawing } from './parts';

/** How far the choice that is being weighed would move a needle. */
function change({ shown, view }: Desk, tracker: Tracker): number {
  switch (shown?.type) {
    case 'drive':
    case 'pay':
      return -shown[tracker];
    case 'pitStop':
      return shown[tracker];
    case 'score':
      return shown.tracker === tracker ? view.amount : 0;
    case 'fill':
      return shown.tracker === tracker ? Infinity : 0;
    default:
      return 0;
  }
}

function dial(desk: Desk, kind: Tracker) {
  const value = desk.racer[kind];
  const max = desk.settings[`max_${kind}`];
  const after = Math.min(max, value + change(desk, kind));
  const label = desk.names[kind];
  const draw = () => cellPicture(drawDial({ kind, max, value, after, label }), desk.words.dial(label, value, max));
  return html`<div class="dial ${kind}">${drawing([value, after], draw)}</div>`;
}

export const dashboard = (desk: Desk) =>
  html`<div class="dials" part="dials">${dial(desk, 'gas')}${dial(desk, 'speed')}</div>`;
