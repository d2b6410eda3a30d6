import { limits, type EngineName } from '@roadbook/ruleset';
import { whereIs, type Report } from '../report';
import { blockKinds, examples, type Block, type FormulaNode, type Header, type LetNode } from '../syntax/tree';
import type { Piece, RuleNode, SettingNode, Statement } from '../syntax/tree';
import { capital, figure, listed, withArticle } from '../text/prose';
import { textOf, type Span } from '../text/source';
import type { Layer } from './layers';
import { wholeNumber } from './numbers';
import { isCard, removeFrom, type Entry } from './removal';

/** A setting, with the `players` in force where it was given: a list counts from there. */
export type GivenSetting = SettingNode & { players?: SettingNode };

type Named = GivenSetting | LetNode | RuleNode | FormulaNode;

/** The statements that are left once every variant has removed, replaced and added. Nothing is checked yet. */
export class Draft {
  header!: Header;
  readonly named = {
    setting: new Map<string, GivenSetting>(),
    let: new Map<string, LetNode>(),
    rule: new Map<string, RuleNode>(),
    formula: new Map<string, FormulaNode>(),
  };
  /** The board, and each deck. */
  readonly parts = new Map<string, Entry[]>();
  /** The last block of each name, for faults of a whole board or deck. */
  readonly blocks = new Map<string, Block>();
  /** Parts with a line that could not be read. Whether they hold enough cannot be judged. */
  readonly damaged = new Set<string>();
  /** What was taken away, and by which statement. */
  readonly removed = new Map<Statement, Span>();
  /** An include could not be read, so a name that is unknown may well be in it. */
  incomplete = false;
  private readonly homes = new Map<string, string>();

  constructor(
    readonly engine: EngineName,
    private readonly report: Report,
  ) {
    for (const [part, kinds] of Object.entries(blockKinds[engine])) {
      this.parts.set(part, []);
      for (const kind of kinds) this.homes.set(kind, part);
    }
    if (engine === 'haulage') this.homes.set('formula', 'contracts');
    this.homes.set('setting', 'settings');
  }

  entries<Node extends Piece>(part: string, ...kinds: Node['kind'][]): Entry<Node>[] {
    return this.parts.get(part)!.filter(({ node }) => !kinds[0] || kinds.includes(node.kind)) as Entry<Node>[];
  }

  /** Where to report a fault of a whole part: in the newest file that touched it, or one of these settings. */
  spanOf(part: string, ...settings: string[]): Span {
    const spans = [this.blocks.get(part), ...settings.map((name) => this.named.setting.get(name))];
    const within = (file: string) => spans.find((span) => span?.source.file === file);
    return within('--set') ?? within(this.header.source.file) ?? spans[0] ?? this.header;
  }

  apply({ header, statements, incomplete }: Layer): void {
    this.header = header;
    this.incomplete ||= !!incomplete;
    if (incomplete) for (const part of this.parts.keys()) this.damaged.add(part);
    const lines = statements.flatMap((statement) =>
      statement.kind === 'block' ? this.open(statement) : this.belongs(statement) ? [statement] : [],
    );
    const removals = lines.filter(({ remove }) => remove);
    for (const part of this.parts.keys()) {
      const own = removals.filter(({ kind }) => kind !== 'formula' && this.homes.get(kind) === part) as Piece[];
      if (own.length > 0) this.parts.set(part, removeFrom(this.entries(part), own, this.removed, this.report));
    }
    for (const removal of removals) if (this.isNamed(removal)) this.removeNamed(removal);
    this.add(lines.filter(({ remove }) => !remove));
  }

  add(lines: Statement[]): void {
    const given = new Map<string, Named>();
    for (const line of lines) {
      if (!this.isNamed(line)) {
        const copies = line.count ? (wholeNumber(line.count, 'A count', 1, Infinity, this.report) ?? 1) : 1;
        this.parts.get(this.homes.get(line.kind)!)!.push({ node: line as Piece, copies });
        continue;
      }
      const node = line.kind === 'setting' ? { ...line } : line;
      const first = given.get(`${node.kind} ${node.name.key}`);
      if (first)
        this.report.error(node.name, `${textOf(first)} is already given ${whereIs(first, node)}. Keep one of the two.`);
      else given.set(`${node.kind} ${node.name.key}`, node);
    }
    for (const node of given.values()) this.mapOf(node).set(node.name.key, node);
    for (const node of given.values()) if (node.kind === 'setting') node.players = this.named.setting.get('players');

    let cards = 0;
    for (const { node, copies } of [...this.parts.values()].flat()) {
      if (!isCard(node) || (cards += copies) <= limits.cards) continue;
      this.report.stop(node.count ?? node, `There are too many cards: the limit is ${figure(limits.cards)}.`);
    }
  }

  /** A block's lines, once what it replaces is gone. */
  private open(block: Block): Statement[] {
    const part = block.name.key;
    const decks = [...this.parts.keys()].filter((name) => name !== 'board');
    if (block.deck && !decks.includes(part)) {
      const meant = this.report.nearest(part, decks);
      const advice = meant ? `Did you mean ${meant}?` : `It has ${listed(decks)}.`;
      this.report.error(block.name, `A ${this.engine} game has no deck called ${block.name.text}. ${advice}`, meant);
      return meant ? this.open({ ...block, name: { ...block.name, key: meant } }) : [];
    }
    this.refuseCount(block);
    this.blocks.set(part, block);
    if (block.broken) this.damaged.add(part);
    if (block.replace || block.remove) {
      for (const { node } of this.parts.get(part) ?? []) this.removed.set(node, block);
      if (part === 'settings') this.named.setting.clear();
      else this.parts.set(part, []);
      if (part === 'contracts') this.named.formula.clear();
    }
    return block.statements.filter((statement) => this.belongs(statement, part));
  }

  /** Whether a line can be used. One that merely stands in the wrong block is reported, and used all the same. */
  private belongs(line: Statement, block?: string): boolean {
    const { report, engine } = this;
    const home = this.homes.get(line.kind);
    const what = capital(withArticle(line.kind));
    this.refuseCount(line);
    if (line.remove && this.header.kind === 'game') {
      return !!report.error(line, 'Only a variant can remove something, from its base. Here, just delete the line.');
    }
    if (line.kind === 'include' && !block)
      return !!report.error(line, `Write an include like this: ${examples.include}`);
    if (/^(block|include|game|variant|let|rule)$/.test(line.kind)) {
      if (block)
        report.error(line, `${what} cannot stand inside another block. Move it out, or close the block before it.`);
      if (block && line.kind === 'block') for (const part of this.parts.keys()) this.damaged.add(part);
      return this.isNamed(line);
    }
    if (!home) return !!report.error(line, `${what} has no place in a game that plays ${engine}.`);
    if (home !== block && !(line.remove && !block)) {
      report.error(line, `${what} belongs inside ${/board|settings/.test(home) ? home : `deck ${home}`} { … }.`);
    }
    return true;
  }

  private refuseCount(line: Statement): void {
    if (!line.count || isCard(line) || (line.remove && line.kind === 'road')) return;
    this.report.error(line.count, `Only cards and tiles come in copies. Remove the ${line.count.digits}x.`);
  }

  private removeNamed(removal: Named): void {
    const map = this.mapOf(removal);
    const node = map.get(removal.name.key);
    if (node) {
      this.removed.set(node, removal);
      map.delete(removal.name.key);
      return;
    }
    const meant = map.get(this.report.nearest(removal.name.key, map.keys()) ?? '');
    const advice = meant ? ` Did you mean ${textOf(meant)}?` : '';
    this.report.error(removal, `There is no ${textOf(removal)} to remove.${advice}`, meant && textOf(meant));
  }

  private isNamed = (line: Statement): line is Named => line.kind in this.named;
  private mapOf = (node: Named) => this.named[node.kind] as Map<string, Named>;
}
