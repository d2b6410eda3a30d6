import type { Box } from '@roadbook/art';
import type { Language } from '@roadbook/words';
import { html } from 'lit';
import { define } from '../base/define';
import { Viewport } from './viewport';

export type { Viewport };

export interface ViewportOptions {
  box: Box;
  label: string;
  language: Language;
  /** Each `svg` or `div` in it is stretched over the box. */
  content: unknown;
  embedded?: boolean;
  /** Puts its buttons in a strip under the board, where they can cover nothing. */
  docked?: boolean;
}

/** A board that pans and zooms. Clicks on what is inside work as usual, but the end of a drag is no click. */
export function viewport({ box, label, language, content, embedded = true, docked }: ViewportOptions) {
  define('roadbook-viewport', Viewport);
  return html`<roadbook-viewport
    part="board"
    ?data-docked=${docked}
    .box=${box}
    .label=${label}
    .language=${language}
    .embedded=${embedded}
    >${content}</roadbook-viewport
  >`;
}
