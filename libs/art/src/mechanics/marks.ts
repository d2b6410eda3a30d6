/* Badges, flags, chips and neutral pieces. Each is centred on the origin, in board units. */
import type { Ruleset } from '@roadbook/ruleset';
import { drawEmblem, livery, palette } from '../palette';
import { d, disc, edged, line, moved, shape, soft } from '../race/shapes';
import { el, picture, type Child, type SvgNode } from '../svg';
import { drawText, font, textWidth } from '../text';

const { ink, white } = palette;

/** Dark enough for white letters, and none of them a player's. */
const hues = ['#0f6b7a', '#a23a6c', '#8a5a14', '#4a4f9e', '#55701c', '#a8431f', '#3d4a55'];
export const hueOf = (index: number) => hues[index % hues.length];

// Road signs, and none of them a player's shape. There are six, so that shape and hue repeat together only after 42.
const signs = [
  'M-6.5-6.5H6.5V1Q6.5 5.5 0 8Q-6.5 5.5-6.5 1Z',
  'M-8 0-4-6.9H4L8 0 4 6.9H-4Z',
  'M0-8 7-3V6.5H-7V-3Z',
  'M-7-6.2H3.5L8.2 0 3.5 6.2H-7Z',
  'M-6.8 6.8V-1A6.8 6.5 0 0 1 6.8-1V6.8Z',
  'M-7.5-6.3H7.5L5 6.3H-5Z',
];

/** One or two letters for each name, and no two alike. */
function initialsOf(things: readonly { name: string }[]): string[] {
  const taken = new Set<string>();
  things.forEach(({ name }, i) => {
    const [first, ...rest] = [...name.normalize()];
    const capital = first.toUpperCase();
    const tries = [capital, ...rest.filter((letter) => /[\p{L}\p{N}]/u.test(letter)).map((letter) => capital + letter)];
    taken.add(tries.find((initials) => !taken.has(initials)) ?? `${i + 1}`);
  });
  return [...taken];
}

const known = new WeakMap<object, string[]>();

/** Where a name stands among those of its sort, and the letters that mark it. */
function lookOf(things: readonly { name: string }[] = [], name: string) {
  const index = things.findIndex((thing) => thing.name === name);
  if (!known.has(things)) known.set(things, initialsOf(things));
  return { index, initials: known.get(things)![index] };
}

const lettering = (text: string, size: number, width: number, fill: string, { x = 0, y = 0 } = {}) => {
  const fitted = size * Math.min(1, width / textWidth(text, { size, bold: true }));
  return drawText(text, {
    x,
    y: y + fitted * 0.36,
    size: fitted,
    bold: true,
    fill,
    'text-anchor': 'middle',
    'font-family': font,
  });
};

/** A game whose marks may say what they are in a page's language. */
type Marked = Ruleset & { nameOf?(text: string): string };

export const withNames = <Game extends Ruleset>(ruleset: Game, { name }: { name(text: string): string }): Game => ({
  ...ruleset,
  nameOf: name,
});

export const nameIn = ({ nameOf }: Marked, text: string) => nameOf?.(text) ?? text;

const titled = (title: string, ...children: Child[]) => el('g', {}, el('title', {}, title), children);

/** Badges and flags fit a square of this side, and a chip is as high. */
export const markSize = 17;

/** A kind's badge. Each kind of a game has letters of its own. */
export function drawBadge(ruleset: Ruleset, kind: string): SvgNode {
  const { index, initials } = lookOf(ruleset.kinds, kind);
  return titled(
    nameIn(ruleset, kind),
    shape(signs[index % signs.length], hueOf(index), edged(white, 1.1)),
    lettering(initials, 9.5, 10.5, white),
  );
}

/** An owner's flag, in their colour and with their shape. */
export function drawFlag(player: number): SvgNode {
  const { colour, ink: sign } = livery(player);
  const [pole, cloth] = ['M-7 8V-8', 'M-7-8q4-1.6 7.5 0t7.5 0V3q-4 1.6-7.5 0T-7 3Z'];
  return el(
    'g',
    {},
    shape(pole + cloth, white, edged(white, 3)),
    shape(cloth, colour, edged(ink, 0.6)),
    line(pole, ink, 1.4, soft),
    moved('translate(.8 -2.5) scale(.68)', drawEmblem(player, sign)),
  );
}

/** A counter's chip. One that is a single player's has their colour for its rim. */
export function drawChip(ruleset: Ruleset, counter: string, player?: number): SvgNode {
  const { index, initials } = lookOf(ruleset.counters, counter);
  const colour = player ? livery(player).colour : hueOf(index + 2);
  return titled(
    nameIn(ruleset, counter),
    disc(0, 0, 7.6, colour, edged(white, 0.9)),
    disc(0, 0, 6.3, 'none', { stroke: white, 'stroke-width': 1.7, 'stroke-dasharray': '2 2.95' }),
    disc(0, 0, 4.9, palette.card),
    lettering(initials, 7.2, 8, ink),
  );
}

const amountType = { size: 10.5, bold: true };
const written = (value: number) => `${value}`.replace('-', '−');

export const pileWidth = (value: number, player?: number) =>
  markSize + textWidth(written(value), amountType) + (player ? 13 : 4);

/** A chip with how many of them lie there, and whose they are if they are one player's. */
export function drawPile(ruleset: Ruleset, counter: string, value: number, player?: number): SvgNode {
  const width = pileWidth(value, player);
  const left = -width / 2;
  return titled(
    `${nameIn(ruleset, counter)}: ${written(value)}`,
    el('rect', { x: left + 2, y: -6.5, width: width - 2, height: 13, rx: 6.5, fill: palette.card, ...edged(ink, 0.7) }),
    moved(d`translate(${left + 8} 0)`, drawChip(ruleset, counter, player)),
    drawText(written(value), { x: left + markSize, y: 3.8, ...amountType, fill: ink, 'font-family': font }),
    player !== undefined && moved(d`translate(${-left - 7} 0) scale(.65)`, drawEmblem(player)),
  );
}

/** The counters that are worth showing: those that are not 0. */
export const pilesOf = (counters: Record<string, number> = {}) => Object.entries(counters).filter(([, value]) => value);

/** A piece that belongs to nobody: a pawn in black and white, about as large as a truck. */
export function drawNeutralPiece(ruleset: Ruleset, piece: string): SvgNode {
  const { index, initials } = lookOf(ruleset.pieces, piece);
  const body = 'M-10.5 13Q-10 3-4.5-4A6.5 6.5 0 1 1 4.5-4Q10 3 10.5 13Q0 16.5-10.5 13Z';
  return titled(
    nameIn(ruleset, piece),
    shape(body, white, edged(white, 3.5)),
    shape(body, '#1d2026'),
    line('M-3.5-10.5q1-2.5 3.5-2.7', white, 1.2, { ...soft, opacity: 0.7 }),
    el('rect', { x: -7, y: -4.8, width: 14, height: 3.6, rx: 1.8, fill: hueOf(index), ...edged(white, 0.8) }),
    lettering(initials, 11, 13, white, { y: 6.8 }),
  );
}

/** A badge, flag or chip as a picture of its own, for a button or a key. */
export const markPicture = (mark: SvgNode, label?: string): SvgNode =>
  picture({ x: -9.5, y: -9.5, width: 19, height: 19 }, label, mark);
