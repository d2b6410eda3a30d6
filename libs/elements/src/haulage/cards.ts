import { toDom, type SvgNode } from '@roadbook/art';
import { drawBack, drawContract, drawEvent, drawTrailer } from '@roadbook/art/haulage';
import type { Trailer } from '@roadbook/ruleset';
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Desk } from './desk';

/** A picture that is drawn again only when one of its keys changes. */
export const drawn = (keys: unknown[], draw: () => SvgNode) => guard(keys, () => toDom(draw()));

export const contractCard = (desk: Desk, id: string | null, waiting = false) =>
  drawn([desk, 'contract', id, waiting], () =>
    id ? drawContract(desk.contract(id), desk.cardWords, { waiting }) : drawBack('contracts', desk.cardWords),
  );

export const eventCard = (desk: Desk, id: string | null) =>
  drawn([desk, 'event', id], () =>
    id ? drawEvent(desk.event(id), desk.cardWords) : drawBack('events', desk.cardWords),
  );

export const trailerCard = (desk: Desk, trailer: Trailer) =>
  drawn([desk, trailer], () => drawTrailer(trailer, desk.cardWords));

/** Wraps something that stands for a contract, so that pointing at it shows the route. */
export function pointable(desk: Desk, contract: string | null | undefined, content: unknown) {
  const on = () => desk.point(contract ?? undefined);
  // A finger cannot rest on a card, so its route stays until the next touch.
  const off = (event: Event) => (event as PointerEvent).pointerType === 'touch' || desk.point();
  // A button that is merely given the focus after a click points at nothing.
  const focused = ({ target }: Event) => (target as Element).matches(':focus-visible') && on();
  const blurred = ({ currentTarget }: Event) => (currentTarget as Element).matches(':hover') || desk.point();
  return html`<div class="card" @pointerenter=${on} @pointerleave=${off} @focusin=${focused} @focusout=${blurred}>
    ${content}
  </div>`;
}
