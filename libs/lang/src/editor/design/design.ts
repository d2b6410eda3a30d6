/* A game as its designer wrote it, line by line, for an editor that shows no text. */
import type { Ruleset } from '@roadbook/ruleset';
import type { Diagnostic } from '../../diagnostic';
import type { Layer } from '../../draft/layers';
import type { Scope } from '../../resolve/scope';
import { isCard, type Block, type Part, type Statement } from '../../syntax/tree';
import { textOf, type Source, type Span } from '../../text/source';
import { StatementFields, wholeOf, type Fields } from './fields';
import { mentionsOf } from './mentions';
import { Rewrite, type Action } from './rewrite';
import { ScriptReader, type Script } from './script';
import type { Splice } from './splice';

/** Offsets in a file's text. In a shipped game, `file` is its name. */
export interface FileSpan {
  file: string;
  start: number;
  end: number;
  shipped?: true;
}

/** What to write in place of a span. */
export interface Edit extends FileSpan {
  text: string;
}

/** A list of statements. A deck goes by its name's key. */
export type Group =
  keyof Scope['draft']['named'] | 'title' | 'place' | 'road' | 'table' | 'blocked' | 'preset' | `deck ${string}`;

/** It goes on meaning the same line while that is edited, even if the line is a base's. */
export interface LineId {
  group: Group;
  index: number;
}

export interface Line<Made = unknown> extends LineId {
  kind: Statement['kind'];
  fields: Fields;
  kinds: string[];
  /** The place, road or card that it compiles to, or a `let`'s number. A line at fault may have none. */
  made?: Made;
  /** Whether the designer's own files say it, and not a base. */
  own: boolean;
  /** The comment at its end. */
  note: string;
  span: FileSpan;
  faults: Diagnostic[];
}

export type Change = Action<LineId>;

const blocksOf = ({ statements }: Layer) => statements.filter((node): node is Block => node.kind === 'block');

export class Design {
  private readonly ownSources: Set<Source>;
  private readonly nodes = new Map<Group, Statement[]>();
  private readonly groups = new Map<Group, Line[]>();
  private ranks?: Map<Statement, number>;

  constructor(
    /** As much of the game as could be made, errors or not. */
    readonly game: Ruleset,
    private readonly scope: Scope,
    private readonly layers: Layer[],
    private readonly diagnostics: Diagnostic[],
    private readonly fileSpan: (span: Span) => FileSpan,
  ) {
    const { header, statements } = layers.at(-1)!;
    this.ownSources = new Set([header, ...statements].map(({ source }) => source));
  }

  /** Every deck, the built-in ones first. */
  get decks(): { group: Group; key: string; name: string }[] {
    const { parts, ownDecks } = this.scope.draft;
    const keys = [...parts.keys()].filter((key) => key !== 'board');
    return keys.map((key) => ({ group: `deck ${key}`, key, name: ownDecks.get(key)?.text ?? key }));
  }

  /** Whether a file belongs to a game that this one is a variant of. */
  isBase(file: string): boolean {
    const sources = this.layers.slice(0, -1).flatMap(({ header, statements }) => [header, ...statements]);
    return sources.some(({ source }) => source.file === file);
  }

  lines<Made>(group: Group): Line<Made>[] {
    if (!this.groups.has(group))
      this.groups.set(
        group,
        this.nodesOf(group).map((node, index) => this.lineOf(node, { group, index })),
      );
    return this.groups.get(group) as Line<Made>[];
  }

  /** What a rule, an action or a card does. Nothing if it cannot be read. */
  scripts({ group, index }: LineId): Script[] | undefined {
    const node = this.nodesOf(group)[index];
    return isCard(node) || node.kind === 'rule' || node.kind === 'action'
      ? new ScriptReader(this.scope).scriptsOf(node)
      : undefined;
  }

  /** The lines that use a line's name. */
  usersOf({ group, index }: LineId): Line[] {
    const uses = mentionsOf(this.nodesOf(group)[index], this.scope);
    const groups = [
      ...Object.keys(this.scope.draft.named),
      'road',
      'table',
      'blocked',
      ...this.decks.map(({ group }) => group),
    ];
    const isUser = (node: Statement) =>
      uses.some(({ source, start }) => source === node.source && start >= wholeOf(node).start && start < node.last);
    return (groups as Group[]).flatMap((group) =>
      this.nodesOf(group).flatMap((node, i) => (isUser(node) ? this.lines(group)[i] : [])),
    );
  }

  /** The edits that make these changes. A base is never edited: the variant removes its line, and says it again. */
  edits(changes: Change[]): Edit[] {
    const rewrite = new Rewrite(this.scope, this.layers, this.ownSources);
    for (const change of changes) {
      if (!('line' in change)) rewrite.take(change);
      else {
        const line = this.nodesOf(change.line.group)[change.line.index];
        if (line) rewrite.take({ ...change, line });
      }
    }
    return rewrite.splices().map((splice: Splice) => ({ ...this.fileSpan(splice), text: splice.text }));
  }

  private lineOf(node: Statement, id: LineId): Line {
    const { scope } = this;
    const span = this.fileSpan(wholeOf(node));
    const file = node.source.file;
    let fields: Fields | undefined;
    return {
      ...id,
      kind: node.kind,
      // Read on use, since a board may have thousands of lines of which one is looked at.
      get fields() {
        return (fields ??= new StatementFields(node).values);
      },
      kinds: scope.kinds.get(node as Part) ?? [],
      made: node.kind === 'let' ? scope.values.all.get(node.name.key)?.value : scope.made.get(node),
      own: this.ownSources.has(node.source),
      note: /^[ \t]*#[ \t]*(.*)/.exec(node.source.text.slice(node.last, node.last + 400))?.[1] ?? '',
      span,
      faults: this.diagnostics.filter((it) => it.file === file && it.start >= span.start && it.start <= span.end),
    };
  }

  private nodesOf(group: Group): Statement[] {
    if (!this.nodes.has(group)) this.nodes.set(group, this.find(group));
    return this.nodes.get(group)!;
  }

  private find(group: Group): Statement[] {
    const { draft } = this.scope;
    if (group === 'title') return [draft.header];
    if (group in draft.named) return [...draft.named[group as 'let'].values()];
    const kinds = { place: ['city', 'junction'], preset: ['tile'] }[group as 'place'] ?? [group];
    const entries = group.startsWith('deck ')
      ? (draft.parts.get(group.slice('deck '.length)) ?? [])
      : draft.entries('board', ...(kinds as Part['kind'][]));
    const ranks = (this.ranks ??= this.rank());
    const nodes = entries.map(({ node }) => node).sort((a, b) => ranks.get(a)! - ranks.get(b)!);
    return group === 'table' ? nodes.slice(-1) : nodes;
  }

  /** The order of the files, except that the lines right under a removal take the places of those that it removed. */
  private rank(): Map<Statement, number> {
    const ranks = new Map<Statement, number>();
    const removedBy = new Map<Span, Statement[]>();
    for (const [node, by] of this.scope.draft.removed) removedBy.set(by, [...(removedBy.get(by) ?? []), node]);
    for (const { statements } of this.layers.flatMap(blocksOf)) {
      let vacant: Statement[] = [];
      statements.forEach((node, i) => {
        const apart = i > 0 && /\n\s*\n/.test(textOf({ ...node, start: statements[i - 1].last, end: node.start }));
        if (node.remove || apart) vacant = [...(removedBy.get(node) ?? [])];
        ranks.set(node, (node.remove ? undefined : ranks.get(vacant.shift()!)) ?? ranks.size);
      });
    }
    return ranks;
  }
}
