import type { Operator, Place } from '@roadbook/ruleset';
import type { Span } from '../text/source';

export interface Name extends Span {
  kind: 'name';
  text: string;
  key: string;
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

export interface Operation extends Span {
  kind: 'operation';
  op: Operator;
  args: Term[];
}

/** A number, or a word: a `let`, a value or a setting's choice. */
export type Atom = Name | Numeral;
export type Term = Atom | Operation;

export interface DeedNode extends Span {
  kind: 'deed';
  /** Its words with N and CITY in the slots, like the forms in a vocabulary. */
  form: string;
  amount?: Term;
  city?: Name;
}

export interface BranchNode extends Span {
  kind: 'if';
  condition: Term;
  effects: EffectNode[];
  otherwise: EffectNode[];
}

export type EffectNode = DeedNode | BranchNode;

/**
 * A statement spans the words that begin it (`road Bern - Graz`). What follows them is optional here, since a removal
 * leaves it out, and so does a line that was read only up to a fault.
 */
interface Begun<Kind extends string> extends Span {
  kind: Kind;
  /** Where the whole statement ends. */
  last: number;
  remove?: boolean;
  count?: Numeral;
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
  statements: Statement[];
}

export interface SettingNode extends Begun<'setting'> {
  name: Name;
  values: Atom[];
  /** The values are the two ends of `2..6`. */
  range?: boolean;
}

export interface LetNode extends Begun<'let'> {
  name: Name;
  value?: Term;
}

export interface RuleNode extends Begun<'rule'> {
  name: Name;
  on?: Name;
  at?: Name;
  effects?: EffectNode[];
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

export type CardKind = 'contract' | 'trailer' | 'event' | 'tile' | 'start_finish' | 'monument' | 'station';

export interface CardNode extends Begun<CardKind> {
  /** A title; a contract has a route instead. */
  name?: Name;
  from?: Name;
  to?: Name;
  /** The labelled parts, such as `goods 4`. `now`, `keep` and `on delivery` are the part `timing`. */
  parts: Map<string, Atom[]>;
  effects?: EffectNode[];
  roads?: TileRoadNode[];
}

export interface FormulaNode extends Begun<'formula'> {
  /** `pays`, `bids` or `round`. */
  name: Name;
  terms: Term[];
}

export type Piece = PlaceNode | RoadNode | CellsNode | CardNode;
export type Statement = Header | Include | Block | SettingNode | LetNode | RuleNode | FormulaNode | Piece;

/** The labels of each card's parts. */
export const cardLabels: Record<CardKind, string[]> = {
  contract: ['goods', 'pays', 'bids'],
  trailer: ['carries', 'costs', 'sells'],
  event: ['now', 'keep', 'on', 'says'],
  tile: ['value'],
  start_finish: [],
  monument: ['size', 'value', 'bonus', 'pieces'],
  station: [],
};

/** What each block holds. */
export const blockKinds = {
  haulage: { board: ['city', 'junction', 'road'], contracts: ['contract'], trailers: ['trailer'], events: ['event'] },
  race: { board: ['table', 'blocked'], tiles: ['tile', 'start_finish', 'monument', 'station'] },
} satisfies Record<string, Record<string, Piece['kind'][]>>;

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
