import type { Cell, Side } from '@roadbook/ruleset';
import type { DeckSecrets, PlayerState, ScriptChoice } from '../script/types';
import type { Chance, Progress, Seen, SharedEvent, SharedRefusal } from '../types';

/*
 * Tiles go by their ids. Rows and columns count from 0 on the course as it is raced (`courseOf`): north
 * is the next higher row, east the next higher column. A `turn` is 0 to 3 quarter turns clockwise.
 */

export type RaceDecision =
  | 'flick'
  /** At which end of the row the player's Start goes. */
  | 'start'
  /** Draw, take a station or make a pit stop. */
  | 'turn'
  /** Which tile to take from the table, when deck and discard pile are empty. */
  | 'lift'
  /** Place, plan, discard or be done. Planning ends the placing, and discarding ends the planning. */
  | 'place'
  | 'plan'
  | 'discard'
  /** Which footprint the monument just begun reserves. Not asked if only one fits. */
  | 'template'
  /** Whether `amount` goes to gas or to speed. */
  | 'score'
  /** How to split a penalty of `amount`. Not asked if there is only one way. */
  | 'penalty'
  /** Whether to take the tile on offer. */
  | 'offer'
  | 'drive'
  /** Where `drive up to` leads, or `push up to`, for the car of `script.player`. It may `stay`. */
  | 'freeDrive'
  /** Whether the next tile comes from the market (`choose`) or from the deck (`decline`). */
  | 'market'
  /** Which tracker the station fills. */
  | 'fill';

export type Tracker = 'gas' | 'speed';

/** A car stands on the road that has an end at `from`, the side it came in by; `null` until it leaves its Start. */
export interface Car extends Cell {
  from: Side | null;
}

/**
 * A road tile, a station, a Start (in row 0) or a Finish (in the last row), with the tiles that it
 * covers, topmost first. A tuple, because a view has a hundred of them.
 */
export type Laid = [row: number, column: number, tile: string, turn: number, ...under: string[]];

/** `row` and `column` are its lowest. */
export interface Footprint extends Cell {
  rows: number;
  columns: number;
}

/** A monument. The cells of its footprint that are not built are reserved. */
export interface Site extends Footprint {
  tile: string;
  built: [row: number, column: number][];
}

export interface Racer extends PlayerState {
  gas: number;
  speed: number;
  /** All values scored, and all penalty points. The score is their difference. */
  points: number;
  penalties: number;
  car: Car | null;
  /** In the Ruleset's order. Tiles that the viewer may not know come last, as `null`. */
  hand: (string | null)[];
  /** Those of the hand that everyone has seen. */
  open: string[];
  planned: string[];
  /** The column of the Finish that the player has laid. */
  finish: number | null;
  /** 1 for the first car on a Finish, 2 for the second; 0 while racing. */
  arrived: number;
  /** Whether they placed no tile in their last turn, which allows a pit stop. */
  idle: boolean;
  /** Turns still to be missed. */
  misses: number;
}

export interface Flick {
  /** From 1 to 5. */
  attempt: number;
  /** For each player, how far the car slid in this attempt (the edge is at 16); `null` if it has not yet. */
  slides: (number | null)[];
  /** The players who are still in it. */
  players: number[];
}

export interface RaceTable extends Progress<RaceDecision> {
  engine: 'race';
  players: Racer[];
  /** By row, then column. */
  laid: Laid[];
  sites: Site[];
  flick: Flick | null;
  /** Tiles placed in this turn. */
  placed: number;
  /** What a `score` or a `penalty` is about, how many tiles are still to be drawn, or how far a `freeDrive` may go. */
  amount: number;
  /** The tile that is being placed, until its score, penalty and house rules are settled. */
  atHand: (Cell & { tile: string }) | null;
  /** The active player's discard, and the penalty they pay if the deciding player takes it. */
  offer: { tile: string; penalty: number } | null;
  /** Tiles left face down. */
  deck: number;
  /** The deck's row, in a game that has one. */
  market?: string[];
  /** The cells whose `pass` rules are still to fire. */
  passing?: Cell[];
  /** Oldest first. */
  discards: string[];
  /** Stations in the supply. */
  supply: number;
  /** Starts that have left the game. */
  retired: number;
}

export type RaceView = RaceTable & Seen;

export interface RacePosition extends RaceTable {
  /** Top tile first. */
  secrets: { deck: string[]; decks?: DeckSecrets; chance: Chance };
}

export interface Placement extends Cell {
  type: 'place';
  tile: string;
  /** Whether it comes from the planning area. */
  planned: boolean;
  turn: number;
  /** Every turn that lays the tile the same way. Only the lowest, `turn`, is an action. */
  turns: number[];
  /** What goes to gas or speed, a monument's bonus included. */
  score: number;
  /** Above 0 exactly when it covers a tile. */
  penalty: number;
  /** For a station or a monument's first piece: the tile from whose open road end it is measured. */
  measuredFrom: Cell | null;
  /** For a monument's first piece: the footprints to choose from. */
  templates: Footprint[];
}

/** One tile entered in a drive. */
export interface Step extends Cell {
  from: Side;
  /** Whether the car turned round to get here, and whether it passes another car here. */
  reversed: boolean;
  passing: boolean;
}

export interface Drive extends Cell {
  type: 'drive';
  from: Side;
  gas: number;
  speed: number;
  /** The stop comes last. */
  route: Step[];
  /** Whether it ends on a station that fills a tracker, or on a Finish. */
  fills: boolean;
  finishes: boolean;
}

/** A legal action, taken apart. Each comment gives the `text`. */
export type RaceChoice =
  | ScriptChoice
  | ({ text: string } & (
      | { type: 'flick'; strength: number } // flick 14
      | ({ type: 'start'; end: 'left' | 'right' } & Cell) // start left
      | { type: 'draw'; count: number } // draw 3
      | { type: 'station' } // take station
      | { type: 'pitStop'; gas: number; speed: number } // pit stop 2 gas 1 speed
      | ({ type: 'lift'; tile: string } & Cell) // lift 0,8
      | Placement // place Lake at 4,10; place Paved curve at 1,10 turned 90 from plan
      | ({ type: 'template' } & Footprint) // template 3,9 to 4,11
      | { type: 'score'; tracker: Tracker } // add to gas
      | { type: 'pay'; gas: number; speed: number } // pay 2 gas 1 speed
      | { type: 'plan'; tile: string } // plan Lake
      | { type: 'discard'; tile: string; planned: boolean } // discard Lake from hand; discard Lake from plan
      | { type: 'take' } // take
      | { type: 'pass' } // pass
      | { type: 'done' } // done
      | Drive // drive to 3,10 from S for 3 gas 6 speed
      | ({ type: 'move'; from: Side; route: Step[] } & Cell) // move to 3,10 from S
      | { type: 'stay' } // stay
      | { type: 'fill'; tracker: Tracker } // fill speed
    ));

export type RaceEvent =
  | SharedEvent
  | ({ player: number } & (
      | { type: 'flicked'; strength: number; dice: number[]; slide: number }
      | { type: 'goesFirst'; byChance: boolean }
      /** The extra Start has no car, and is told as the last player's. */
      | ({ type: 'started'; extra: boolean } & Cell)
      /** One for each tile, in the deal too. */
      | { type: 'drew'; tile: string | null }
      | { type: 'reshuffled' }
      /** `kept` is false for a Start that leaves the game. */
      | ({ type: 'lifted'; tile: string; kept: boolean } & Cell)
      | { type: 'tookStation' }
      | { type: 'pitStop'; gas: number; speed: number }
      | ({ type: 'placed'; tile: string; turn: number; covered: string | null } & Cell)
      | ({ type: 'reserved'; tile: string } & Footprint)
      | { type: 'completed'; tile: string; bonus: number }
      | { type: 'scored'; amount: number; tracker: Tracker }
      /** `amount` is the penalty points; `gas` and `speed` are what was paid. */
      | { type: 'penalised'; amount: number; gas: number; speed: number }
      | { type: 'planned'; tile: string }
      | { type: 'offered'; tile: string }
      | { type: 'passed' }
      | { type: 'took'; tile: string }
      /** Nobody took it. */
      | { type: 'discarded'; tile: string }
      | { type: 'drove'; gas: number; speed: number; route: Step[] }
      /** By a card or rule. `go there` has a route of one tile. */
      | { type: 'moved'; route: Step[] }
      /** By a rule, for the player at hand or else the active one. */
      | ({ type: 'tileTurned'; tile: string; turn: number } & Cell)
      | ({ type: 'tileRemoved'; tile: string } & Cell)
      | { type: 'stayed' }
      | { type: 'filled'; tracker: Tracker }
      | { type: 'finished' }
      /** A Finish that was not reached went back to the hand. */
      | ({ type: 'tookBackFinish' } & Cell)
      /** By a house rule; `amount` is what the tracker really moved. */
      | { type: 'gained'; amount: number; tracker: Tracker }
      | { type: 'lost'; amount: number; tracker: Tracker }
    ));

export type RaceRefusal =
  | SharedRefusal
  | 'outOfRange' // a flick's strength, the number drawn, or a split that does not add up
  | 'noRoom' // for a Start at that end
  | 'noStationLeft'
  | 'holdsStation'
  | 'noPitStops' // the setting is 0
  | 'notIdle' // a pit stop needs a last turn in which no tile was placed
  | 'cannotLift'
  | 'notYourTile'
  | 'placingOver' // the player has planned or discarded, or placed 100 tiles
  | 'planningOver'
  | 'offTable'
  | 'blocked'
  | 'reserved' // for a monument, or for another kind of monument
  | 'occupied' // only a road tile covers, and only a road tile is covered
  | 'carOnTile'
  | 'roadMeetsBlank' // one of its road ends faces a blank side, a monument or a blocked cell
  | 'blankMeetsRoad' // it would cut off a neighbour's road
  | 'surfacesDiffer'
  | 'offFinishEdge'
  | 'joinsNothing'
  | 'notAhead' // not `look_ahead` cells straight out from an open road end
  | 'templateDoesNotFit'
  | 'notLastRow' // a Finish
  | 'finishFacesAway'
  | 'planningFull'
  | 'keepsFinish' // a Start/Finish tile is never discarded
  | 'overHandLimit'
  | 'cannotPay' // more than the tracker holds
  | 'outOfReach'
  | 'finishNotLaid'
  | 'holdsTiles'; // a car enters a Finish only when hand and planning area are empty
