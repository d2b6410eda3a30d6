import type { Game } from '../game';
import type { Card } from '../mechanics';
import type { SettingsOf } from '../primitives/settings';
import type { racePrimitives } from '../primitives/race';

export type RaceSettings = SettingsOf<typeof racePrimitives.settings>;

/** Clockwise. North is the way to the finish edge. */
export const sides = ['N', 'E', 'S', 'W'] as const;
export type Side = (typeof sides)[number];

/** Each has a setting for the speed that entering it costs. */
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
  tiles?: PresetTile[];
}

/** A road tile that lies on the table from the start, and is in nobody's set. Players neither cover nor draw it. */
export interface PresetTile extends Cell {
  /** Its id. */
  tile: string;
  /** Quarter turns clockwise. */
  turn: number;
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

export interface RaceRuleset extends Game<'race', RaceSettings, Cell> {
  board: Grid;
  tiles: Tile[];
  /** How many tiles of the deck lie face up in a row. */
  market?: number;
}
