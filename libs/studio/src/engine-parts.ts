/* What each engine gives the studio. */
import type { SvgNode } from '@roadbook/art';
import type { Change, Design, Fields, Line, LineId } from '@roadbook/lang/editor';
import type { Card } from '@roadbook/ruleset';
import type { Tab } from './words';
import type { Workspace } from './workspace';

/** A board to edit by hand, with its tools. */
export interface BoardEditor {
  view(design: Design): unknown;
  /** Tells the board that a card is pointed at, or none. */
  point?(card?: Card): void;
  pick?(line: LineId): void;
}

/** A card in words, and drawn. */
export interface Face {
  text: string;
  draw(): SvgNode;
}

export type FaceOf = (card: never) => Face;

/** How a deck is shown as a grid. */
export interface DeckSheet {
  columns: string[];
  /** The sorts of card that can be added, and the fields of a new one. `given` are those that were pasted. */
  fresh: Partial<Record<Line['kind'], (design: Design, given?: Fields) => Fields>>;
  /** What an empty field stands for. */
  computed?(card: never): Fields;
  above?(design: Design, workspace: Workspace): unknown;
  /** Stands in place of the face that is beside the grid. */
  editor?(line: Line, face: unknown, workspace: Workspace): unknown;
}

/** What an unfinished game needs first, and a button that helps. */
export interface NextStep {
  text: string;
  /** `note` tells of what it changes besides. */
  offer?: { label: string; tab: Tab; note?: string; changes(): Change[] };
}
