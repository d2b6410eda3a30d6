/* What a language supplies for the whole table of primitives. A row without words fails the type check. */
import type {
  Action,
  Cell,
  Counter,
  haulagePrimitives,
  OwnCard,
  racePrimitives,
  RoleName,
  Zone,
} from '@roadbook/ruleset';
import type { Comparison, Deeds, Key, Noun, Phrases, Sort, Values } from '../phrases';

type ForbiddenIn<Triggers> = {
  [On in keyof Triggers]: Triggers[On] extends { forbidden: unknown } ? On : never;
}[keyof Triggers];
type Forbidden = ForbiddenIn<typeof haulagePrimitives.triggers> | ForbiddenIn<typeof racePrimitives.triggers>;

export interface Thing extends Sort {
  article: 'a' | 'random' | 'each' | 'any' | 'the' | 'that' | 'this';
  zone?: Zone;
  /** Of the designer's own. */
  deck?: string;
  /** The player at hand, whose cards `held` and `loaded` are. */
  player?: Noun | null;
  /** Whether to say that the player picks it. */
  chosen?: boolean;
}

/** A pronoun, which can turn a clause about itself into a relative clause. */
export interface Pronoun extends Noun {
  relative(clause: string): string;
}

/** How a language names people and things, and joins clauses. */
export interface Grammar {
  they: Pronoun;
  /** No player in particular, as in `most money`. */
  anyone: Noun;
  person(name: string): Noun;
  roles: Record<Exclude<RoleName, 'me'>, (at: { player: Noun; chosen: boolean; n: string }) => Noun>;
  /** A place, or several joined by "or". In a race they are tiles. */
  place(names: string[], race: boolean): Noun;
  here(race: boolean): Noun;
  placeOf(player: Noun, race: boolean): Noun;
  thing(thing: Thing): Noun;
  it(sort: Sort): Pronoun;
  /** The noun with a relative clause. */
  which(noun: Noun, clause: string): Noun;
  say: Phrases['say'];
  /** "You may …", of one infinitive phrase. */
  may(subject: Noun, phrase: string, inverted: boolean): string;
  /** Several infinitive phrases as one. */
  all(phrases: string[]): string;
  /** The infinitive phrase "pay … to …". */
  payTo(price: string, phrases: string[]): string;
  /** That, as a main clause that addresses the reader. */
  doPayTo(price: string, phrases: string[]): string;
  list(items: string[], joint?: 'or'): string;
  quoted(title: string): string;
}

export interface MechanicsPhrases extends Phrases, Grammar {
  deeds: Deeds;
  values: Values;
  units: Record<'gas' | 'speed', string>;
  /** `where` is the rule's `at`. */
  triggers: Record<Key<'triggers'>, (where: Noun | undefined, race: boolean) => string>;
  forbidden: Record<Forbidden, (where: Noun | undefined, race: boolean) => string>;
  modifiable: Record<Key<'modifiable'>, string>;

  extreme(value: string, most: boolean, not: boolean): string;
  multiple(value: string, of: string, not: boolean): string;
  together(one: Noun, other: Noun, not: boolean): string;
  /** Their distance, compared with a number. */
  apart(one: Noun, other: Noun, comparison: Comparison, steps: number, race: boolean): string;
  equal(one: string, other: string, not: boolean): string;
  samePlayer(one: Noun, other: Noun, not: boolean): string;
  anothers(place: Noun, not: boolean): string;

  /** Infinitive phrases. */
  pay(price: string): string;
  choose(noun: Noun): string;
  chooseOne: string;
  doThis: string;
  keepOne: string;
  add(amount: string, to: string, negative: boolean): string;

  for(noun: Noun): string;
  /** A clause, and then its condition. */
  provided(clause: string, condition: string): string;
  ifSo: string;
  ifNot: string;
  onlyIf: string;
  limit(action: Pick<Action, 'times' | 'per'>): string;
  timings: Record<Exclude<OwnCard['timing'], 'now' | 'keep'>, string>;
  costs(price: string): string;
  cell(cell: Cell): string;
  counter(counter: Counter, card: Noun): string;
  piece(start: Noun): string;
  score(formula: string): string;
}
