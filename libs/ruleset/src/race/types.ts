import type { Card, Game } from '../game';
import type { SettingsOf } from '../settings';
import type { raceVocabulary } from './vocabulary';

export type RaceSettings = SettingsOf<typeof raceVocabulary.settings>;

/** Clockwise. North is the way to the finish edge. */
export const sides = ['N', 'E', 'S', 'W'] as const;
export type Side = (typeof sides)[number];

/** From the slowest: entering a road costs its place in this list, counted from 1, in speed. */
export const surfaces = ['gravel', 'paved', 'highway'] as const;
export type Surface = (typeof surfaces)[number];

export interface Cell {
  row: number;
  column: number;
}

/** The table as it lies for the short course. */
export interface Grid {
  rows: number;
  columns: number;
  blocked: Cell[];
}

export interface TileRoad {
  surface: Surface;
  /** In clockwise order from N. */
  sides: Side[];
}

/** Its id is its title. The count is for one player's set; a station's is 0, as stations lie in the supply. */
export interface Tile extends Card {
  kind: 'road' | 'start_finish' | 'station' | 'monument';
  /** `Start/Finish` and `Station` for those two kinds, of which a game has one entry each at most. */
  title: string;
  value: number;
  /** Empty for a monument's piece. */
  roads: TileRoad[];
  monument?: { rows: number; columns: number; bonus: number };
}

export interface RaceRuleset extends Game<'race', RaceSettings> {
  board: Grid;
  tiles: Tile[];
}
