import { livery } from '@roadbook/art';
import { html } from 'lit';

/** A player's shape on their colour. */
export function emblem(player: number) {
  const { colour, ink, shape } = livery(player);
  return html`<svg class="emblem" viewBox="-10 -10 20 20" aria-hidden="true">
    <rect x="-10" y="-10" width="20" height="20" rx="5" fill=${colour} />
    <path d=${shape} fill=${ink} />
  </svg>`;
}
