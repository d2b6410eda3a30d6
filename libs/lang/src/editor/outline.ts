import type { Diagnostic } from '../diagnostic';
import { Report, Stopped } from '../report';
import { parse } from '../syntax/parser';
import type { DeedNode, EffectNode, Name, Statement, Term } from '../syntax/tree';
import { countBelow, Source } from '../text/source';

/** What a word is for, where it stands. A word with no role is one of the language's own. */
export type Role = 'name' | 'setting' | 'choice' | 'variable' | 'trigger' | 'letter' | 'file';

/** A file's statements, flattened for finding things by their offsets. */
export class Outline {
  readonly statements: Statement[] = [];
  readonly deeds: DeedNode[] = [];
  readonly words = new Map<number, { name: Name; role: Role }>();
  /** The offsets of dashes that belong to what follows them, as in `-5`. */
  readonly signs = new Set<number>();
  /** Where each number ends that an `x` follows, as in `2x` and `13 x 21`. */
  readonly multiples = new Map<number, 'count' | 'size'>();
  private starts?: number[];

  constructor(statements: Statement[]) {
    for (const statement of statements) this.statement(statement);
  }

  /** The last statement that begins at or before `offset`. */
  statementAt(offset: number): Statement | undefined {
    this.starts ??= this.statements.map(({ start }) => start);
    return this.statements[countBelow(this.starts, offset + 1) - 1];
  }

  private statement(node: Statement): void {
    this.statements.push(node);
    const size = 'parts' in node ? node.parts.get('size') : node.kind === 'table' ? node.pair : undefined;
    if (size?.[0]) this.multiples.set(size[0].end, 'size');
    if (node.count) this.multiples.set(node.count.end, 'count');
    if (node.kind === 'block') return node.statements.forEach((inner) => this.statement(inner));
    if ('title' in node) {
      this.word(node.title, 'name');
      this.word(node.of, node.kind === 'game' ? 'choice' : 'file');
    }
    if ('path' in node) this.word(node.path, 'file');
    if ('name' in node && node.kind !== 'formula') {
      this.word(node.name, node.kind === 'setting' ? 'setting' : node.kind === 'let' ? 'variable' : 'name');
    }
    if ('from' in node) for (const end of [node.from, node.to]) this.word(end, 'name');
    if ('effects' in node) this.effects(node.effects);
    switch (node.kind) {
      case 'rule':
        this.word(node.on, 'trigger');
        return this.word(node.at, 'name');
      case 'setting':
        return this.terms(node.values, 'choice');
      case 'let':
        return this.terms([node.value]);
      case 'formula':
        return this.terms(node.terms);
      case 'road':
        return this.terms([typeof node.spaces === 'string' ? undefined : node.spaces]);
      case 'table':
      case 'blocked':
        return this.terms(node.pair);
      case 'city':
      case 'junction':
        return this.terms(
          node.at?.coordinates.flatMap(({ number, letter }) => [number, letter]),
          'letter',
        );
      default: // The rest have parts, or nothing to mark.
    }
    if (!('parts' in node)) return;
    for (const [label, atoms] of node.parts) {
      this.terms(atoms, label === 'timing' ? 'choice' : label === 'says' ? 'name' : 'variable');
    }
    for (const road of node.roads ?? []) this.terms(road.sides, 'letter');
  }

  private effects(effects: EffectNode[] = []): void {
    for (const effect of effects) {
      if (effect.kind === 'if') {
        this.terms([effect.condition]);
        this.effects([...effect.effects, ...effect.otherwise]);
      } else {
        this.deeds.push(effect);
        this.terms([effect.amount]);
        this.word(effect.city, 'name');
      }
    }
  }

  private terms(terms: (Term | undefined)[] = [], role: Role = 'variable'): void {
    for (const term of terms) {
      if (term?.kind === 'name') this.word(term, role);
      if (term?.kind === 'operation') this.terms(term.args);
      if (term?.kind === 'number' || (term?.kind === 'operation' && term.op === 'negate')) this.signs.add(term.start);
    }
  }

  private word(name: Name | undefined, role: Role): void {
    if (name) this.words.set(name.start, { name, role });
  }
}

/** One file read by itself, with no includes and no base. */
export function outlineOf(text: string, file = ''): { outline: Outline; faults: Diagnostic[] } {
  const report = new Report();
  let statements: Statement[] = [];
  try {
    statements = parse(new Source(file, text), report);
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  return { outline: new Outline(statements), faults: report.diagnostics };
}

/** Why `format` refuses a text. */
export const syntaxFaults = (text: string, file: string) => outlineOf(text, file).faults;
