/* Turns changes to a game into changes to the designer's own files. */
import type { Layer } from '../../draft/layers';
import { PartIndex } from '../../draft/removal';
import type { Scope } from '../../resolve/scope';
import { isCard, type KindNode, type Name, type Named, type Part, type Statement } from '../../syntax/tree';
import { nameKey } from '../../text/names';
import { Source, textOf } from '../../text/source';
import { syntaxFaults } from '../outline';
import {
  Refusal,
  safeName,
  StatementFields,
  wholeOf,
  writeCount,
  writeNameOf,
  writeStatement,
  type Fields,
} from './fields';
import { pairsIn, staleTranslations } from './look';
import { dependentsOf, isTaken, mentionsOf } from './mentions';
import { placeLines, type NewLine } from './placing';
import { deletion, inOrder, insertion, splice, spliced, type Splice } from './splice';

export type Action<Target> =
  /** A new name follows through the whole game. */
  | { do: 'set'; line: Target; fields: Fields }
  /** A place takes its roads and its contracts with it, and a kind its marks. */
  | { do: 'remove'; line: Target }
  | { do: 'mark'; line: Target; kind: string; on: boolean }
  /** A card needs its `deck`. A setting, a formula or the score takes the place of the one that there is. */
  | { do: 'add'; kind: Statement['kind']; fields: Fields; deck?: string }
  | { do: 'look'; part: 'theme' | 'currency'; value: string }
  /** Whole statements, for the end of the file. */
  | { do: 'append'; text: string };

type Member = KindNode['members'][number];

const endOfMember = (member: Member) => (member.kind === 'name' ? member.end : member.last);

export class Rewrite {
  /** In any file, a base's too. */
  private readonly changed: Splice[] = [];
  private readonly counts = new Map<Statement, string>();
  private readonly removed = new Set<Statement>();
  private readonly renamed = new Set<Statement>();
  private readonly unlisted = new Set<Member>();
  private readonly added: NewLine[] = [];
  /** For a refusal to show. */
  private typed = '';

  constructor(
    private readonly scope: Scope,
    private readonly layers: Layer[],
    private readonly ownSources: Set<Source>,
  ) {}

  take(action: Action<Statement>): void {
    if ('fields' in action) this.typed = Object.values(action.fields).join(' ');
    if ('line' in action && action.line.source.file === '--set') throw new Refusal('fixed', textOf(action.line));
    switch (action.do) {
      case 'set':
        return this.set(action.line, action.fields);
      case 'remove':
        return this.remove(action.line);
      case 'mark':
        return this.mark(action.line as Part, action.kind, action.on);
      case 'add':
        return this.add(action.kind, action.fields, action.deck);
      case 'look':
        return this.look(action.part, safeName(action.value));
      case 'append':
        return void this.added.push({ text: action.text.trim() });
    }
  }

  splices(): Splice[] {
    this.unlist();
    const inherited = this.lower();
    const own = [
      ...[...this.removed].filter(this.isOwn).map((node) => deletion(wholeOf(node))),
      ...this.changed.filter(this.isOwn),
      ...[...this.counts].flatMap(([node, count]) =>
        this.isOwn(node) ? splice({ ...wholeOf(node), end: node.start }, writeCount(count)) : [],
      ),
      ...placeLines([...inherited, ...this.added], this.layers.at(-1)!),
    ];
    const sources = [...this.ownSources];
    const within = (source: Source, splices: Splice[]) => inOrder(splices.filter((each) => each.source === source));
    const before = sources.map(({ text }) => text);
    const after = sources.map((source) => spliced(source.text, within(source, own)));
    if (after.some((text, i) => text !== before[i] && syntaxFaults(text, '').length > 0))
      throw new Refusal('unreadable', this.typed);
    const all = [...own, ...staleTranslations(this.layers.at(-1)!, before, after)];
    return sources.flatMap((source) => within(source, all));
  }

  private readonly isOwn = ({ source }: Pick<Statement, 'source'>) => this.ownSources.has(source);

  private set(node: Statement, fields: Fields): void {
    const statement = new StatementFields(node);
    const { name, count } = statement.values;
    if (fields.count !== undefined && fields.count !== count) this.counts.set(node, fields.count);
    this.changed.push(...statement.rewrite(fields));
    if (!fields.name || fields.name === name) return;
    if (nameKey(fields.name.trim()) !== nameKey(name)) {
      if (isTaken(node.kind, fields.name, this.scope)) throw new Refusal('taken', fields.name);
      this.renamed.add(node);
    }
    this.changed.push(...mentionsOf(node, this.scope).map((use) => splice(use, writeNameOf(node.kind, fields.name))));
  }

  private remove(node: Statement): void {
    for (const gone of [node, ...dependentsOf(node, this.scope)]) this.removed.add(gone);
    if (node.kind !== 'kind') return;
    for (const [part, kinds] of this.scope.kinds) if (kinds.includes(node.name.text)) this.unmark(part, node.name.text);
  }

  private add(kind: Statement['kind'], fields: Fields, deck?: string): void {
    const { named } = this.scope.draft;
    const given =
      (kind === 'setting' || kind === 'formula' || kind === 'score') && named[kind].get(fields.name ?? kind);
    if (given) return this.take({ do: 'set', line: given, fields });
    if (fields.name && isTaken(kind, fields.name, this.scope)) throw new Refusal('taken', fields.name);
    this.added.push({ block: deck ?? this.homeOf(kind), kind, text: writeStatement(kind, fields) });
  }

  private look(part: string, value: string): void {
    const given = pairsIn(this.layers.at(-1)!, 'look').findLast(([{ key }]) => key === part);
    if (given) this.changed.push(splice(given[1], value));
    else this.added.push({ text: `look { ${part}: ${value} }` });
  }

  private homeOf(kind: Statement['kind']): string | undefined {
    if (kind === 'setting') return 'settings';
    if (kind === 'formula') return this.scope.engine.formulaDeck;
    return kind in this.scope.draft.named ? undefined : 'board';
  }

  private mark(node: Part, kind: string, on: boolean): void {
    const { is = [] } = node;
    const { kinds, members, draft } = this.scope;
    if (on === !!kinds.get(node)?.includes(kind)) return;
    if (on) {
      const [at, lead] = is[0] ? [is.at(-1)!.end, ','] : [node.last, ' is'];
      return void this.changed.push(insertion(node, at, `${lead} ${safeName(kind)}`));
    }
    for (const member of draft.named.kind.get(nameKey(kind))!.members) {
      if (!members.get(member)?.includes(node)) continue;
      if (members.get(member)!.length > 1) throw new Refusal('listed', kind);
      this.unlisted.add(member);
    }
    this.unmark(node, kind);
  }

  /** Takes a kind out of a line's own `is`. */
  private unmark(node: Part, kind: string): void {
    const { is = [] } = node;
    const { tokens } = new StatementFields(node);
    for (const name of is.filter(({ key }) => key === nameKey(kind))) {
      const at = tokens.findIndex(({ startOffset }) => startOffset === name.start);
      const [second, first, after, next] = [-2, -1, 1, 2].map((step) => tokens[at + step]);
      const leads = first.image !== ',' && after?.image === ',' && is.some(({ start }) => start === next?.startOffset);
      const start = first.image === ',' ? first.startOffset : second.startOffset + second.image.length;
      this.changed.push(splice(leads ? { ...name, end: next.startOffset } : { ...name, start }));
    }
  }

  /** Takes members out of the kinds' lists: those that were asked for, and those of which nothing is left. */
  private unlist(): void {
    for (const kind of this.scope.draft.named.kind.values()) {
      const isGone = (nodes: Part[] = []) => nodes[0] && nodes.every((node) => this.removed.has(node));
      const goes = kind.members.map(
        (member) => this.unlisted.has(member) || (this.isOwn(kind) && isGone(this.scope.members.get(member))),
      );
      kind.members.forEach((member, i, all) => {
        if (!goes[i]) return;
        const span = goes.slice(i).every(Boolean)
          ? { start: i ? endOfMember(all[i - 1]) : kind.name.end, end: endOfMember(member) }
          : { start: member.start, end: all[i + 1].start };
        this.changed.push(splice({ ...member, ...span }));
      });
    }
  }

  /** The variant's lines for all that is to change in its bases. */
  private lower(): NewLine[] {
    const { draft } = this.scope;
    const foreign = this.changed.filter((each) => !this.isOwn(each));
    const within = (node: Statement) =>
      foreign.filter(({ source, start }) => source === node.source && start >= node.start && start <= node.last);
    const again = (node: Statement) => spliced(node.source.text, within(node), node.start, node.last);
    const changes = (node: Statement) => !this.isOwn(node) && (this.counts.has(node) || !!within(node)[0]);
    const lines: NewLine[] = [];

    for (const node of Object.values(draft.named).flatMap((map): Named[] => [...map.values()])) {
      const block = this.homeOf(node.kind);
      // Without its own line, a setting is the base's again.
      const leaves = node.kind !== 'setting' && (this.removed.has(node) || this.renamed.has(node));
      if (leaves && this.inBase(node)) lines.push({ block, text: `remove ${textOf(node)}` });
      if (changes(node) && !this.removed.has(node)) lines.push({ block, kind: node.kind, text: again(node) });
    }

    for (const [part, entries] of draft.parts) {
      const block = draft.ownDecks.get(part)?.text ?? part;
      const inherited = entries.filter(({ node }) => !this.isOwn(node));
      const touched = new Set(inherited.filter(({ node }) => changes(node) || this.removed.has(node)));
      const index = touched.size > 0 ? new PartIndex(inherited) : undefined;
      for (const entry of touched) {
        const { node } = entry;
        // A removal takes all that begin with its words, so those that are to stay are said again too.
        const alike = node.kind === 'table' ? [entry] : index!.find(isCard(node) ? beginningOf(node) : node);
        const carries = isCard(node) && node.parts.get('carries')?.[0];
        if (node.kind !== 'table')
          lines.push({ block, text: `remove ${textOf(node)}${carries ? ` carries ${textOf(carries)}` : ''}` });
        for (const other of alike) {
          const { count } = other.node;
          const copies =
            this.counts.get(other.node) ?? (count?.kind === 'phrase' ? textOf(count) : String(other.copies));
          if (!this.removed.has(other.node)) lines.push({ block, text: writeCount(copies) + again(other.node) });
          if (other !== entry) touched.delete(other);
        }
      }
    }
    return lines;
  }

  /** Whether a base gives this name, and the variant has not removed it. */
  private inBase({ kind, name }: Named): boolean {
    const statements = this.layers.slice(0, -1).flatMap(({ statements }) => statements);
    const last = statements
      .flatMap((node) => (node.kind === 'block' ? node.statements : node))
      .findLast((node) => node.kind === kind && (node.name as Name).key === name.key);
    return !!last && !last.remove && !this.scope.draft.removed.has(last);
  }
}

/** A card as its removal names it. */
function beginningOf(card: Extract<Part, { parts: unknown }>): Part {
  const parts = new Map([...card.parts].filter(([label]) => label === 'carries'));
  return { ...card, parts, is: undefined, roads: undefined };
}
