import type { Dialect } from '../dialect';
import type { Atom, Block, CounterNode, FormulaNode, Header, KindNode, LetNode, Name, Named } from '../syntax/tree';
import type { Part, PieceNode, RuleNode, SettingNode, Statement } from '../syntax/tree';
import type { Span } from '../text/source';

/** A setting, with the `players` in force where it was given: a list counts from there. */
export type GivenSetting = SettingNode & { players?: SettingNode };

export interface Entry<Node extends Part = Part> {
  node: Node;
  copies: number;
}

/** The statements that are left once every variant has removed, replaced and added. No name is resolved yet. */
export class Draft {
  header!: Header;
  readonly named = {
    setting: new Map<string, GivenSetting>(),
    let: new Map<string, LetNode>(),
    score: new Map<string, LetNode>(),
    rule: new Map<string, RuleNode>(),
    action: new Map<string, RuleNode>(),
    formula: new Map<string, FormulaNode>(),
    counter: new Map<string, CounterNode>(),
    kind: new Map<string, KindNode>(),
    piece: new Map<string, PieceNode>(),
  } satisfies Record<Named['kind'], unknown>;
  /** The board, and each deck. */
  readonly parts = new Map<string, Entry[]>();
  /** The designer's decks, by the keys that they have in `parts`. */
  readonly ownDecks = new Map<string, Name>();
  /** The length of each deck's row. */
  readonly shows = new Map<string, Atom>();
  /** The last block of each name, for faults of a whole board or deck. */
  readonly blocks = new Map<string, Block>();
  /** Parts with a line that could not be read. Whether they hold enough cannot be judged. */
  readonly damaged = new Set<string>();
  /** What was taken away, and by which statement. */
  readonly removed = new Map<Statement, Span>();
  /** An include could not be read, so a name that is unknown may well be in it. */
  incomplete = false;

  constructor(readonly engine: Dialect) {
    for (const part of Object.keys(engine.blocks)) this.parts.set(part, []);
  }

  entries<Node extends Part>(part: string, ...kinds: Node['kind'][]): Entry<Node>[] {
    return this.parts.get(part)!.filter(({ node }) => !kinds[0] || kinds.includes(node.kind)) as Entry<Node>[];
  }

  /** Where to report a fault of a whole part: in the newest file that touched it, or one of these settings. */
  spanOf(part: string, ...settings: string[]): Span {
    const spans = [this.blocks.get(part), ...settings.map((name) => this.named.setting.get(name))];
    const within = (file: string) => spans.find((span) => span?.source.file === file);
    return within('--set') ?? within(this.header.source.file) ?? spans[0] ?? this.header;
  }

  isNamed = (line: Statement): line is Named => line.kind in this.named;
}
