import type { Place } from '@roadbook/ruleset';
import type { Span } from '../text/source';

export interface Name extends Span {
  kind: 'name';
  text: string;
  key: string;
  quoted?: boolean;
  percent?: boolean;
  /** Its spelling is already reported, so that it is unknown is no news. */
  faulty?: boolean;
}

export interface Numeral extends Span {
  kind: 'number';
  value: number;
  /** As written, without a sign. */
  digits: string;
  percent?: boolean;
}

/** An operator, a bracket or a comma, as a plain keyboard types it. */
export interface Sign extends Span {
  kind: 'sign';
  key: string;
}

export type Word = Name | Numeral | Sign;

/** Words whose meaning depends on what the game declares: an effect, an expression, or the head of a rule. */
export interface Phrase extends Span {
  kind: 'phrase';
  words: Word[];
  percent?: boolean;
}

/** A number, a word (a `let` or a setting's choice), or arithmetic in brackets. */
export type Atom = Name | Numeral | Phrase;

export interface AnswerNode {
  label: Name;
  head: Phrase;
  effects: EffectNode[];
}

/** One with a block spans its first word. */
export type EffectNode =
  | Phrase
  | (Span & { kind: 'if' | 'may'; head: Phrase; effects: EffectNode[]; otherwise: EffectNode[] })
  | (Span & { kind: 'for'; head: Phrase; effects: EffectNode[] })
  | (Span & { kind: 'choose'; answers: AnswerNode[] })
  | (Span & { kind: 'unknown'; head: Phrase });

/**
 * A statement spans the words that begin it (`road Bern - Graz`). What follows them is optional here, since a removal
 * leaves it out, and so does a line that was read only up to a fault.
 */
interface Begun<Kind extends string> extends Span {
  kind: Kind;
  /** Where the whole statement ends. */
  last: number;
  remove?: boolean;
  count?: Numeral | Phrase;
  /** Its kinds. */
  is?: Name[];
  /** A fault in it is reported, so what it lacks is no news. */
  broken?: boolean;
}

export interface Header extends Begun<'game' | 'variant'> {
  title: Name;
  /** The engine, or the base. */
  of?: Name;
}

export interface Include extends Begun<'include'> {
  path: Name;
}

export interface Block extends Begun<'block'> {
  /** `settings`, `board` or a deck's name. */
  name: Name;
  deck: boolean;
  replace?: boolean;
  shows?: Atom;
  statements: Statement[];
}

export interface SettingNode extends Begun<'setting'> {
  name: Name;
  values: Atom[];
  /** The values are the two ends of `2..6`. */
  range?: boolean;
}

export interface LetNode extends Begun<'let' | 'score'> {
  name: Name;
  value?: Phrase;
}

/** On a card, a rule has the card's title as its name. */
export interface RuleNode extends Begun<'rule' | 'action'> {
  name: Name;
  head?: Phrase;
  effects?: EffectNode[];
}

export interface CounterNode extends Begun<'counter'> {
  name: Name;
  head?: Phrase;
}

export interface KindNode extends Begun<'kind'> {
  name: Name;
  members: (Name | Part)[];
}

export interface PieceNode extends Begun<'piece'> {
  name: Name;
  /** A place, or a row and a column. */
  starts?: Atom[];
}

/** `look { … }` and `names de { … }`. */
export interface PairsNode extends Begun<'look' | 'names'> {
  language?: Name;
  pairs: [key: Name, value: Name][];
}

export interface Position extends Span {
  /** Each with its compass letter, on a map. */
  coordinates: { number: Numeral; letter?: Name }[];
}

export interface PlaceNode extends Begun<'city' | 'junction'> {
  name: Name;
  space: Place['kind'];
  at?: Position;
}

export interface RoadNode extends Begun<'road'> {
  name?: Name;
  from?: Name;
  to?: Name;
  oneWay?: boolean;
  /** Marks, or how many plain spaces. */
  spaces?: string | Atom;
}

export interface CellsNode extends Begun<'table' | 'blocked'> {
  /** Rows and columns, or a row and a column. */
  pair: Atom[];
}

export interface TileRoadNode extends Span {
  surface: Name;
  sides: Name[];
}

export type CardKind = 'contract' | 'trailer' | 'event' | 'tile' | 'start_finish' | 'monument' | 'station' | 'card';

export interface CardNode extends Begun<CardKind> {
  /** A title; a contract has a route instead. */
  name?: Name;
  from?: Name;
  to?: Name;
  /** The labelled parts, such as `goods 4`. `now`, `keep` and the like are the part `timing`. */
  parts: Map<string, Atom[]>;
  effects?: EffectNode[];
  powers?: RuleNode[];
  roads?: TileRoadNode[];
}

export interface FormulaNode extends Begun<'formula'> {
  /** `pays`, `bids` or `round`. */
  name: Name;
  terms: Atom[];
}

/** A part of a board or a deck. */
export type Part = PlaceNode | RoadNode | CellsNode | CardNode;
/** What a variant changes by writing it again. */
export type Named = SettingNode | LetNode | RuleNode | FormulaNode | CounterNode | KindNode | PieceNode;
export type Statement = Header | Include | Block | PairsNode | Named | Part;

/** The labels of each card's parts. */
export const cardLabels: Record<CardKind, string[]> = {
  contract: ['goods', 'pays', 'bids', 'is'],
  trailer: ['carries', 'costs', 'sells', 'is'],
  event: ['now', 'keep', 'on', 'says', 'is'],
  tile: ['value', 'is', 'at', 'turned'],
  start_finish: ['is'],
  monument: ['size', 'value', 'bonus', 'pieces', 'is'],
  station: ['is'],
  card: ['costs', 'now', 'keep', 'stays', 'secret', 'says', 'is'],
};

export const timingWords = ['now', 'keep', 'stays', 'secret', 'on'];

/** What begins a line in a card that stays. */
export const powerWords = ['on', 'action', 'adds', 'forbids'];

/** What begins a statement that stands in no block. */
// prettier-ignore
export const topWords = [
  'game', 'variant', 'include', 'settings', 'board', 'deck', 'let', 'rule', 'action', 'counter', 'kind', 'piece', 'score',
  'look', 'names', 'replace', 'remove',
];

export const isCard = (node: Statement): node is CardNode => node.kind in cardLabels;

/** What each block holds. A deck of any other name holds the designer's own cards. */
export const blockKinds = {
  haulage: { board: ['city', 'junction', 'road'], contracts: ['contract'], trailers: ['trailer'], events: ['event'] },
  race: { board: ['table', 'blocked', 'tile'], tiles: ['tile', 'start_finish', 'monument', 'station'] },
} satisfies Record<string, Record<string, Part['kind'][]>>;

/** One of each statement, to show in messages and help. */
export const examples = {
  game: 'game "Ring Road" plays haulage',
  variant: 'variant "Closed pass" of "auf-achse"',
  include: 'include "contracts.rules"',
  settings: 'settings { starting_money: 8000 }',
  board: 'board { city Bern }',
  deck: 'deck trailers { 4x trailer carries 4 costs 2000 sells 500 }',
  let: 'let toll = 200',
  rule: 'rule "Diesel" on drive { pay steps * 10 }',
  action: 'action "Overtime" at any city costs 200 { drive up to 2 }',
  counter: 'counter fuel starts 12 max 12',
  kind: 'kind port: Hamburg, Genoa',
  piece: 'piece Patrol starts at Bern',
  score: 'score: money + 1000 * claims',
  look: 'look { theme: ships; currency: "crowns" }',
  names: 'names de { Cologne: Köln; "Flat tyre": "Reifenpanne" }',
  card: 'card "Turbo" costs 2000 stays { adds 1 to dice }',
  city: 'city Bern at 46.95 N 7.45 E',
  junction: 'junction Brenner',
  road: 'road Bern - Graz: . . ! .',
  table: 'table 13 x 21',
  blocked: 'blocked 6, 10',
  contract: 'contract Bern -> Graz goods 4 pays 3000 bids 300 600 900 1200 1500',
  trailer: 'trailer carries 4 costs 2000 sells 500',
  event: 'event "Flat tyre" now { pay 300 }',
  tile: 'tile "Highway" value 3 { highway N-S }',
  start_finish: 'start_finish { paved N }',
  monument: 'monument "Lake" size 2 x 2 value 1 bonus 2',
  station: 'station { paved N-S }',
  pays: 'pays: 150 * distance + 200 * goods',
  bids: 'bids: 10% 25% 40% 55% 70%',
  round: 'round to 100',
};

export const exampleOf = (word: string) => (Object.hasOwn(examples, word) ? examples[word as 'game'] : undefined);
