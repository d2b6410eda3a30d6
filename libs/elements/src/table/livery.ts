import { livery } from '@roadbook/art';
import { html } from 'lit';

/** For a `.style` binding. Setting the property is allowed where a content security policy forbids the attribute. */
export const liveryStyle = (player: number) => `--livery:${livery(player).colour};--on-livery:${livery(player).ink}`;

/** A player's shape on their colour. */
export const emblem = (player: number) =>
  html`<svg class="emblem" viewBox="-9 -9 18 18" aria-hidden="true" .style=${liveryStyle(player)}>
    <path d=${livery(player).shape} />
  </svg>`;
