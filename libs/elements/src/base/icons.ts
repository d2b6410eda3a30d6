import { html } from 'lit';

/** An icon is one stroked path on a 24 by 24 grid. */
export const icon = (path: string) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const undoIcon = 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3';
export const hintIcon = 'M9 17h6m-5 4h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8';
export const menuIcon = 'M4 6h16M4 12h16M4 18h16';
export const closeIcon = 'm6 6 12 12M18 6 6 18';
export const pinIcon = 'M8 3h8M9 3v7l-3 5h12l-3-5V3m-3 12v6';
export const fullScreenIcon = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
export const bookIcon = 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14';
export const botIcon = 'M5 8h14v12H5zm7 0V4M9 13v2m6-2v2M2 13v3m20-3v3';
export const onwardIcon = 'M4 12h16m-6-6 6 6-6 6';
