/*
 * What both engines have in common. A *player* is a number from 1 that never changes during a game.
 * A *seat* is a place in the turn order, from 1. They differ only where set-up decides who begins.
 */
import type { Script, ScriptEvent, ScriptRefusal, TableState } from './script/types';

/** Who is looking: a player, or `null` for a spectator. */
export type Viewer = number | null;

export const bots = ['random', 'greedy', 'search'] as const;
export type Bot = (typeof bots)[number];

export interface Result {
  /** The winning seats; more than one in a tie or a team, and none if everyone lost. */
  winners: number[];
  /** In turn order: who sat there, their score, and in a game with teams their team, from 1. */
  seats: { player: number; score: number; team?: number }[];
  /** The round in which the game ended. */
  rounds: number;
  hitLimit: boolean;
  ending: 'usual' | 'rule' | 'limit';
  /** The name of the rule, action or card that ended it. */
  rule?: string;
}

/** The part of a position or view that every engine has. */
export interface Progress<Decision extends string = string> extends TableState {
  /** The version of this JSON. */
  format: number;
  /** Of the rules that the game is played by. */
  revision: number;
  /** 0 during set-up. */
  round: number;
  /** The player in seat 1. */
  first: number;
  /** The player whose turn it is. */
  active: number;
  /** The player who must decide now; `null` once the game is over. */
  deciding: number | null;
  /** A `question` is described by `prompt`. */
  decision: Decision | 'question' | 'over';
  /** Whether another turn is owed to the active player, and whether this is such a turn. */
  anotherTurn: boolean;
  extraTurn: boolean;
  /** The length of this turn's drive. */
  steps: number;
  /** What the turn goes on with once the decision is made. Only the core reads it. */
  stage: string;
  script: Script | null;
  result: Result | null;
}

/** What a view adds to the table. Only the player who must decide gets actions. */
export interface Seen {
  viewer: Viewer;
  actions: string[];
}

/** The state of the dice and shuffles. */
export interface Chance {
  /** 64 hex digits. */
  key: string;
  drawn: number;
}

export type SharedEvent =
  /** `standing` is what `rank` compares: money, or the car's row. */
  | { type: 'turn'; player: number; round: number; standing: number }
  | { type: 'missedTurn'; player: number }
  | ScriptEvent
  | { type: 'willMiss'; player: number; turns: number }
  | { type: 'willGoAgain'; player: number }
  /** One for each winner. */
  | { type: 'won'; player: number };

export type SharedRefusal = 'unknownAction' | 'gameOver' | 'notYourDecision' | 'notNow' | ScriptRefusal;

/** Why an action is not legal, with the name of the rule that forbids it. */
export interface Reason<Code> {
  code: Code;
  rule?: string;
}

/**
 * What a playout reports, as `(fact, player, item, amount, extra)`. An item is an index into the Ruleset's
 * list of that kind of thing.
 */
export type Fact =
  /** item: the round; amount: the player's standing. */
  | 'turn'
  /** item: a house rule, at least one of whose effects ran. */
  | 'ruleFired'
  /** item: an action, among all of the game's as `actionsOf` lists them. */
  | 'actionUsed'
  /** item: a card, among those of all one's own decks in order. */
  | 'cardDrawn'
  | 'cardUsed'
  /** A contract or tile that a rule moved. extra: who held it before, or 0 if it lay on display. */
  | 'stockReceived'
  | 'stockDiscarded'
  /** item: a counter; amount: the change; extra: what it then holds. */
  | 'counterChanged'
  /** item: a counter; amount: the secret answer that it now holds. */
  | 'answerRevealed'
  /** item: the rule, action or card, among `sourcesOf`. */
  | 'offerAccepted'
  | 'offerDeclined'
  | 'moneyGained'
  | 'moneyPaid'
  | 'fined'
  | 'contractDealt'
  | 'contractDisplayed'
  | 'contractDiscarded'
  /** amount: the price paid. */
  | 'contractWon'
  | 'contractDelivered'
  | 'eventDrawn'
  | 'eventUsed'
  | 'trailerBought'
  | 'trailerSold'
  | 'carMoved'
  | 'tileDrawn'
  /** amount: the cell, numbered as in `Playout.visits`. */
  | 'tilePlaced'
  | 'tileDiscarded'
  | 'monumentCompleted';

export type Watcher = (fact: Fact, player: number, item: number, amount: number, extra: number) => void;
