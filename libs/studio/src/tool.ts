import { html } from 'lit';
import { icon, type IconName } from '@roadbook/shell';

/** A button whose label a narrow screen may hide. */
export const tool = (name: IconName, label: string, press: () => unknown, kind = 'quiet') =>
  html`<button class="tool ${kind}" title=${label} @click=${press}>${icon(name)}<span>${label}</span></button>`;
