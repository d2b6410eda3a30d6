import type { IToken } from 'chevrotain';
import type { Report } from '../report';
import { clipped, listed } from '../text/prose';
import { textOf, type Source } from '../text/source';
import { PartParser } from './part-parser';
import * as t from './tokens';
import {
  blockKinds,
  cardLabels,
  examples,
  topWords,
  type Block,
  type FormulaNode,
  type Header,
  type Include,
  type Name,
  type PairsNode,
} from './tree';
import type { CounterNode, KindNode, LetNode, Part, Phrase, PieceNode, RuleNode, SettingNode, Statement } from './tree';

const { keyword } = t;

/** Words that a designer may try, and the statement that does the job. */
// prettier-ignore
const guessedStatements: Record<string, keyof typeof examples> = {
  when: 'rule', whenever: 'rule', on: 'rule', if: 'rule', forbid: 'rule', var: 'counter', variable: 'counter', resource: 'counter',
  track: 'counter', const: 'let', tag: 'kind', type: 'kind', ability: 'action', token: 'piece', pawn: 'piece',
};

const asRoad = (ends: string) => ` For the road between two places, write: road ${clipped(ends)}`;

/**
 * Statements and blocks. Any statement is read in any block, with `remove` or a count before it: a later stage can
 * say where it belongs far better than a grammar can say that it did not expect it.
 */
export class FileParser extends PartParser {
  private enclosing?: Block;

  /** Validating the grammar takes longer than checking a game, so only a test asks for it. */
  constructor(validate = false) {
    super(!validate);
    this.performSelfAnalysis();
  }

  read(source: Source, report: Report, start: 'file' | 'settings'): Statement[] {
    const statements: Statement[] = (this.siblings = []);
    this.enclosing = undefined;
    this.begin(source, report);
    try {
      this.file(start === 'file' ? this.statement : this.setting);
    } finally {
      this.input = [];
    }
    return statements;
  }

  private file = this.RULE('file', (line: () => void) => this.ACTION(() => this.lines(() => this.SUBRULE(line))));

  private statement = this.RULE('statement', () => {
    const [siblings, before] = [this.siblings, this.siblings.length];
    const remove = this.OPTION({ GATE: () => !this.is(2, t.Colon), DEF: () => !!this.CONSUME(keyword.remove) });
    const count = this.OPTION2(() => {
      const numeral = this.OR2([
        { ALT: (): Statement['count'] => this.SUBRULE(this.numeral) },
        { ALT: () => this.SUBRULE(this.brackets) },
      ])!;
      this.ACTION(() => {
        const fix = `${textOf(numeral)}x`;
        if (Object.hasOwn(cardLabels, this.word())) this.fail(numeral, `A count ends in x. Write ${fix}.`, fix);
      });
      this.SUBRULE(this.times);
      return numeral;
    });
    this.prefixes = { remove, count };
    this.OR({ DEF: this.statementKinds, IGNORE_AMBIGUITIES: true, ERR_MSG: 'a statement' });
    this.ACTION(() => siblings.length > before && (siblings[before].last = t.endOf(this.LA(0))));
  });

  private statementKinds = [
    { GATE: () => this.enclosing?.name.key === 'settings', ALT: () => this.SUBRULE(this.setting) },
    { ALT: () => this.SUBRULE(this.card) },
    { ALT: () => this.SUBRULE(this.road) },
    { ALT: () => this.SUBRULE(this.place) },
    { ALT: () => this.SUBRULE(this.cells) },
    { ALT: () => this.SUBRULE(this.houseRule) },
    { ALT: () => this.SUBRULE(this.constant) },
    { ALT: () => this.SUBRULE(this.formula) },
    { ALT: () => this.SUBRULE(this.counter) },
    { ALT: () => this.SUBRULE(this.kind) },
    { ALT: () => this.SUBRULE(this.piece) },
    { ALT: () => this.SUBRULE(this.score) },
    { ALT: () => this.SUBRULE(this.pairs) },
    { ALT: () => this.SUBRULE(this.block) },
    { ALT: () => this.SUBRULE(this.header) },
    { ALT: () => this.SUBRULE(this.include) },
    { GATE: () => this.is(2, t.Colon), ALT: () => this.SUBRULE2(this.setting) },
    { ALT: () => this.unknown(this.CONSUME(t.Word)) },
  ];

  private header = this.RULE('header', () => {
    const first = this.OR([{ ALT: () => this.CONSUME(keyword.game) }, { ALT: () => this.CONSUME(keyword.variant) }]);
    const link = first.tokenType === keyword.game ? keyword.plays : keyword.of;
    const title = this.SUBRULE(this.longName, { ARGS: [() => this.sees(link)] });
    const node = this.declare<Header>(first, () => ({ kind: first.payload, title }));
    this.CONSUME(link);
    node.of = this.SUBRULE2(this.longName, { ARGS: [() => false] });
  });

  private include = this.RULE('include', () => {
    const first = this.CONSUME(keyword.include);
    const path = this.SUBRULE(this.longName, { ARGS: [() => false] });
    this.declare<Include>(first, () => ({ kind: 'include', path }));
  });

  private block = this.RULE('block', () => {
    const replace = this.OPTION(() => this.CONSUME(keyword.replace));
    const first = this.OR({
      DEF: [keyword.settings, keyword.board, keyword.deck].map((type) => ({ ALT: () => this.CONSUME(type) })),
      ERR_MSG: '`settings`, `board` or `deck`',
    });
    this.ACTION(() => {
      const deck = first.tokenType === keyword.deck;
      const name = deck ? this.SUBRULE(this.name) : this.nameOf(first);
      const fields = () => ({ kind: 'block' as const, name, deck, replace: !!replace, statements: [] });
      const node = this.declare<Block>(replace ?? first, fields);
      if (deck && this.sees(keyword.shows)) {
        this.SKIP_TOKEN();
        node.shows = this.SUBRULE(this.atom);
        if (this.atEnd()) this.skipBreaksBefore(t.Open);
        if (this.atEnd()) return;
      }
      if (!node.remove) this.SUBRULE(this.body, { ARGS: [node] });
    });
  });

  private body = this.RULE('body', (block: Block) => {
    this.skipBreaksBefore(t.Open);
    const open = this.CONSUME(t.Open);
    this.ACTION(() => {
      const outer = { siblings: this.siblings, enclosing: this.enclosing };
      const isOutside = () => this.word() !== 'remove' && topWords.includes(this.word());
      const read = () => {
        Object.assign(this, { siblings: block.statements, enclosing: block });
        this.lines(() => this.SUBRULE(this.statement), open, isOutside);
        Object.assign(this, outer);
      };
      if (outer.enclosing) this.nested(read);
      else read();
    });
  });

  private pairs = this.RULE('pairs', () => {
    const first = this.OR([{ ALT: () => this.CONSUME(keyword.look) }, { ALT: () => this.CONSUME(keyword.names) }]);
    this.ACTION(() => {
      const node = this.declare<PairsNode>(first, () => ({ kind: first.payload, pairs: [] }));
      if (node.kind === 'names') node.language = this.SUBRULE(this.name);
      this.skipBreaksBefore(t.Open);
      const isOutside = () => topWords.includes(this.word()) && !this.is(2, t.Colon);
      this.lines(() => node.pairs.push(this.pair(node)), this.CONSUME(t.Open), isOutside);
    });
  });

  private pair({ kind }: PairsNode): [Name, Name] {
    const key = this.SUBRULE(this.longName, { ARGS: [() => false] });
    if (!this.sees(t.Colon)) this.expected('a colon', examples[kind]);
    const colon = this.CONSUME(t.Colon);
    // The lexer sets a currency's sign aside.
    const sign = this.atEnd() && /^[ \t]*([€$£])/.exec(this.source.text.slice(t.endOf(colon), t.endOf(colon) + 80));
    if (!sign) return [key, this.SUBRULE(this.longName, { ARGS: [() => false] })];
    const end = t.endOf(colon) + sign[0].length;
    return [key, { kind: 'name', source: this.source, start: end - 1, end, text: sign[1], key: sign[1] }];
  }

  private setting = this.RULE('setting', () => {
    const first = this.CONSUME(t.AnyName);
    const node = this.ACTION(() => {
      // `starting money` is one unknown name, for which the right one can be suggested.
      let name = this.nameOf(first);
      while (this.sees(t.Word, t.Dash) && !this.atEnd(2)) this.SKIP_TOKEN();
      if (this.LA(0) !== first) {
        const text = this.source.text.slice(name.start, t.endOf(this.LA(0)));
        name = { ...name, ...this.from(first), text, key: text.toLowerCase() };
      }
      return this.declare<SettingNode>(first, () => ({ kind: 'setting', name, values: [] }));
    });
    if (node?.remove) return;
    this.ACTION(() => {
      if (!this.sees(t.Colon)) this.expected('a colon and a value', examples.settings);
    });
    this.CONSUME(t.Colon);
    this.ACTION(() => {
      const low = this.SUBRULE(this.atom);
      node.range = this.sees(t.Dash, keyword.to) || /^(\.\.\.?|…)$/.test(this.LA(1).image);
      if (!node.range) return void (node.values = this.SUBRULE(this.list, { ARGS: [[], low] }));
      this.SKIP_TOKEN();
      node.values = [low, this.SUBRULE(this.atom)];
    });
  });

  private constant = this.RULE('constant', () => {
    const first = this.CONSUME(keyword.let);
    const name = this.SUBRULE(this.longName, { ARGS: [() => this.sees(t.Digits)] });
    const node = this.declare<LetNode>(first, () => ({ kind: 'let', name }));
    if (node.remove) return;
    this.CONSUME(t.Equals);
    node.value = this.ACTION(() => this.expression());
  });

  private score = this.RULE('score', () => {
    const first = this.CONSUME(keyword.score);
    const node = this.declare<LetNode>(first, () => ({ kind: 'score', name: this.nameOf(first) }));
    if (node.remove && this.atEnd()) return;
    this.CONSUME(t.Colon);
    node.value = this.ACTION(() => (node.remove ? this.phrase() : this.expression()));
  });

  private expression(): Phrase {
    if (this.atEnd() || this.sees(t.Open)) this.expected('a number or a value');
    return this.phrase();
  }

  private houseRule = this.RULE('houseRule', () => {
    const first = this.OR([{ ALT: () => this.CONSUME(keyword.rule) }, { ALT: () => this.CONSUME(keyword.action) }]);
    const name = this.SUBRULE(this.ruleName);
    const node = this.declare<RuleNode>(first, () => ({ kind: first.payload, name }));
    this.SUBRULE(this.ruleBody, { ARGS: [node] });
  });

  private counter = this.RULE('counter', () => {
    const first = this.CONSUME(keyword.counter);
    const name = this.SUBRULE(this.name);
    const node = this.declare<CounterNode>(first, () => ({ kind: 'counter', name }));
    node.head = this.ACTION(() => this.phrase());
  });

  private piece = this.RULE('piece', () => {
    const first = this.CONSUME(keyword.piece);
    const name = this.SUBRULE(this.longName, { ARGS: [() => this.sees(keyword.starts, keyword.at)] });
    const node = this.declare<PieceNode>(first, () => ({ kind: 'piece', name }));
    if (node.remove && this.atEnd()) return;
    this.CONSUME(keyword.starts);
    this.CONSUME(keyword.at);
    node.starts = this.ACTION(() =>
      this.sees(t.AnyName) && !this.is(2, t.Comma)
        ? [this.SUBRULE(this.longName, { ARGS: [() => false] })]
        : this.SUBRULE(this.cell),
    );
  });

  private kind = this.RULE('kind', () => {
    const first = this.CONSUME(keyword.kind);
    const name = this.SUBRULE(this.longName, { ARGS: [() => false] });
    const node = this.declare<KindNode>(first, () => ({ kind: 'kind', name, members: [] }));
    this.OPTION(() => {
      this.CONSUME(t.Colon);
      this.ACTION(() => node.members.push(this.member()));
      this.MANY(() => {
        this.CONSUME(t.Comma);
        this.skipBreaksBefore(t.AnyName);
        this.ACTION(() => node.members.push(this.member()));
      });
    });
  });

  /** A bare name, or the words that begin a thing, as after `remove`. */
  private member(): KindNode['members'][number] {
    const { siblings } = this;
    const found: Part[] = [];
    Object.assign(this, { siblings: found, prefixes: { remove: true }, inList: true });
    try {
      if (this.atEnd(2)) return this.SUBRULE(this.name);
      if (this.sees(keyword.road)) this.SUBRULE(this.road);
      else if (this.sees(keyword.city, keyword.junction)) this.SUBRULE(this.place);
      else if (Object.hasOwn(cardLabels, this.word())) this.SUBRULE(this.card);
      else if (this.is(2, t.Dash)) return this.SUBRULE(this.longName, { ARGS: [() => false, asRoad] });
      else return this.SUBRULE(this.longName, { ARGS: [() => false] });
      return { ...found[0], last: t.endOf(this.LA(0)) };
    } finally {
      Object.assign(this, { siblings, inList: false });
    }
  }

  private formula = this.RULE('formula', () => {
    const first = this.OR(
      [keyword.pays, keyword.bids, keyword.round].map((type) => ({ ALT: () => this.CONSUME(type) })),
    );
    const node = this.declare<FormulaNode>(first, () => ({ kind: 'formula', name: this.nameOf(first), terms: [] }));
    if (node.remove && this.atEnd()) return;
    this.CONSUME(first.tokenType === keyword.round ? keyword.to : t.Colon);
    if (node.remove && this.atEnd()) return;
    node.terms = this.ACTION(() =>
      node.name.key === 'bids' ? this.SUBRULE(this.list, { ARGS: [[]] }) : [this.expression()],
    );
  });

  private unknown(token: IToken): void {
    if (this.RECORDING_PHASE) return;
    const block = this.enclosing?.name.key ?? '';
    const inside = Object.values(blockKinds).flatMap((blocks) => Object.entries(blocks));
    const here: string[][] = inside.flatMap(([name, kinds]) => (name === block ? [kinds] : []));
    if (this.enclosing && here.length === 0) here.push(['card']);
    const starts = (here[0] ? here : [topWords]).map((words) => listed(words, 'or')).join('; in a race, with ');
    const guess = Object.hasOwn(guessedStatements, token.payload) && guessedStatements[token.payload];
    const meant = guess
      ? undefined
      : this.report.nearest(token.payload, [...here.flat(), ...topWords, ...Object.keys(examples)]);
    const advice = guess
      ? `Write it like this: ${examples[guess]}`
      : meant
        ? `Did you mean ${meant}?`
        : `A line here starts with ${starts}.`;
    this.fail(this.spanOf(token), `No statement starts with ${clipped(token.image)}. ${advice}`, meant);
  }

  protected override onBrokenLine(first: IToken): void {
    const node = this.siblings.at(-1);
    // A fault among a card's effects or roads is inside the statement, which began earlier.
    if (node && (node.start >= first.startOffset || node.last === node.end)) node.broken = true;
    if (this.enclosing) this.enclosing.broken = true;
  }
}

let parser: FileParser | undefined;

export function parse(source: Source, report: Report, start: 'file' | 'settings' = 'file'): Statement[] {
  return (parser ??= new FileParser()).read(source, report, start);
}
