import type { Context, Counter, Kind, Primitives } from '@roadbook/ruleset';
import type { Dialect } from '../dialect';
import type { Draft } from '../draft/draft';
import type { Form } from '../phrase/forms';
import { knowsOf, type Knows, type Sort } from '../phrase/knows';
import type { Report } from '../report';
import type { KindNode, Name, Part, Statement } from '../syntax/tree';
import type { Span } from '../text/source';
import { Names, type Declared } from './names';

/** `let`s, counters and kinds share one namespace. What each stands for is missing until it is resolved, or if at fault. */
export type Value = Declared<'let' | 'counter' | 'kind'> & { value?: number; counter?: Counter; sort?: Kind['of'] };

/** A place, a named road or a tile's title. `notOnePlace` says why an effect cannot name it as a PLACE. */
export type Located = Declared & { notOnePlace?: string };

// prettier-ignore
const sortsDeclared: Partial<Record<Statement['kind'], Sort>> = {
  let: 'let', counter: 'counter', kind: 'kind', block: 'deck', card: 'card', piece: 'piece',
  city: 'place', junction: 'place', road: 'place', tile: 'place', monument: 'place',
};

/** The names that a game declares, and where each part of the compiled game came from. */
export class Scope {
  readonly engine: Dialect;
  readonly primitives: Primitives;
  readonly values: Names<Value>;
  readonly places: Names<Located>;
  /** The designer's own. */
  readonly decks: Names;
  /** The titles of own cards. */
  readonly cards: Names;
  readonly pieces: Names;
  readonly knows: Knows;
  /** The kinds of each place, road, card and tile that has any. */
  readonly kinds = new Map<Part, string[]>();
  /** The statement behind each part of the game, by keys such as `place Bern`, `road 3` or `events Flat tyre`. */
  readonly origins = new Map<string, Statement>();
  /** The place, road or card that each line makes. */
  readonly made = new Map<Statement, object>();
  /** The lines that each member of a kind's list stands for. */
  readonly members = new Map<KindNode['members'][number], Part[]>();
  /** The form that each of the language's own words turned out to be part of. */
  readonly forms = new Map<Name, Form>();
  /** How many effects, rules and so on there are so far. */
  readonly counts = new Map<string, number>();
  private readonly contexts = new Map<string, readonly Context[]>();
  private readonly spans = new Map<object, Record<string, Span | undefined>>();

  constructor(
    readonly draft: Draft,
    readonly report: Report,
  ) {
    this.engine = draft.engine;
    this.primitives = draft.engine.primitives;
    const names = <Entry extends Declared>() => new Names<Entry>(report, draft.incomplete);
    this.values = names();
    this.places = names();
    this.decks = names();
    this.cards = names();
    this.pieces = names();
    this.knows = knowsOf(this.engine, (sort, key) => {
      const [names, entry] = [this.namesOf(sort), this.namesOf(sort).all.get(key)];
      return !!entry && (names !== this.values || entry.kind === sort);
    });
  }

  namesOf(sort: Sort): Names {
    const { values, places, decks, cards, pieces } = this;
    return { let: values, counter: values, kind: values, place: places, deck: decks, card: cards, piece: pieces }[sort];
  }

  /** Where a statement of that kind declares its name, if it does. */
  namesDeclaredBy(kind: Statement['kind']): Names | undefined {
    const sort = sortsDeclared[kind];
    return sort && this.namesOf(sort);
  }

  get namespaces(): Names[] {
    return [this.values, this.places, this.decks, this.cards, this.pieces];
  }

  /** Notes where a part of the compiled game, and perhaps some of its fields, were written. */
  from<Json extends object>(span: Span, json: Json, fields: Record<string, Span | undefined> = {}): Json {
    this.spans.set(json, { ...fields, '': span });
    return json;
  }

  spanOf(json: object, field = ''): Span | undefined {
    const spans = this.spans.get(json);
    return spans?.[field] ?? spans?.[''];
  }

  /** Notes what is at hand in the block of a rule, a card or a `for`, unless that is known. */
  noteAtHand(opener: Span, things: readonly Context[]): void {
    if (!this.atHandIn(opener)) this.contexts.set(`${opener.start} ${opener.source.file}`, things);
  }

  atHandIn = ({ start, source }: Span) => this.contexts.get(`${start} ${source.file}`);

  /** The field `is` of what a line makes. */
  kindsOf(node: Part): { is?: string[] } {
    const is = this.kinds.get(node);
    return is ? { is } : {};
  }
}
