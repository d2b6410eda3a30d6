import type { Diagnostic } from '../diagnostic';
import { engines } from '../engines';
import { formsFor, type AnySlot, type Forms } from '../phrase/forms';
import { knowsOf, type Knows } from '../phrase/knows';
import { Reader } from '../phrase/reader';
import { unknownIn, type Reading } from '../phrase/reading';
import { Report, Stopped } from '../report';
import { parse } from '../syntax/parser';
import {
  isCard,
  type Atom,
  type CardNode,
  type EffectNode,
  type Name,
  type Phrase,
  type Statement,
} from '../syntax/tree';
import { countBelow, Source } from '../text/source';

/** What a word is for, where it stands. A word with no role is one of the language's own. */
export type Role = 'name' | 'setting' | 'choice' | 'variable' | 'form' | 'letter' | 'file' | 'unread';

// prettier-ignore
const roleInSlot: Partial<Record<AnySlot, Role>> = {
  CITY: 'name', PLACE: 'name', PLACES: 'name', TARGET: 'name', DECK: 'name', CARD: 'name', PIECE: 'name', TEXT: 'name',
  SETTING: 'setting', TRIGGER: 'form',
};

type Read = (reader: Reader, forms: Forms) => Reading | Reading[] | undefined;

/** A file's statements, flattened for finding things by their offsets. Phrases are read with no sight of other files. */
export class Outline {
  readonly statements: Statement[];
  readonly words = new Map<number, { name: Name; role: Role }>();
  /** The offsets of dashes that belong to what follows them, as in `-5`. */
  readonly signs = new Set<number>();
  /** Where each number ends that an `x` follows, as in `2x` and `13 x 21`. */
  readonly multiples = new Map<number, 'count' | 'size'>();
  private starts?: number[];

  private readonly languages: { forms: Forms; knows: Knows }[];

  constructor(statements: Statement[]) {
    const flatten = (node: Statement): Statement[] => [
      node,
      ...(node.kind === 'block' ? node.statements.flatMap(flatten) : []),
    ];
    this.statements = statements.flatMap(flatten);
    const sortOf = ({ kind }: Statement) =>
      kind === 'block' ? 'deck' : /city|junction|road|tile/.test(kind) ? 'place' : kind;
    const declared = new Set(this.statements.map((node) => 'name' in node && `${sortOf(node)} ${node.name?.key}`));
    this.languages = Object.values(engines).map(({ dialect }) => ({
      forms: formsFor(dialect),
      knows: knowsOf(dialect, (sort, key) => declared.has(`${sort} ${key}`)),
    }));
    for (const statement of this.statements) this.statement(statement);
  }

  /** The last statement that begins at or before `offset`. */
  statementAt(offset: number): Statement | undefined {
    this.starts ??= this.statements.map(({ start }) => start);
    return this.statements[countBelow(this.starts, offset + 1) - 1];
  }

  private statement(node: Statement): void {
    if (node.count) this.multiples.set(node.count.end, 'count');
    this.atoms([node.count, ...(node.is ?? [])]);
    if (isCard(node)) return this.card(node);
    switch (node.kind) {
      case 'block':
        if (node.deck && node.statements.some(({ kind }) => kind === 'card')) this.word(node.name, 'name');
        return this.atoms([node.shows]);
      case 'game':
      case 'variant':
        this.word(node.title, 'name');
        return this.word(node.of, node.kind === 'game' ? 'choice' : 'file');
      case 'include':
        return this.word(node.path, 'file');
      case 'rule':
      case 'action':
        this.word(node.name, 'name');
        this.phrase(node.head, (reader, forms) => reader.parts(forms[node.kind], ''));
        return this.effects(node.effects);
      case 'counter':
        this.word(node.name, 'variable');
        return this.phrase(node.head, (reader, forms) => reader.parts(forms.counter, ''));
      case 'kind':
        this.word(node.name, 'variable');
        return node.members.forEach((member) =>
          member.kind === 'name' ? this.word(member, 'name') : this.statement(member),
        );
      case 'piece':
        this.word(node.name, 'name');
        return this.atoms(node.starts, node.starts?.[1] ? 'variable' : 'name');
      case 'setting':
        this.word(node.name, 'setting');
        return this.atoms(node.values, 'choice');
      case 'look':
        for (const [key, value] of node.pairs) {
          this.word(key, 'setting');
          this.word(value, key.key === 'theme' ? 'choice' : 'name');
        }
        return;
      case 'names':
        return this.atoms([node.language, ...node.pairs.flat()], 'name');
      case 'let':
        return this.atoms([node.name, node.value]);
      case 'score':
        return this.atoms([node.value]);
      case 'formula':
        return this.atoms(node.terms);
      case 'road':
        this.atoms([node.name, node.from, node.to], 'name');
        return this.atoms([typeof node.spaces === 'string' ? undefined : node.spaces]);
      case 'table':
      case 'blocked':
        if (node.kind === 'table' && node.pair[0]) this.multiples.set(node.pair[0].end, 'size');
        return this.atoms(node.pair);
      case 'city':
      case 'junction':
        this.word(node.name, 'name');
        return this.atoms(
          node.at?.coordinates.flatMap(({ number, letter }) => [number, letter]),
          'letter',
        );
      default:
        return node satisfies never;
    }
  }

  private card(node: CardNode): void {
    this.atoms([node.name, node.from, node.to], 'name');
    for (const [label, atoms] of node.parts) {
      if (label === 'size') this.multiples.set(atoms[0].end, 'size');
      if (label === 'costs' && node.kind === 'card') this.phrase(atoms[0] as Phrase, (reader) => reader.price());
      else this.atoms(atoms, label === 'timing' ? 'choice' : label === 'says' ? 'name' : 'variable');
    }
    for (const road of node.roads ?? []) this.atoms(road.sides, 'letter');
    for (const power of node.powers ?? []) this.statement(power);
    this.effects(node.effects);
  }

  private effects(effects: EffectNode[] = []): void {
    for (const node of effects) {
      if ('effects' in node) this.effects([...node.effects, ...('otherwise' in node ? node.otherwise : [])]);
      switch (node.kind) {
        case 'phrase':
        case 'unknown':
          this.phrase('head' in node ? node.head : node, (reader, forms) => reader.oneOf(forms.effects, ''));
          break;
        case 'if':
          this.atoms([node.head]);
          break;
        case 'for':
          this.phrase(node.head, (reader, forms) => reader.oneOf(forms.selections, ''));
          break;
        case 'may':
          this.phrase(node.head, (reader, forms) => reader.parts(forms.offer, ''));
          break;
        case 'choose':
          for (const answer of node.answers) {
            this.word(answer.label, 'name');
            this.phrase(answer.head, (reader, forms) => reader.parts(forms.answer, ''));
            this.effects(answer.effects);
          }
      }
    }
  }

  private atoms(atoms: (Atom | undefined)[] = [], role: Role = 'variable'): void {
    for (const atom of atoms) {
      if (atom?.kind === 'phrase') this.phrase(atom, (reader) => reader.expression());
      else if (atom) this.reading(atom, role);
    }
  }

  /** A variant does not say its engine, so the one that knows the most of the words counts. */
  private phrase(phrase: Phrase | undefined, read: Read): void {
    if (!phrase) return;
    for (const word of phrase.words) if (word.kind === 'name') this.word(word, 'unread');
    let [best, fewest] = [[] as Reading[], Infinity];
    for (const { forms, knows } of this.languages) {
      const result = fewest > 0 && read(new Reader(phrase, forms, knows), forms);
      const readings = result ? [result].flat() : [];
      const unknown = unknownIn(readings);
      if (result && unknown < fewest) [best, fewest] = [readings, unknown];
    }
    for (const reading of best) this.reading(reading, 'variable');
  }

  private reading(reading: Reading, role: Role): void {
    switch (reading.kind) {
      case 'name':
        // An unknown name is a copy, and the resolver knows the word itself.
        return this.word(this.words.get(reading.start)?.name ?? reading, role);
      case 'number':
        return void this.signs.add(reading.start);
      case 'operation':
        if (reading.op === 'negate') this.signs.add(reading.start);
        return reading.args.forEach((term) => this.reading(term, 'variable'));
      case 'list':
        return reading.items.forEach((item) => this.reading(item, role));
      case 'call':
        for (const word of reading.words) this.word(word, 'form');
        for (const [slot, part] of Object.entries(reading.args))
          this.reading(part, roleInSlot[slot as AnySlot] ?? 'variable');
    }
  }

  private word(name: Name | undefined, role: Role): void {
    if (name) this.words.set(name.start, { name, role });
  }
}

/** One file read by itself, with no includes and no base. */
function parseAlone(text: string, file: string): { statements: Statement[]; faults: Diagnostic[] } {
  const report = new Report();
  let statements: Statement[] = [];
  try {
    statements = parse(new Source(file, text), report);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  return { statements, faults: report.diagnostics };
}

export function outlineOf(text: string): { outline: Outline; faults: Diagnostic[] } {
  const { statements, faults } = parseAlone(text, '');
  return { outline: new Outline(statements), faults };
}

/** Why `format` refuses a text. */
export const syntaxFaults = (text: string, file: string) => parseAlone(text, file).faults;
