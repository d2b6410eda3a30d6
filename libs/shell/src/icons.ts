import { html } from 'lit';

const paths = {
  play: 'M7 4.5v15l12.5-7.5z',
  people:
    'M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2.5 20a6.5 6.5 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.2a6.5 6.5 0 0 1 3.5 5.8',
  globe: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z',
  screen: 'M3 5h18v11H3zM8 20h8M12 16v4',
  next: 'm9 5 7 7-7 7',
  back: 'm15 5-7 7 7 7',
  close: 'm6 6 12 12M18 6 6 18',
  add: 'M12 5v14M5 12h14',
  pencil: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  folder: 'M3 19V5h6l2 3h10v11z',
  code: 'm8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  chart: 'M4 20h16M7 16v-5m5 5V5m5 11V9',
  share:
    'M10 14a4.5 4.5 0 0 0 6.4 0l3-3A4.5 4.5 0 0 0 13 4.6l-1 1M14 10a4.5 4.5 0 0 0-6.4 0l-3 3A4.5 4.5 0 0 0 11 19.4l1-1',
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  open: 'M12 15V4M7 9l5-5 5 5M5 20h14',
  tidy: 'M4 6h16M9 12h11M9 18h7M4 10l2 2-2 2',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  map: 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14',
  cards: 'M8 3h12v15H8zM4 7v14h12',
  book: 'M12 6C10 4.5 7 4 3 4.5V19c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V4.5c-4-.5-7 0-9 1.5v14',
  sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z',
  clock: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zm0-14v5l3.5 2',
  text: 'M4 6h16M4 10h11M4 14h16M4 18h8',
  pointer: 'm5 3 14 8-6.5 2L10 20z',
  city: 'M3 20h18M5 20V11l4-3 4 3v9M13 20V4h6v16',
  road: 'M8 4 4 20M16 4l4 16M12 5v2m0 4v2m0 4v3',
  tag: 'M3 4h8l10 10-7 7L3 11zm4.5 4.5v.1',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  fine: 'm5 12.5 4.5 4.5L19 7',
  error: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9 9l6 6m0-6-6 6',
  warning: 'M12 4 2.5 20h19zm0 6v5m0 2.5v.1',
};

export type IconName = keyof typeof paths;

export const icon = (name: IconName) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${paths[name]} /></svg>`;
