import { el, type SvgNode } from './svg';

/** A colour that a page may set as `--roadbook-NAME`, and that otherwise follows its `color-scheme`. */
export const themed = (name: string, light: string, dark?: string) =>
  `var(--roadbook-${name}, ${dark ? `light-dark(${light}, ${dark})` : light})`;

/** Cards and pieces are things on the table, and look the same by night. */
export const palette = {
  card: themed('card', '#fffdf7'),
  ink: themed('card-ink', '#26221c'),
  faint: themed('card-faint', '#675e50'),
  red: themed('red', '#c1272d'),
  white: '#ffffff',
};

// Colours that stay apart for colour-blind eyes, each with a shape that needs no colour at all.
const liveries = [
  ['#cf3427', '#ffffff', 'M0-5A5 5 0 1 1 0 5 5 5 0 1 1 0-5Z'],
  ['#1a66c2', '#ffffff', 'M-4.4-4.4H4.4V4.4H-4.4Z'],
  ['#f2b705', '#26221c', 'M0-5.4 5.6 4.4H-5.6Z'],
  ['#0e7d55', '#ffffff', 'M0-5.8 5.8 0 0 5.8-5.8 0Z'],
  ['#8a45b5', '#ffffff', 'M0-5.8 1.7-1.9 5.9-1.5 2.7 1.3 3.6 5.4 0 3.3-3.6 5.4-2.7 1.3-5.9-1.5-1.7-1.9Z'],
  ['#f07f1e', '#26221c', 'M-1.9-5.2H1.9V-1.9H5.2V1.9H1.9V5.2H-1.9V1.9H-5.2V-1.9H-1.9Z'],
  ['#4cc3d9', '#26221c', 'M0 5.2C-9-1-3.5-8 0-2.8 3.5-8 9-1 0 5.2Z'],
  ['#56606b', '#ffffff', 'M-5-5H5L1.4 0 5 5H-5L-1.4 0Z'],
];

/** Red disc, blue square, yellow triangle, green diamond, purple star, orange cross, cyan heart, grey hourglass. */
export function livery(player: number) {
  const [colour, ink, shape] = liveries[(player - 1) % liveries.length];
  return { colour: themed(`player-${player}`, colour), ink: themed(`player-${player}-ink`, ink), shape };
}

/** A player's shape, about 11 units across and centred on the origin. */
export const drawEmblem = (player: number, fill = livery(player).colour): SvgNode =>
  el('path', { d: livery(player).shape, fill });
