import { html } from 'lit';
import { icon, type IconName } from '@roadbook/shell';

/** For a press that changes what lies under the pointer, so that the second click of a double click would hit another thing. */
export const once = (press: () => unknown) => (click: MouseEvent) => click.detail > 1 || press();

/** A button whose label a narrow screen may hide. */
export const tool = (name: IconName, label: string, press: (click: MouseEvent) => unknown, kind = 'quiet') =>
  html`<button class="tool ${kind}" title=${label} @click=${press}>${icon(name)}<span>${label}</span></button>`;
