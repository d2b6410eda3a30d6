import type { IToken, TokenType } from 'chevrotain';
import { capital, listed, withArticle } from '../text/prose';
import { EffectParser } from './effect-parser';
import * as t from './tokens';
import {
  cardLabels,
  examples,
  powerWords,
  timingWords,
  type Atom,
  type CardKind,
  type CardNode,
  type CellsNode,
} from './tree';
import type { Name, PlaceNode, Position, RoadNode, RuleNode, Statement, TileRoadNode } from './tree';

const { keyword } = t;

type Fields<Node extends Statement> = Omit<Node, 'source' | 'start' | 'end' | 'last'>;

/** What boards and decks are made of. */
export abstract class PartParser extends EffectParser {
  /** The statements of the block being read. */
  protected siblings: Statement[] = [];
  /** What stood before the statement being read. */
  protected prefixes: Pick<Statement, 'remove' | 'count'> = {};

  /** Adds a statement as soon as it has a name, so that a fault later in its line does not make that name unknown. */
  protected declare<Node extends Statement>(first: IToken, fields: () => Fields<Node>): Node {
    if (this.RECORDING_PHASE) return {} as Node;
    const span = this.from(first);
    const node = { ...fields(), ...span, last: span.end, ...this.prefixes } as Node;
    this.siblings.push(node);
    return node;
  }

  protected place = this.RULE('place', () => {
    const first = this.OR([{ ALT: () => this.CONSUME(keyword.city) }, { ALT: () => this.CONSUME(keyword.junction) }]);
    const ends = () =>
      this.sees(keyword.at) ||
      this.seesKinds() ||
      (this.sees(t.Digits) && (this.is(2, t.Comma) || /\./.test(this.LA(1).image)));
    const name = this.SUBRULE(this.longName, { ARGS: [ends] });
    const node = this.declare<PlaceNode>(first, () => ({ kind: first.payload, name, space: first.payload }));
    const mark = (bang: IToken) => {
      if (node.kind === 'city') this.fail(this.spanOf(bang), 'A city cannot be an event space. Make it a junction.');
      node.space = 'event';
    };
    this.OPTION(() => mark(this.CONSUME(t.Bang)));
    this.SUBRULE(this.kinds, { ARGS: [node] });
    this.OPTION2(() => {
      this.CONSUME(keyword.at);
      node.at = this.SUBRULE(this.position);
      this.OPTION3(() => mark(this.CONSUME2(t.Bang)));
      this.SUBRULE2(this.kinds, { ARGS: [node] });
    });
  });

  private seesKinds = () => this.sees(keyword.is) && this.is(2, t.AnyName);

  private kinds = this.RULE('kinds', (node: Statement) => {
    this.OPTION(() => {
      this.CONSUME(keyword.is);
      this.SUBRULE(this.kindList, { ARGS: [node, []] });
    });
  });

  private kindList = this.RULE('kindList', (node: Statement, labels: string[]) => {
    const add = (name: Name) => this.ACTION(() => void (node.is ??= []).push(name));
    add(this.SUBRULE(this.name));
    this.MANY({
      GATE: () => !labels.includes(this.word(2)),
      DEF: () => {
        this.CONSUME(t.Comma);
        add(this.SUBRULE2(this.name));
      },
    });
  });

  private position = this.RULE('position', (): Position => {
    const first = this.ACTION(() => this.LA(1));
    const coordinates = [this.SUBRULE(this.coordinate)];
    this.ACTION(() => {
      // A position is two numbers, so `at 120,200` can mean only one thing.
      const { number } = coordinates[0];
      const [x, y, ...more] = number.digits.split(',');
      if (y && !more.length && (this.atEnd() || this.seesKinds())) {
        coordinates[0] = { number: { ...number, digits: x, value: Math.sign(number.value) * Number(x) } };
        coordinates.push({ number: { ...number, digits: y, value: Number(y) } });
      } else if (this.is(0, t.Digits) && this.sees(t.Comma) && this.is(2, t.Digits) && /^[ns]$/.test(this.word(3))) {
        const span = this.from(first, this.LA(2));
        this.fail(span, `Degrees take a decimal point. Write ${number.digits}.${this.LA(2).image}.`);
      }
    });
    this.OPTION(() => this.CONSUME(t.Comma));
    this.ACTION(() => coordinates.length < 2 && coordinates.push(this.SUBRULE(this.coordinate)));
    return this.ACTION(() => ({ ...this.from(first), coordinates }));
  });

  private coordinate = this.RULE('coordinate', (): Position['coordinates'][number] => ({
    number: this.SUBRULE(this.numeral),
    letter: this.OPTION({ GATE: () => !this.seesKinds(), DEF: () => this.SUBRULE(this.name) }),
  }));

  protected road = this.RULE('road', () => {
    const first = this.CONSUME(keyword.road);
    const isNamed = () => this.sees(t.Quoted) && (this.is(2, t.AnyName) || (!!this.prefixes.remove && this.atEnd(2)));
    const name = this.OPTION({ GATE: isNamed, DEF: () => this.SUBRULE(this.name) });
    if (this.ACTION(() => name && this.atEnd()) === true) {
      return void this.declare<RoadNode>(first, () => ({ kind: 'road', name }));
    }
    const route = this.SUBRULE(this.route, {
      ARGS: [() => this.seesKinds() || (this.sees(t.Digits, t.Dots) && !this.touches())],
    });
    const node = this.declare<RoadNode>(first, () => ({ kind: 'road', name, ...route }));
    this.SUBRULE(this.kinds, { ARGS: [node] });
    this.OPTION2(() => {
      this.CONSUME(t.Colon);
      node.spaces = this.OR({
        DEF: [{ ALT: (): Atom | string => this.SUBRULE(this.atom) }, { ALT: () => this.SUBRULE(this.marks) }],
        ERR_MSG: 'the spaces between, as dots or a number,',
      });
      this.SUBRULE2(this.kinds, { ARGS: [node] });
    });
  });

  private route = this.RULE('route', (ends: () => boolean): { from: Name; to: Name; oneWay: boolean } => {
    // Without a dash ahead, what is missing is the dash and not a pair of quotes.
    const hasJoin = this.ACTION(() => this.lineHas(t.Dash, t.Arrow));
    const isRoad = this.ACTION(() => this.is(0, keyword.road));
    const orRoadName = (text: string) => {
      const [, name, place] = (isRoad && /^(\p{L}+) (\p{L}+)$/u.exec(text)) || [];
      return name ? ` If ${name} is the name of the road, write "${name}" ${place}.` : '';
    };
    const firstEnds = () => !hasJoin || (this.sees(t.Dash) && !this.isHyphen());
    const from = this.SUBRULE(this.longName, { ARGS: [firstEnds, orRoadName] });
    const oneWay = this.OR({
      DEF: [{ ALT: () => !!this.CONSUME(t.Arrow) }, { ALT: () => !this.CONSUME(t.Dash) }],
      ERR_MSG: '`-` or `->` and a second place',
    });
    return { from, oneWay, to: this.SUBRULE2(this.longName, { ARGS: [ends] }) };
  });

  private lineHas(...types: TokenType[]): boolean {
    for (let ahead = 1; !this.atEnd(ahead); ahead++) if (this.is(ahead, ...types)) return true;
    return false;
  }

  /** Tells the first dash of `Baden-Baden - Bern` from that of `Basel-Bern`. */
  private isHyphen(): boolean {
    if (!this.touches() || !this.touches(2)) return false;
    for (let ahead = 2; ahead < 12 && !this.atEnd(ahead); ahead++) {
      if (this.is(ahead, t.Arrow) || (this.is(ahead, t.Dash) && !this.touches(ahead))) return true;
    }
    return false;
  }

  private marks = this.RULE('marks', (): string => {
    let marks = '';
    this.AT_LEAST_ONE(() => {
      marks += this.OR([{ ALT: () => this.CONSUME(t.Dots) }, { ALT: () => this.CONSUME(t.Bang) }]).image;
    });
    return marks.replaceAll('…', '...');
  });

  protected cells = this.RULE('cells', () => {
    const first = this.OR([{ ALT: () => this.CONSUME(keyword.table) }, { ALT: () => this.CONSUME(keyword.blocked) }]);
    const node = this.declare<CellsNode>(first, () => ({ kind: first.payload, pair: [] }));
    this.ACTION(() => {
      if (node.remove && this.atEnd()) return;
      node.pair = node.kind === 'table' ? this.SUBRULE(this.size) : this.SUBRULE(this.cell);
      node.end = t.endOf(this.LA(0));
    });
  });

  protected cell = this.RULE('cell', (): Atom[] => {
    const row = this.SUBRULE(this.atom);
    this.CONSUME(t.Comma);
    return [row, this.SUBRULE2(this.atom)];
  });

  private size = this.RULE('size', (): Atom[] => {
    const rows = this.SUBRULE(this.atom);
    this.SUBRULE(this.times);
    return [rows, this.SUBRULE2(this.atom)];
  });

  protected times = this.RULE('times', () =>
    this.OR({ DEF: [keyword.x, t.Cross, t.By].map((type) => ({ ALT: () => this.CONSUME(type) })), ERR_MSG: '`x`' }),
  );

  protected card = this.RULE('card', () => {
    const kinds = Object.keys(cardLabels) as CardKind[];
    const first = this.OR(kinds.map((kind) => ({ ALT: () => this.CONSUME(keyword[kind]) })));
    this.ACTION(() => {
      const kind: CardKind = first.payload;
      const ends = () => cardLabels[kind].includes(this.word()) || (this.sees(t.Word) && this.is(2, t.Digits));
      const names = this.namesOfCard(kind, ends);
      const node = this.declare<CardNode>(first, () => ({ kind, ...names, parts: new Map() }));
      const goesOn = () => {
        if (this.is(0, t.End)) return false; // Its block was never closed.
        if (this.inList && this.atEnd()) return false;
        this.skipBreaksBefore(t.Open, keyword.says);
        return this.sees(t.Word, t.Open, t.Comma);
      };
      while (goesOn()) {
        if (this.sees(t.Comma)) this.SKIP_TOKEN();
        else if (this.is(0, t.Close) && !cardLabels[kind].includes(this.word())) break;
        else if (this.sees(t.Word)) this.SUBRULE(this.part, { ARGS: [node] });
        else if (kind === 'event' && !node.effects) node.effects = this.SUBRULE(this.effects);
        else if (kind === 'card' && !node.effects) this.SUBRULE(this.cardBody, { ARGS: [node] });
        else if (/tile|start_finish|station/.test(kind) && !node.roads) node.roads = this.SUBRULE(this.tileRoads);
        else break;
      }
    });
  });

  private cardBody = this.RULE('cardBody', (card: CardNode) =>
    this.ACTION(() => {
      const [effects, powers] = [(card.effects ??= []), (card.powers ??= [])];
      const line = () => {
        if (powerWords.includes(this.word())) powers.push(this.power(card));
        else effects.push(this.SUBRULE(this.effect));
      };
      this.braces(line, powerWords);
    }),
  );

  private power(card: CardNode): RuleNode {
    const first = this.LA(1);
    const kind = this.sees(keyword.action) ? 'action' : 'rule';
    if (kind === 'action') this.SKIP_TOKEN();
    const name = kind === 'action' ? this.SUBRULE(this.ruleName) : card.name!;
    const span = kind === 'action' ? this.from(first) : this.spanOf(first);
    const node: RuleNode = { kind, ...span, last: span.end, name };
    this.SUBRULE(this.ruleBody, { ARGS: [node] });
    return { ...node, last: t.endOf(this.LA(0)) };
  }

  protected ruleName = this.RULE('ruleName', (): Name => {
    const ends = () => this.sees(t.Digits) || /^(on|at|forbids|adds|says|costs|if|once)$/.test(this.word());
    return this.SUBRULE(this.longName, { ARGS: [ends] });
  });

  /** All of a rule or an action after its name. `says` may stand before or after the effects. */
  protected ruleBody = this.RULE('ruleBody', (node: RuleNode) =>
    this.ACTION(() => {
      const head = this.phrase();
      const says = () => {
        if (this.is(0, t.End)) return; // Its block was never closed.
        this.skipBreaksBefore(keyword.says);
        if (this.sees(keyword.says)) head.words.push(...this.phrase().words);
      };
      says();
      node.head = head;
      this.skipBreaksBefore(t.Open);
      if (this.sees(t.Open)) node.effects = this.SUBRULE(this.effects);
      says();
    }),
  );

  private namesOfCard(kind: CardKind, ends: () => boolean): Pick<CardNode, 'name' | 'from' | 'to'> {
    if (/trailer|start_finish|station/.test(kind) || (this.prefixes.remove && this.atEnd())) return {};
    if (kind !== 'contract') return { name: this.SUBRULE(this.longName, { ARGS: [ends] }) };
    if (this.prefixes.remove && this.atEnd(2)) return { from: this.SUBRULE(this.name) };
    const { from, to, oneWay } = this.SUBRULE(this.route, { ARGS: [ends] });
    if (oneWay) return { from, to };
    const between = { source: this.source, start: from.end, end: to.start };
    this.report.error(between, 'A contract goes one way. Write -> between its two cities.', ' -> ');
    return { from, to };
  }

  private part = this.RULE('part', (card: CardNode) => {
    const token = this.CONSUME(t.Word);
    this.OPTION(() => this.CONSUME(t.Colon));
    this.ACTION(() => {
      const [word, labels] = [this.nameOf(token), cardLabels[card.kind]];
      const ends = () => labels.includes(this.word()) || this.sees(t.Comma);
      const meant = labels.includes(word.key) ? word.key : this.report.nearest(word.key, labels);
      const unknown = `${capital(withArticle(card.kind))} has no part called ${word.text}.`;
      const known = labels.length > 1 && !labels.includes('now') ? ` It has ${listed(labels)}.` : '';
      if (!meant) this.fail(word, `${unknown}${known} Write it like this: ${examples[card.kind]}`);
      if (meant !== word.key) this.report.error(word, `${unknown} Did you mean ${meant}?`, meant);
      const label = timingWords.includes(meant) ? 'timing' : meant;
      if (card.parts.has(label)) this.fail(word, `This ${card.kind} already has its ${label}. Remove one of the two.`);
      if (meant === 'is') this.SUBRULE(this.kindList, { ARGS: [card, labels] });
      else if (meant === 'at') card.parts.set(label, this.SUBRULE(this.cell));
      else if (meant === 'costs' && card.kind === 'card') card.parts.set(label, [this.phrase({ ends })]);
      else if (label === 'timing' && meant !== 'on') card.parts.set(label, [{ ...word, key: meant }]);
      else if (meant === 'bids') card.parts.set(label, this.SUBRULE(this.list, { ARGS: [labels] }));
      else if (meant === 'size') card.parts.set(label, this.SUBRULE(this.size));
      else if (meant === 'says')
        card.parts.set(label, [this.SUBRULE(this.longName, { ARGS: [() => this.seesKinds()] })]);
      else card.parts.set(label, [meant === 'on' ? this.SUBRULE(this.name) : this.SUBRULE(this.atom)]);
    });
  });

  /** Numbers or words, up to the end of the line or the next label. */
  protected list = this.RULE('list', (labels: string[], first?: Atom): Atom[] => {
    const atoms: Atom[] = [];
    const readOne = (atom: Atom) => {
      atoms.push(atom);
      if (this.RECORDING_PHASE) return;
      if (this.sees(t.Percent)) atom.percent = !!this.SKIP_TOKEN();
      if (this.sees(t.Comma) && !this.inList) this.SKIP_TOKEN();
    };
    // Among a contract's five bids, `is` can only be a `let`.
    const goesOn = () => !labels.includes(this.word()) || (this.sees(keyword.is) && atoms.length < 5);
    readOne(first ?? this.SUBRULE(this.atom));
    this.MANY({ GATE: goesOn, DEF: () => readOne(this.SUBRULE2(this.atom)) });
    return atoms;
  });

  private tileRoads = this.RULE('tileRoads', (): TileRoadNode[] => {
    const roads: TileRoadNode[] = [];
    const open = this.CONSUME(t.Open);
    const isOutside = () => this.sees(t.Digits) || Object.hasOwn(examples, this.word());
    this.lines(() => void roads.push(this.SUBRULE(this.tileRoad)), open, isOutside);
    return roads;
  });

  private tileRoad = this.RULE('tileRoad', (): TileRoadNode => {
    const first = this.CONSUME(t.Word, { ERR_MSG: 'a road, such as `paved N-S`,' });
    const sides: Name[] = [];
    this.AT_LEAST_ONE_SEP({
      SEP: t.Dash,
      DEF: () => void sides.push(this.SUBRULE(this.name)),
      ERR_MSG: 'the sides that the road joins, such as `N-S`,',
    });
    return this.ACTION(() => ({ ...this.from(first), surface: this.nameOf(first), sides }));
  });
}
