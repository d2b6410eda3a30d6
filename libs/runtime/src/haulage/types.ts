import type { DeckSecrets, PlayerState, ScriptChoice } from '../script/types';
import type { Chance, Progress, Seen, SharedEvent, SharedRefusal } from '../types';

/* Spaces and cards go by their ids. A card that the viewer may not know is `null`. */

export type HaulageDecision =
  /** Where the truck begins. */
  | 'start'
  /** Drive, load, unload, trade, play a card, hold the auction that is owed, or end the turn. */
  | 'turn'
  | 'roadWorks'
  | 'jam'
  /** Where `drive up to` leads, or `push up to`, for the truck of `script.player`. */
  | 'freeDrive'
  /** At revision 1: auction a displayed contract, or discard the leftmost. */
  | 'display'
  /** Which contract `hold auction` is for. */
  | 'heldAuction'
  | 'bid';

export interface HeldContract {
  id: string | null;
  /** The round in which its goods came aboard. */
  loadedIn: number | null;
  /** Whether everyone has seen it. */
  open: boolean;
}

export interface Trucker extends PlayerState {
  money: number;
  space: string | null;
  /** `load` and `capacity` follow from the contracts and trailers, and are ignored when a position is read. */
  load: number;
  capacity: number;
  contracts: HeldContract[];
  /** Oldest first. */
  events: (string | null)[];
  /** The places among `events` of those that a rule has shown to all. */
  shownEvents?: number[];
  trailers: string[];
  delivered: number;
  /** By kind, in a game whose contracts have kinds. */
  deliveredKinds?: Record<string, number>;
  /** Turns still to be missed. */
  misses: number;
}

export interface Auction {
  contract: string;
  /** Who holds it, and speaks last. */
  by: number;
  /** The standing bid as a place among the card's five prices, from 1; 0 before the first bid. */
  bid: number;
  holder: number | null;
  passed: number[];
}

export interface HaulageTable extends Progress<HaulageDecision> {
  engine: 'haulage';
  players: Trucker[];
  dice: number[];
  /** The sides that they had when they were thrown. */
  sides: number;
  /** Whether this turn's drive is spent, and whether a trailer was bought in it. */
  driven: boolean;
  bought: boolean;
  /** How many were bought. They are the last of the player's, and cannot be sold in this turn. */
  newTrailers: number;
  /** Whether the player must still auction or discard a contract before the turn can end. */
  auctionOwed: boolean;
  roadWorks: string | null;
  jams: { space: string; player: number }[];
  /** Leftmost first. */
  display: string[];
  auction: Auction | null;
  /** How far a `freeDrive` may go. */
  range: number;
  /** The drive that is being settled, with the places and named roads whose `pass` rules are still to fire. */
  drive: { die: number; stop: string; exact: boolean; moved: boolean; passing: string[] } | null;
  /** The contract that is being loaded, delivered or taken at auction, and what it paid or went for. */
  atHand: { id: string; age: number; amount: number } | null;
  /** Cards left face down. */
  pile: number;
  eventDeck: number;
  /** Trailers for sale, in the Ruleset's order. Follows from the players' trailers. */
  supply: number[];
  /** Cards that have left the game in the open. */
  spent: { contracts: string[]; events: string[] };
}

export type HaulageView = HaulageTable & Seen;

export interface HaulagePosition extends HaulageTable {
  /** Top card first. */
  secrets: { pile: string[]; unused: string[]; events: string[]; decks?: DeckSecrets; chance: Chance };
}

/** A legal action, taken apart. Each comment gives the `text`. */
export type HaulageChoice =
  | ScriptChoice
  | ({ text: string } & (
      | { type: 'start'; space: string } // start at Bern
      | { type: 'drive'; die: number; space: string; exact: boolean; via: string[] } // drive 4 to Graz, drive 4 short to Graz via Brenner
      | { type: 'spendOne' } // spend 1
      | { type: 'roadWorks'; space: string } // road works to Bern~Milan~2
      | { type: 'jam'; space: string } // jam Bern
      | { type: 'move'; space: string } // move to Bern
      | { type: 'stay' } // stay
      | { type: 'load'; contract: string } // load Bern -> Graz
      | { type: 'unload'; contract: string } // unload Bern -> Graz
      | { type: 'buy'; trailer: string } // buy trailer 4
      | { type: 'sell' } // sell trailer
      | { type: 'auction'; contract: string } // auction Bern -> Graz
      | { type: 'discard' } // discard
      | { type: 'bid'; bid: number } // bid 3 (the third price)
      | { type: 'pass' } // pass
      | { type: 'end' } // end turn
    ));

export type HaulageEvent =
  | SharedEvent
  | ({ player: number } & (
      | { type: 'dealt'; contract: string | null }
      | { type: 'started'; space: string }
      | { type: 'rolled'; dice: number[] }
      /** By a rule. Dice count from 1. */
      | { type: 'dieSet'; die: number; value: number }
      /** `route` is every space entered, the stop last. */
      | { type: 'drove'; die: number; exact: boolean; route: string[] }
      /** By a card or rule. `go to` has a route of one city. */
      | { type: 'moved'; route: string[] }
      | { type: 'roadWorksMoved'; space: string }
      | { type: 'roadWorksCleared' }
      | { type: 'jamPlaced'; space: string }
      | { type: 'jamCleared'; space: string }
      | { type: 'loaded'; contract: string }
      | { type: 'delivered'; contract: string; amount: number }
      | { type: 'bought'; trailer: string; amount: number }
      | { type: 'sold'; trailer: string; amount: number }
      | { type: 'displayed'; contract: string }
      | { type: 'discarded'; contract: string }
      | { type: 'auctioned'; contract: string }
      | { type: 'bid'; amount: number }
      | { type: 'passed' }
      | { type: 'took'; contract: string; amount: number }
      | { type: 'drewContract'; contract: string | null }
      | { type: 'drewEvent'; card: string | null }
      | { type: 'usedEvent'; card: string }
      | { type: 'gained'; amount: number }
      | { type: 'paid'; amount: number }
      /** For unfinished contracts, at the end. */
      | { type: 'fined'; amount: number }
    ));

export type HaulageRefusal =
  | SharedRefusal
  | 'alreadyDriven'
  | 'noSuchDie'
  | 'outOfReach'
  | 'mustDrive'
  | 'canStillDrive'
  | 'noRoadWorks'
  | 'spaceFull'
  | 'spaceNotEmpty'
  | 'onlyInCity'
  | 'notInCity'
  | 'notYourContract'
  | 'notAtStart'
  | 'notAtDestination'
  | 'alreadyLoaded'
  | 'notLoaded'
  | 'noCapacity'
  | 'soldOut'
  | 'tooDear'
  | 'noTrailer'
  | 'justBought'
  | 'trailerNeeded'
  | 'notOnDisplay'
  | 'bidTooLow'
  | 'auctionOwed';

/** Where an empty truck may stop with one die value. */
export interface Reach {
  exact: string[];
  short: string[];
}
