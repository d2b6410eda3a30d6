/* What only a game with a theme or with rules of its own needs. */
import type { HaulageRuleset, Theme } from '@roadbook/ruleset';
import { notesOf } from '@roadbook/words/notes';
import { palette } from '../palette';
import { el, type Child } from '../svg';
import type { Look } from './look';
import { inks, stroke } from './map/strokes';
import { drawJam, drawTruck, outlined } from './pieces';

const { ink, white, red } = palette;
const glass = '#d8eef5';
const part = (d: string, fill: string, more = {}) => el('path', { d, fill, ...more });
const wheels = (r: number, ...xs: number[]) =>
  xs.map((cx) => [
    el('circle', { cx, cy: 10 - r, r, fill: ink }),
    el('circle', { cx, cy: 10 - r, r: r / 3, fill: white }),
  ]);

/* Each vehicle fills a truck's outline, and is plain where a truck has its player's emblem. */

const drawShip = (colour: string) =>
  el(
    'g',
    outlined,
    part('M5-9.5h3.4V-5H5z', ink),
    part('M3-6h8.5v8H3z', white),
    part('M6.5-4h5v2.4h-5z', glass, { 'stroke-width': 0.5 }),
    part('M-13-8.5H2V2H-13z', colour),
    part('M-15.5 2H9l2-1.5h5.5L11 9.5H-12z', '#3d4a55'),
    part('M-14 6H13', 'none', { stroke: colour, 'stroke-width': 1.8 }),
  );

const drawBarge = (colour: string) =>
  el(
    'g',
    outlined,
    part('M9 4h4', 'none'),
    part('M-8-5H8V3H-8zM-2.7-5V3M2.7-5V3', colour),
    part('M-11 3H11L8 9H-8z', '#3d4a55'),
  );

const drawLocomotive = (colour: string) =>
  el(
    'g',
    outlined,
    part('M7-9h5l-1 6H8z', ink),
    part('M0-3.5H11.5q2.5 4 0 8H0z', colour),
    part('M-13.5-8.5H2V4.5H-13.5z', colour),
    part('M-15-10H3.5v1.7H-15zM-15 4.5H13l3 4.5H11V6.5H-15z', ink),
    wheels(3.2, -10, -2.5),
    wheels(2.2, 4, 8.8),
  );

const drawGoodsWagon = (colour: string) =>
  el(
    'g',
    outlined,
    part('M-11 5.5H12', 'none', { 'stroke-width': 1.6 }),
    part('M-9 4.5V-5Q0-9.5 9-5V4.5z', colour),
    part('M-3.5-4.5h7v9h-7zl7 9m0-9-7 9', 'none', { opacity: 0.4, 'stroke-width': 0.6 }),
    wheels(2.4, -5, 5),
  );

const drawShoals = () =>
  el(
    'g',
    outlined,
    el('circle', { r: 14, fill: '#8fcbe0', stroke: white, 'stroke-width': 1.5 }),
    part('M-12 7Q0-4 12 7 0 13-12 7z', '#f0d58c'),
    part('M-4.5 5-2-7H2L4.5 5z', red),
    part('M-3.4 0H3.4L2.6-3.6H-2.6z', white),
    el('circle', { cy: -9, r: 2.2, fill: '#ffd23c' }),
  );

const storm = [
  part('M-7 2a4.3 4.3 0 0 1 0-8 6 6 0 0 1 11.5-1A4.6 4.6 0 1 1 6 2z', white),
  part('M1-2-4 5h3l-2 6 7-8H1l3-5z', '#ffd23c', { stroke: ink, 'stroke-width': 0.6 }),
];

const signal = [
  part('M-1.3 2h2.6v8H5v1.5H-5V10h3.7z', white),
  el('circle', { cy: -3.5, r: 7, fill: ink, stroke: white, 'stroke-width': 1.4 }),
  el('circle', { cy: -3.5, r: 3.6, fill: '#ff5a48' }),
];

const pieces = (drawLorry: Look['drawLorry'], drawWagon: Look['drawWagon'], sign: Child): Partial<Look> => ({
  drawLorry,
  drawWagon,
  drawTruck: (player, options) => drawTruck(player, options, drawLorry, drawWagon),
  drawJam: (player) => drawJam(player, sign),
});

const themes: Record<Theme, Partial<Look>> = {
  trucks: {},
  ships: {
    ...pieces(drawShip, drawBarge, storm),
    ground: '#3f8fb5',
    drawRoadWorks: drawShoals,
    drawRoad: (d) => [stroke(d, inks.ferry, 6.6), stroke(d, inks.shore, 4.4)],
  },
  trains: {
    ...pieces(drawLocomotive, drawGoodsWagon, signal),
    drawRoad: (d) => [
      stroke(d, ink, 5.4),
      stroke(d, white, 3, { 'stroke-dasharray': '5 5', 'stroke-linecap': 'butt' }),
    ],
  },
};

export const ownLook = (look: Look, ruleset: HaulageRuleset): Look => ({
  ...look,
  ...themes[ruleset.look?.theme ?? 'trucks'],
  note: notesOf(ruleset, look),
});
