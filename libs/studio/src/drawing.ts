import type { SvgNode } from '@roadbook/art';
import type { Subject } from '@roadbook/lang/editor';
import type { Location } from '@roadbook/ruleset';

export interface Face {
  card: { id: string; count: number };
  draw(): SvgNode;
  /** Tells the board that the card is pointed at, or no longer. */
  point?(on: boolean): void;
}

/** One game's board and cards, drawn. */
export interface Drawing {
  board: unknown;
  hint?: string;
  /** By a built-in deck's name, or that of one's own. */
  decks: Record<string, Face[]>;
}

/** What a click or a drag on the drawing can do to the text. */
export interface TextLinks {
  goTo(subject: Subject): unknown;
  move(places: [name: string, to: Location][]): unknown;
}
