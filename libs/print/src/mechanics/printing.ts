import { at, drawEmblem, drawText, el, livery, type Child, type SvgNode } from '@roadbook/art';
import {
  allEffects,
  placeNameOf,
  primitives,
  scriptsOf,
  type Card,
  type Component,
  type Ruleset,
} from '@roadbook/ruleset';
import type { MechanicsWords } from '@roadbook/words/mechanics';
import { pieceOf, type Piece } from '../kit';
import { colours } from '../prose';
import type { PrintWords } from '../words';

export interface Printing {
  ruleset: Ruleset;
  players: number[];
  words: PrintWords;
  rules: MechanicsWords;
}

export const effectsOf = (ruleset: Ruleset) => allEffects(scriptsOf(ruleset).flatMap(({ effects }) => effects));

export const callsOf = (ruleset: Ruleset) => effectsOf(ruleset).filter((effect) => 'do' in effect);

/** What the game's effects need on the table. */
export const componentsOf = (ruleset: Ruleset) =>
  new Set<Component>(callsOf(ruleset).flatMap((call) => primitives[ruleset.engine].effects[call.do].components ?? []));

/** The places of a map. A race has none until tiles are laid. */
export const placesOf = (ruleset: Ruleset): string[] =>
  ruleset.engine === 'race'
    ? []
    : [
        ...ruleset.board.places.map(({ name }) => name),
        ...ruleset.board.roads.flatMap((road) => placeNameOf(road) ?? []),
      ];

const copiesOf = (cards: Card[]) => cards.reduce((sum, { count }) => sum + count, 0);

/** The most places that there can be. */
export function placeCount(ruleset: Ruleset): number {
  if (ruleset.engine === 'haulage') return placesOf(ruleset).length;
  const { board, tiles, settings } = ruleset;
  const others = settings.players.max + settings.extra_stations + 1 + (board.tiles?.length ?? 0);
  return Math.min(board.rows * board.columns, copiesOf(tiles) * settings.players.max + others);
}

export const cardCount = (ruleset: Ruleset, deck?: string) =>
  copiesOf(
    ruleset.decks?.find(({ name }) => name === deck)?.cards ?? ('contracts' in ruleset ? ruleset.contracts : []),
  );

/** A mark of the art, at so many millimetres to its unit. */
export const markAt = (x: number, y: number, scale: number, mark: Child) =>
  at({ x, y }, el('g', { transform: `scale(${scale})` }, mark));

/** Two panels fit side by side on either paper. */
export const panelWidth = 94;
export const headingHeight = 9;

export interface Heading {
  title: string;
  mark?: SvgNode;
  /** Whose it is. */
  player?: number;
  width?: number;
}

/** A piece with a coloured heading, drawn in millimetres. */
export function panel({ title, mark, player, width = panelWidth }: Heading, height: number, ...body: Child[]): Piece {
  const { colour, ink } = player ? livery(player) : { colour: colours.faint, ink: '#ffffff' };
  const x = mark ? 10 : 2.5;
  return pieceOf(
    { width, height },
    1,
    el('rect', { width, height: headingHeight, fill: colour }),
    mark && markAt(5, 4.5, 0.42, mark),
    drawText(title, { x, y: 6.1, size: 4.4, bold: true, width: width - x - (player ? 10 : 2.5), fill: ink }),
    player !== undefined && markAt(width - 5, 4.5, 0.48, drawEmblem(player, ink)),
    el('g', { fill: colours.ink }, body),
  );
}

/** A box to write in or to put a marker on. */
export const cell = (x: number, y: number, width: number, height: number, fill = 'none') =>
  el('rect', { x, y, width, height, fill, stroke: colours.rule, 'stroke-width': 0.25 });
