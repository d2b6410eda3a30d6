import { toDom, type SvgNode } from '@roadbook/art';
import { drawBack, drawContract, drawEvent, drawTrailer } from '@roadbook/art/haulage';
import type { Trailer } from '@roadbook/ruleset';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { TableModel } from './model';

/** A picture that is drawn again only when one of its keys changes. */
export const drawn = (keys: unknown[], draw: () => SvgNode) => guard(keys, () => toDom(draw()));

export const contractCard = (model: TableModel, id: string | null, waiting = false) =>
  drawn([model.marked, 'contract', id, waiting], () =>
    id
      ? model.marked(drawContract(model.contract(id), model.look, { waiting }), model.contract(id))
      : drawBack('contracts', model.look),
  );

export const eventCard = (model: TableModel, id: string | null) =>
  drawn([model.marked, 'event', id], () =>
    id ? model.marked(drawEvent(model.event(id), model.look), model.event(id)) : drawBack('events', model.look),
  );

export const trailerCard = (model: TableModel, trailer: Trailer) =>
  drawn([model.marked, trailer], () => model.marked(drawTrailer(trailer, model.look), trailer));

/** Wraps something that stands for a contract, so that pointing at it shows the route. */
export function pointable(model: TableModel, contract: string | null | undefined, content: unknown) {
  const on = () => model.point(contract ?? undefined);
  // A finger cannot rest on a card, so its route stays until the next touch.
  const off = (event: Event) => (event as PointerEvent).pointerType === 'touch' || model.point();
  // A button that is merely given the focus after a click points at nothing.
  const focused = ({ target }: Event) => (target as Element).matches(':focus-visible') && on();
  const blurred = ({ currentTarget }: Event) => (currentTarget as Element).matches(':hover') || model.point();
  return html`<div class="card" @pointerenter=${on} @pointerleave=${off} @focusin=${focused} @focusout=${blurred}>
    ${content}
  </div>`;
}
