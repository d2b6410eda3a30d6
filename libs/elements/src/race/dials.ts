import { cellPicture, drawDial } from '@roadbook/art/race';
import type { Tracker } from '@roadbook/runtime';
import { html } from 'lit';
import type { TableModel } from './model';
import { drawing } from './parts';

/** How far the choice that is being weighed would move a needle. */
function change({ shown, view }: TableModel, tracker: Tracker): number {
  if (shown?.type === 'drive' || shown?.type === 'pay') return -shown[tracker];
  if (shown?.type === 'pitStop') return shown[tracker];
  if (!shown || !('tracker' in shown) || shown.tracker !== tracker) return 0;
  return shown.type === 'fill' ? Infinity : view.amount;
}

function dial(model: TableModel, kind: Tracker) {
  const value = model.racer[kind];
  const max = model.settings[`max_${kind}`];
  const after = Math.min(max, value + change(model, kind));
  const label = model.names[kind];
  const draw = () => cellPicture(drawDial({ kind, max, value, after, label }), model.words.dial(label, value, max));
  return html`<div class="dial ${kind}">${drawing([value, after], draw)}</div>`;
}

export const dials = (model: TableModel) =>
  html`<div class="dials" part="dials">${dial(model, 'gas')}${dial(model, 'speed')}</div>`;
