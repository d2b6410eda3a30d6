import { limits, primitives, type Operator } from '@roadbook/ruleset';
import type { IToken, TokenType } from 'chevrotain';
import { spanning, type Span } from '../text/source';
import * as t from './tokens';
import { exampleOf, type BranchNode, type DeedNode, type EffectNode, type Term } from './tree';
import { WordParser } from './word-parser';

const { keyword } = t;

/** Singular and plural are alike. */
export const singular = (words: string) => words.replace(/(?<![as])s\b/g, '');

/** The words that lead up to each effect's slot, the longest first: `draw contract` must be tried before `draw N`. */
const leads = Object.values(primitives)
  .flatMap(({ effects }) => Object.values(effects))
  .map(({ form }) => /^(.+?)(?: (N|CITY)\b.*)?$/.exec(form)!)
  .map(([, lead, slot]) => ({ words: singular(lead).split(' '), slot }))
  .sort((a, b) => b.words.length - a.words.length);

/** Expressions and effects. Which effects and values exist is up to the primitives, not the grammar. */
export abstract class EffectParser extends WordParser {
  private terms = 0;

  protected expression = this.RULE('expression', (): Term => {
    this.terms = 0;
    const term = this.SUBRULE(this.either);
    this.ACTION(() => {
      const span = this.spanOf(this.LA(1));
      if (this.sees(t.Percent))
        this.fail(span, 'Only bids take a percentage. For a share, divide: payout / 10 is 10%.');
      if (this.sees(keyword.x, t.By)) this.fail(span, 'To multiply, write *.', '*');
    });
    return term;
  });

  private either = this.RULE('either', (): Term => this.chain(keyword.or, this.both));
  private both = this.RULE('both', (): Term => this.chain(keyword.and, this.denial));

  private denial = this.RULE('denial', (): Term =>
    this.OR({
      DEF: [
        { GATE: () => this.startsOperand(2), ALT: () => this.prefix(this.CONSUME(keyword.not), 'not', this.denial) },
        { ALT: () => this.SUBRULE(this.comparison) },
      ],
      IGNORE_AMBIGUITIES: true,
      ERR_MSG: 'a number or a value',
    }),
  );

  private comparison = this.RULE('comparison', (): Term => this.chain(t.Comparison, this.sum));
  private sum = this.RULE('sum', (): Term => this.chain(t.Sum, this.product));
  private product = this.RULE('product', (): Term => this.chain(t.Product, this.operand));

  private operand = this.RULE('operand', (): Term => {
    this.ACTION(() => this.countTerm());
    return this.OR({
      DEF: [
        { GATE: () => !this.is(2, t.Digits), ALT: () => this.prefix(this.CONSUME(t.Dash), 'negate', this.operand) },
        { GATE: () => this.startsOperand(2), ALT: () => this.SUBRULE(this.roll) },
        { GATE: () => this.is(2, t.OpenParen), ALT: () => this.SUBRULE(this.extreme) },
        { ALT: () => this.SUBRULE(this.parentheses) },
        { ALT: () => this.SUBRULE(this.atom) },
      ],
      IGNORE_AMBIGUITIES: true,
      ERR_MSG: 'a number or a value',
    });
  });

  private roll = this.RULE('roll', (): Term => this.prefix(this.CONSUME(keyword.roll), 'roll', this.operand));

  private parentheses = this.RULE('parentheses', (): Term => {
    this.CONSUME(t.OpenParen);
    const inner = this.nested(() => this.SUBRULE(this.either));
    this.CONSUME(t.CloseParen);
    return inner;
  });

  private extreme = this.RULE('extreme', (): Term => {
    const word = this.OR([{ ALT: () => this.CONSUME(keyword.min) }, { ALT: () => this.CONSUME(keyword.max) }]);
    this.CONSUME(t.OpenParen);
    const first = this.nested(() => this.SUBRULE(this.either));
    this.ACTION(() => {
      const { image } = this.LA(0);
      if (!this.sees(t.CloseParen) || !/^\d+,\d+$/.test(image)) return;
      const fixes = `Write ${image.replace(',', '')} for one, or ${image.replace(',', ', ')} for two.`;
      this.fail(
        this.spanOf(this.LA(0)),
        `${image} could be one number or two, and ${word.payload} needs two. ${fixes}`,
      );
    });
    this.CONSUME(t.Comma);
    const second = this.nested(() => this.SUBRULE2(this.either));
    this.CONSUME(t.CloseParen);
    return this.ACTION(() => operation(this.from(word), word.payload, first, second));
  });

  protected effects = this.RULE('effects', (): EffectNode[] => {
    const effects: EffectNode[] = [];
    this.skipBreaksBefore(t.Open);
    const open = this.CONSUME(t.Open);
    const isOutside = () => this.sees(t.Digits) || (this.word() !== 'round' && !!exampleOf(this.word()));
    this.lines(() => void effects.push(this.SUBRULE(this.effect)), open, isOutside);
    return effects;
  });

  private effect = this.RULE('effect', (): EffectNode =>
    this.OR({
      DEF: [{ ALT: (): EffectNode => this.SUBRULE(this.branch) }, { ALT: () => this.SUBRULE(this.deed) }],
      IGNORE_AMBIGUITIES: true,
      ERR_MSG: 'an effect, such as `miss 1 turn`,',
    }),
  );

  private branch = this.RULE('branch', (): BranchNode => {
    const word = this.CONSUME(keyword.if);
    const condition = this.SUBRULE(this.expression);
    this.skipBreaksBefore(t.Open);
    this.ACTION(() => this.sees(t.Open) || this.expected('`{`', 'if steps > 4 { pay 100 }'));
    const effects = this.nested(() => this.SUBRULE(this.effects));
    this.skipBreaksBefore(keyword.else);
    const otherwise = this.OPTION(() => {
      this.CONSUME(keyword.else);
      this.skipBreaksBefore(t.Open);
      return this.OR({
        DEF: [
          { ALT: (): EffectNode[] => [this.nested(() => this.SUBRULE(this.branch))] },
          { ALT: () => this.nested(() => this.SUBRULE2(this.effects)) },
        ],
        ERR_MSG: '`{` or `if`',
      });
    });
    return this.ACTION(() => ({ kind: 'if', ...this.spanOf(word), condition, effects, otherwise: otherwise ?? [] }));
  });

  private deed = this.RULE('deed', (): DeedNode => {
    const first = this.CONSUME(t.Word);
    const lead = this.ACTION(() => {
      if (first.tokenType === keyword.else) this.fail(this.spanOf(first), 'This `else` follows no `if { … }`.');
      return leads.find(({ words }) => words.every((word, ahead) => singular(this.word(ahead)) === word));
    });
    const words = [first.payload as string];
    const readWord = (token: IToken) => void words.push(token.payload);
    this.MANY({ GATE: () => words.length < (lead?.words.length ?? 0), DEF: () => readWord(this.CONSUME2(t.Word)) });
    const slot = lead?.slot;
    if (slot) words.push(slot);
    const amount = this.ACTION(() => (slot === 'N' ? this.SUBRULE(this.expression) : undefined));
    const city = this.ACTION(() =>
      slot === 'CITY' ? this.SUBRULE(this.longName, { ARGS: [() => false] }) : undefined,
    );
    this.MANY2(() => readWord(this.CONSUME3(t.Word)));
    return this.ACTION(() => {
      // What no form begins with is kept whole, so that the message can name the effect that was meant.
      while (!slot && !this.atEnd() && !this.sees(t.Open)) {
        const word = this.word() || 'N';
        if (word !== words.at(-1)) words.push(word);
        this.SKIP_TOKEN();
      }
      return { kind: 'deed', ...this.from(first), form: words.join(' '), amount, city };
    });
  });

  /** One level of precedence, from left to right. */
  private chain(operator: TokenType, operand: () => Term): Term {
    let left = this.SUBRULE(operand);
    this.MANY(() => {
      const sign = this.CONSUME(operator);
      const right = this.SUBRULE2(operand);
      this.ACTION(() => {
        this.countTerm();
        left = operation(spanning(left, right), t.plainSign(sign) as Operator, left, right);
      });
    });
    return left;
  }

  private prefix(sign: IToken, op: Operator, operand: () => Term): Term {
    if (op === 'not') this.ACTION(() => this.countTerm());
    const inner = this.nested(() => this.SUBRULE3(operand));
    return this.ACTION(() => operation(this.from(sign), op, inner));
  }

  /** Tells `roll 6` from a `let` that is called roll. */
  private startsOperand(ahead: number): boolean {
    return this.is(ahead, t.Digits, t.AnyName, t.OpenParen, t.Dash) && !this.is(ahead, keyword.and, keyword.or);
  }

  private countTerm(): void {
    if (++this.terms <= limits.terms) return;
    const message = `This expression is too long: the limit is ${limits.terms} numbers, values and operators.`;
    this.fail(this.spanOf(this.LA(0)), message);
  }
}

const operation = (span: Span, op: Operator, ...args: Term[]): Term => ({ kind: 'operation', ...span, op, args });
