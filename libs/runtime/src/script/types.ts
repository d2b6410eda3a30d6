/* What views, choices and events say about counters, questions and cards of one's own, in either engine. */
import type { Zone } from '@roadbook/ruleset';

export type Counters = Record<string, number>;

/** One part of a price, worked out. */
export interface Price {
  amount: number;
  unit: string;
}

/** `deck` is `contracts`, `events`, `tiles` or the name of one's own. `card` is an id, or `null` if the viewer may not know it. */
export interface CardName {
  deck: string;
  card: string | null;
}

export interface CardTarget extends CardName {
  /** `drawn` is among those to keep some of. `null` is none of these: delivered, discarded or laid. */
  zone: Zone | 'drawn' | null;
  holder: number | null;
}

/** A place is a city, a junction, or a road by `placeNameOf`; in a race a cell, as `row,column`. Dice count from 1. */
export type Thing = { player: number } | { place: string } | CardTarget | { die: number };

export interface PlaceState {
  counters: Counters;
  owner: number | null;
  /** The counters for each player and place, by player. */
  players?: Counters[];
}

export interface HeldCard extends CardName {
  /** Whether everyone has seen it. */
  open: boolean;
}

/** What each player has besides the engine's own. All but `counters` are absent in a game that has no use for them. */
export interface PlayerState {
  counters: Counters;
  /** From 1. */
  team?: number;
  /** By the game's `score:`. */
  score?: number;
  /** Of the designer's own decks, oldest first. */
  cards?: HeldCard[];
  /** How often each action was used in this turn, or in the game if its limit is for the game. */
  used?: Counters;
  /** The cards to keep some of. */
  drawn?: CardName[];
  /** Secret answers that wait for `reveal`; `null` for all but their player. */
  answers?: Record<string, number | null>;
  /** Only the core reads it: the ids of this player's hidden cards that `script` has at hand. */
  atHand?: (string | null)[];
}

export interface DeckState {
  /** Cards left face down, and cards that were refused or discarded unseen. */
  pile: number;
  refused: number;
  /** Face up, leftmost first. */
  row: string[];
  /** Used or discarded in the open, oldest first. */
  spent: string[];
}

/** What is being asked of the deciding player. It is public. */
export interface Prompt {
  type: 'offer' | 'choice' | 'player' | 'place' | 'card' | 'die' | 'number' | 'buy' | 'keep' | 'turn';
  /** The name of the rule or action, or the title of the card. */
  source: string;
  /** Where the effect that asks stands in the ruleset, for `nodeAt`. */
  effect: string;
  /** Whether the answer will stay hidden from the others. */
  secret: boolean;
  /** The player whose rule, card or action it is, and the place at hand. */
  by: number | null;
  place: string | null;
}

/** What the table has besides the engine's own. The optional parts are absent in a game that has no use for them. */
export interface TableState {
  counters: Counters;
  /** Empty unless the game has claims or counters for places. Then it lists every place; in a race, every tile. */
  places: Record<string, PlaceState>;
  prompt: Prompt | null;
  decks?: Record<string, DeckState>;
  /** The counters of cards, by deck and id. */
  cardCounters?: Record<string, Record<string, Counters>>;
  /** Where each stands: a space, or in a race `row,column`. */
  pieces?: Record<string, string>;
  /** The name of the rule, action or card that has made this round the last. */
  lastRound?: string;
}

/** Top card first. */
export type DeckSecrets = Record<string, { pile: string[]; refused: string[] }>;

/** What is at hand. */
export interface Scope {
  me: number | null;
  player: number | null;
  place: string | null;
  /** Whether the place was put at hand after the player. */
  byPlace: boolean;
  item: Thing | null;
}

/**
 * Where rules and cards have got to while a decision is awaited. Only the core reads it. Effects and rules go by where they
 * stand in the ruleset, as `rules.2.effects.0`, so it outlasts any numbering in the core.
 */
export interface Script extends Scope {
  next: string | null;
  question: string | null;
  /** How many drawn cards are still to be kept. */
  keeping: number;
  /** The loops under way, outermost first, each with the scope round it and the things still to come. */
  frames: (Scope & { effect: string; left: Thing[] })[];
  /** The rules still to run, each for its player, and what their trigger put at hand. */
  due: { rule: string; player: number | null }[];
  trigger: Pick<Scope, 'place' | 'item'>;
}

/** Each comment gives the `text`. */
export type ScriptChoice = { text: string } & (
  | { type: 'use'; label: string; price: Price[] } // use Refuel
  | { type: 'play'; deck: string; card: string } // play Short cut
  | { type: 'accept'; price: Price[] } // accept
  | { type: 'decline' } // decline
  /** `label` is what follows `choose`. An answer of a `choose` has no target. */
  | { type: 'choose'; label: string; price: Price[]; target: Thing | { number: number } | { turn: number } | null } // choose Cash; choose player 2; choose Bern; choose 4,6; choose die 1; choose 300; choose turned 90
);

export type ScriptEvent =
  | ({ player: number | null } & (
      | { type: 'ruleFired'; rule: string }
      /** `player` is whose counter it is, or else whose rule changed it. */
      | { type: 'counterChanged'; counter: string; change: number; value: number; place?: string; card?: CardName }
      | { type: 'released'; place: string }
      | { type: 'pieceMoved'; piece: string; to: string }
      /** A card came into a row: one of one's own, or a tile of the market. */
      | ({ type: 'cardShown' } & CardName)
      | ({ type: 'cardDiscarded' } & CardName)
      | { type: 'deckShuffled'; deck: string }
      /** `rule` names the rule, action or card. */
      | { type: 'lastRound' | 'gameEnded' | 'everyoneLost'; rule: string }
    ))
  | ({ player: number } & (
      | { type: 'usedAction'; action: string }
      | { type: 'accepted' | 'declined'; rule: string }
      /** An open pick that was asked for. `label` is as in the choice. */
      | { type: 'chose'; rule: string; label: string; target: Thing | null }
      /** `value` is `null` for a secret answer of someone else. `counterChanged` follows an open one. */
      | { type: 'answered'; counter: string; value: number | null; secret: boolean }
      | { type: 'revealedAnswer'; counter: string; value: number }
      | { type: 'claimed'; place: string }
      /** They are to keep `keep` of `count` cards. Each kept one is then told as drawn. */
      | { type: 'drewToKeep'; deck: string; count: number; keep: number }
      /** Of the designer's own decks. `usedCard` is a `now` or `keep` card taking effect. */
      | ({ type: 'drewCard' | 'boughtCard' | 'usedCard' } & CardName)
      /** From a row or the display if `from` is `null`, or else from that player. */
      | ({ type: 'receivedCard'; from: number | null } & CardName)
      | ({ type: 'revealedCard' } & CardName)
    ));

export type ScriptRefusal =
  /** A rule forbids it. */
  | 'forbidden'
  /** Of an action: its limit is reached, it is for another place, its condition fails, or its card is not held. */
  | 'usedUp'
  | 'notHere'
  | 'conditionFails'
  | 'notYourAction'
  | 'cannotAfford'
  /** Of a card to be played. */
  | 'notYourCard'
  | 'playsItself'
  /** Not one of the answers to this question. */
  | 'noSuchAnswer';
