import { cellPicture, drawDial } from '@roadbook/art/race';
import type { Tracker } from '@roadbook/runtime';
import { html } from 'lit';
import type { TableModel } from './model';
import { drawing } from './parts';

/** How far the choice that is being weighed would move a needle. */
function change({ shown, view }: TableModel, tracker: Tracker): number {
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

function dial(model: TableModel, kind: Tracker) {
  const value = model.racer[kind];
  const max = model.settings[`max_${kind}`];
  const after = Math.min(max, value + change(model, kind));
  const label = model.names[kind];
  const draw = () => cellPicture(drawDial({ kind, max, value, after, label }), model.words.dial(label, value, max));
  return html`<div class="dial ${kind}">${drawing([value, after], draw)}</div>`;
}

export const dashboard = (model: TableModel) =>
  html`<div class="dials" part="dials">${dial(model, 'gas')}${dial(model, 'speed')}</div>`;
