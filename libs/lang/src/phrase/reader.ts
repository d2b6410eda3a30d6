/*
 * Splits a phrase by forms. Tokens cannot tell `gain delivered cold` from `gain delivered fame`, so each part gives all
 * the places where it could end, and the first reading that uses every word counts.
 */
import { limits, type Operator } from '@roadbook/ruleset';
import type { Name, Phrase, Word } from '../syntax/tree';
import { isSlot, levelOf, precedence, singular } from '../text/forms';
import { spanning } from '../text/source';
import type { AnySlot, Form, Forms } from './forms';
import type { Knows } from './knows';
import { unknownIn, type Call, type Reading, type Term, type Unknown } from './reading';

/** For each index after a part's last word, the first reading that ends there. */
type Ends<Node> = Map<number, Node>;

/** A word or a slot that could follow a phrase's last word, and where it stands in its form. */
export interface Continuation {
  item: string;
  form?: Form;
  index?: number;
}

/** Never guessed to be a misspelt name. */
const joiningWords = /^(to|from|at|of|and|or|not|mod|if|by|in|on|any|each|costs|says|once|keep|else|then)$/;

/** Of the readings of a faulty phrase, how many are compared. */
const mostGuesses = 100;

export class Reader {
  /** The furthest index that a reading got to, and what it wanted there. */
  stuck = { at: 0, wanted: new Set<string>() };
  /** Where the limit on nesting was passed. */
  tooDeep?: Word;
  private readonly words: Word[];
  private readonly memo = new Map<number, Ends<Term>>();
  /** Whether an unknown name may fill a slot. */
  private guessing = false;
  private depth = 0;
  private brackets = 0;
  /** Gathered only for completion, which tries every reading. */
  private next?: Continuation[];

  constructor(
    phrase: Pick<Phrase, 'words'>,
    private readonly forms: Forms,
    private readonly knows: Knows,
    /** In an action's head, `at` outside brackets is the action's place. */
    private readonly atIsTaken = false,
  ) {
    this.words = phrase.words;
  }

  static continuations(words: Word[], forms: Forms, knows: Knows, read: (reader: Reader) => unknown): Continuation[] {
    const reader = new Reader({ words }, forms, knows);
    reader.next = [];
    read(reader);
    return reader.next;
  }

  expression(): Term | undefined {
    return this.best(
      () => this.whole(this.level(0, 0), 'an operator'),
      (term) => [term],
    );
  }

  price(): Reading | undefined {
    return this.best(
      () => this.whole(this.slot('PRICE', 0, false), '`and`'),
      (list) => [list],
    );
  }

  oneOf<Meaning>(forms: Form<Meaning>[], end: string): Call<Meaning> | undefined {
    return this.best(
      () => this.whole(this.any(forms, 0), end),
      (call) => [call],
    );
  }

  /** Labelled parts, in any order. */
  parts<Meaning>(forms: Form<Meaning>[], end: string): Call<Meaning>[] | undefined {
    return this.best(
      () => this.sequence(forms, 0, [], end),
      (calls) => calls,
    );
  }

  /** The first reading whose names are all known, or else the one with the fewest that are not. */
  private best<Result>(read: () => Iterable<Result>, nodesOf: (result: Result) => Reading[]): Result | undefined {
    for (const result of read()) if (!this.next) return result;
    if (this.next?.[0]) return undefined;
    this.guessing = true;
    this.memo.clear();
    let [best, fewest, tried] = [undefined as Result | undefined, Infinity, 0];
    for (const result of read()) {
      const unknown = unknownIn(nodesOf(result));
      if (unknown < fewest) [best, fewest] = [result, unknown];
      if (++tried === mostGuesses) break;
    }
    return best;
  }

  private *whole<Node>(readings: Iterable<[number, Node]>, wanted: string): Iterable<Node> {
    for (const [end, node] of readings) {
      if (end === this.words.length) yield node;
      else this.want(end, wanted);
    }
  }

  private *sequence<Meaning>(
    forms: Form<Meaning>[],
    at: number,
    done: Call<Meaning>[],
    end: string,
  ): Iterable<Call<Meaning>[]> {
    if (at === this.words.length) yield done;
    else this.want(at, end);
    const left = forms.filter(({ key }) => !done.some(({ form }) => form.key === key));
    for (const [next, call] of this.any(left, at)) yield* this.sequence(forms, next, [...done, call], end);
  }

  private *any<Meaning>(forms: Form<Meaning>[], at: number, tight = false): Iterable<[number, Call<Meaning>]> {
    for (const form of forms) {
      if (at === this.words.length || isSlot(form.items[0]) || this.fits(at, form.items[0], tight))
        yield* this.fill(form, 0, at, at, [], {}, tight);
    }
  }

  /** The rest of a form, from its item `item` and the word `at`. In a `tight` one, N is a single number or value. */
  private *fill<Meaning>(
    form: Form<Meaning>,
    item: number,
    start: number,
    at: number,
    words: Name[],
    args: Call['args'],
    tight: boolean,
  ): Iterable<[number, Call<Meaning>]> {
    const next = form.items[item];
    if (next && !isSlot(next)) this.offer(at, { item: next, form, index: item });
    if (next === undefined) {
      yield [at, { kind: 'call', ...this.span(start, at), form, words, args }];
    } else if (isSlot(next)) {
      for (const [end, node] of this.slot(next as AnySlot, at, tight, form)) {
        yield* this.fill(form, item + 1, start, end, words, { ...args, [next]: node }, tight);
      }
    } else if (this.fits(at, next, tight)) {
      yield* this.fill(form, item + 1, start, at + 1, [...words, this.words[at] as Name], args, tight);
    } else {
      if (item > 0) this.want(at, `\`${next}\``);
    }
  }

  private slot(slot: AnySlot, at: number, tight: boolean, form?: Form): Iterable<[number, Reading]> {
    switch (slot) {
      case 'N':
      case 'M':
      case 'STEP':
        if (tight) return this.nested(at, () => this.primary(at));
        return [...this.level(form?.key === 'cost' ? levelOf('+') : 0, at)].sort(([a], [b]) => b - a);
      case 'VALUE':
        return this.nested(at, () => this.value(at));
      case 'NUMBER':
        this.offer(at, { item: slot });
        if (this.next && at === this.words.length) return [];
        return [...this.operand(at)].filter(
          ([end, { kind }]) => kind === 'number' || end === at + 1 || this.keyAt(at) === '(',
        );
      case 'WHO':
        this.want(at, 'a player, such as `a rival`, `each rival` or `the leader`,');
        return this.any(this.forms.roles, at, true);
      case 'TARGET':
        return [...this.name(slot, at, false), ...this.slot('WHO', at, true), ...this.name(slot, at)];
      case 'TRIGGER':
        return [...this.any(this.forms.triggers, at, true), ...this.name(slot, at)];
      case 'PRICE':
        return this.list(at, 'and', (at) => this.any(this.forms.cost, at));
      case 'PLACES':
        return this.list(at, ',', (at) => this.name('PLACE', at));
      case 'UNIT':
      case 'COUNTER':
      case 'CITY':
      case 'PLACE':
      case 'KIND':
      case 'DECK':
      case 'CARD':
      case 'PIECE':
      case 'TEXT':
      case 'SETTING':
        return this.name(slot, at);
    }
  }

  private list(start: number, joint: string, item: (at: number) => Iterable<[number, Reading]>): Ends<Reading> {
    const ends: Ends<Reading> = new Map();
    const extend = (at: number, before: Reading[]) => {
      for (const [end, node] of item(at)) {
        if (ends.has(end)) continue;
        const items = [...before, node];
        ends.set(end, { kind: 'list', ...this.span(start, end), items });
        if (this.keyAt(end) === joint) extend(end + 1, items);
      }
    };
    extend(start, []);
    return ends;
  }

  private name(slot: AnySlot, at: number, mayGuess = this.guessing): [number, Name][] {
    this.offer(at, { item: slot });
    const word = this.words[at];
    if (
      word?.kind === 'name' &&
      (slot === 'TEXT' ? word.quoted : this.knows(slot, word)) &&
      !this.guessesOn(slot, at)
    ) {
      return [[at + 1, word]];
    }
    if (slot !== 'VALUE')
      this.want(at, slot === 'TEXT' ? 'words in quotes' : `a ${slot === 'UNIT' ? 'counter' : slot.toLowerCase()}`);
    if (word?.kind !== 'name') return [];
    const known = this.knows(slot, word);
    if (!known && (!mayGuess || joiningWords.test(this.keyAt(at)))) return [];
    const guesses: [number, Name | Unknown][] = [[at + 1, known ? word : { ...word, words: 1 }]];
    for (let end = at + 1; this.guessesOn(slot, end - 1) && end < at + 8; end++) {
      guesses.push([end + 1, { ...word, ...this.span(at, end + 1), words: end + 1 - at }]);
    }
    return guesses;
  }

  /** Whether the word after `at` may belong to the same name, whose quotes were forgotten. */
  private guessesOn(slot: AnySlot, at: number): boolean {
    if (!this.guessing || !/^(CITY|PLACE|TEXT)$/.test(slot) || !this.keyAt(at)) return false;
    const next = this.keyAt(at + 1);
    return /^(-$|\p{L})/u.test(next) && (slot === 'TEXT' || !joiningWords.test(next));
  }

  /** One level of precedence, from left to right. */
  private level(level: number, at: number): Ends<Term> {
    const operators = precedence[level];
    if (operators.includes('negate')) return this.operand(at);
    return this.remembered(level, at, (ends) => {
      if (operators.includes('not')) {
        if (this.keyAt(at) === 'not') this.prefix('not', at, ends, () => this.level(level, at + 1));
        return addAll(ends, this.level(level + 1, at));
      }
      const extend = (end: number, left: Term) => {
        if (ends.has(end)) return;
        ends.set(end, left);
        if (operators[0] === 'and' || operators[0] === 'or') this.offer(end, { item: operators[0] });
        const op = operators.find((op) => op === this.keyAt(end));
        if (!op) return;
        for (const [next, right] of this.level(level + 1, end + 1)) {
          extend(next, { kind: 'operation', ...this.span(at, next), op, args: [left, right] });
        }
      };
      for (const [end, first] of this.level(level + 1, at)) extend(end, first);
    });
  }

  private operand(at: number): Ends<Term> {
    return this.remembered(precedence.length - 1, at, (ends) => {
      const [key, next] = [this.keyAt(at), this.words[at + 1]];
      if (key === '-' && next?.kind === 'number')
        ends.set(at + 2, { ...next, ...this.span(at, at + 2), value: 0 - next.value });
      else if (key === '-' || key === 'roll')
        this.prefix(key === '-' ? 'negate' : key, at, ends, () => this.operand(at + 1));
      addAll(ends, this.value(at));
    });
  }

  private prefix(op: Operator, at: number, ends: Ends<Term>, operand: () => Ends<Term>): void {
    for (const [end, inner] of this.nested(at, operand))
      ends.set(end, { kind: 'operation', ...this.span(at, end), op, args: [inner] });
  }

  /** A value, and what follows it, as in `visits at Warsaw of me`. */
  private value(at: number): Ends<Term> {
    return this.remembered(precedence.length, at, (ends) => {
      addAll(ends, this.primary(at));
      for (const [end, VALUE] of ends) {
        if (this.atIsTaken && this.brackets === 0 && this.keyAt(end) === 'at') continue;
        for (const form of this.forms.suffixes) {
          if (VALUE.kind !== 'number') this.offer(end, { item: form.items[1], form, index: 1 });
          if (this.keyAt(end) === form.items[1]) addAll(ends, this.fill(form, 1, at, end, [], { VALUE }, true));
        }
      }
    });
  }

  private primary(at: number): Ends<Term> {
    return this.remembered(precedence.length + 1, at, (ends) => {
      const [word, key] = [this.words[at], this.keyAt(at)];
      if (word?.kind === 'number') return void ends.set(at + 1, word);
      if (key === '(') for (const [end, inner] of this.before(')', at + 1)) ends.set(end, inner);
      if ((key === 'min' || key === 'max') && this.keyAt(at + 1) === '(') {
        for (const [middle, first] of this.before(',', at + 2)) {
          for (const [end, second] of this.before(')', middle)) {
            ends.set(end, { kind: 'operation', ...this.span(at, end), op: key, args: [first, second] });
          }
        }
      }
      addAll(ends, this.name('VALUE', at));
      addAll(ends, this.any(this.forms.values, at, true));
      if (ends.size === 0) this.want(at, 'a number or a value');
    });
  }

  /** An expression inside brackets, and the sign that ends it. */
  private before(sign: string, at: number): [number, Term][] {
    this.brackets++;
    const inner = [...this.nested(at - 1, () => this.level(0, at))];
    this.brackets--;
    return inner.flatMap(([end, term]): [number, Term][] => {
      if (this.keyAt(end) === sign) return [[end + 1, term]];
      this.want(end, `\`${sign}\``);
      return [];
    });
  }

  private nested(at: number, read: () => Ends<Term>): Ends<Term> {
    if (this.depth === limits.nesting) this.tooDeep ??= this.words[at];
    if (this.depth === limits.nesting) return new Map();
    this.depth++;
    const ends = read();
    this.depth--;
    return ends;
  }

  private remembered(part: number, at: number, read: (ends: Ends<Term>) => void): Ends<Term> {
    const key = at * 16 + part;
    let ends = this.memo.get(key);
    if (!ends) {
      this.memo.set(key, (ends = new Map()));
      read(ends);
    }
    return ends;
  }

  /** A sign, or a word without quotes. */
  private keyAt(at: number): string {
    const word = this.words[at];
    return !word || word.kind === 'number' || (word.kind === 'name' && word.quoted) ? '' : word.key;
  }

  private fits(at: number, item: string, exactly: boolean): boolean {
    const key = this.keyAt(at);
    return key === item || (!exactly && key[0] === item[0] && singular(key) === singular(item));
  }

  private span = (start: number, end: number) => spanning(this.words[start], this.words[end - 1]);

  private offer(at: number, continuation: Continuation): void {
    if (at === this.words.length) this.next?.push(continuation);
  }

  private want(at: number, what: string): void {
    if (at > this.stuck.at) this.stuck = { at, wanted: new Set() };
    if (at === this.stuck.at) this.stuck.wanted.add(what);
  }
}

function addAll<Node>(ends: Ends<Node>, more: Iterable<[number, Node]>): void {
  for (const [end, node] of more) if (!ends.has(end)) ends.set(end, node);
}
