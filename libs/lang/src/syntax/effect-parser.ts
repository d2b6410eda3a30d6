import * as t from './tokens';
import { exampleOf, type AnswerNode, type EffectNode, type Phrase } from './tree';
import { WordParser } from './word-parser';

const { keyword } = t;

/** Blocks of effects. Which effects and values exist is up to the table of primitives, so their words stay phrases. */
export abstract class EffectParser extends WordParser {
  protected effects = this.RULE('effects', (): EffectNode[] => {
    const effects: EffectNode[] = [];
    this.braces(() => void effects.push(this.SUBRULE(this.effect)));
    return effects;
  });

  protected effect = this.RULE('effect', (): EffectNode =>
    this.OR({
      DEF: [
        { ALT: (): EffectNode => this.SUBRULE(this.branch) },
        { ALT: () => this.SUBRULE(this.loop) },
        { ALT: () => this.SUBRULE(this.offer) },
        { ALT: () => this.SUBRULE(this.question) },
        { ALT: () => this.SUBRULE(this.call) },
      ],
      IGNORE_AMBIGUITIES: true,
      ERR_MSG: 'an effect, such as `miss 1 turn`,',
    }),
  );

  private call = this.RULE('call', (): EffectNode => {
    const first = this.CONSUME(t.Word);
    return this.ACTION(() => {
      if (first.tokenType === keyword.else) {
        this.fail(this.spanOf(first), 'This `else` follows no `if { … }` or `may { … }`.');
      }
      const phrase = this.phrase({ first });
      // A block shows that something else was meant, as in `when …`, and its words say what.
      if (this.sees(t.Open)) this.nested(() => this.SUBRULE(this.effects));
      else return phrase;
      return { kind: 'unknown', ...this.spanOf(first), head: phrase };
    });
  });

  private branch = this.RULE('branch', (): EffectNode => {
    const word = this.CONSUME(keyword.if);
    const head = this.ACTION(() => this.head('a condition', 'if steps > 4 { pay 100 }'));
    const effects = this.nested(() => this.SUBRULE(this.effects));
    const otherwise = this.SUBRULE(this.otherwise);
    return this.ACTION(() => ({ kind: 'if', ...this.spanOf(word), head, effects, otherwise }));
  });

  private offer = this.RULE('offer', (): EffectNode => {
    const word = this.CONSUME(keyword.may);
    const head = this.ACTION(() => this.head(undefined, 'may pay 500 { draw contract }'));
    const effects = this.nested(() => this.SUBRULE(this.effects));
    const otherwise = this.SUBRULE(this.otherwise);
    return this.ACTION(() => ({ kind: 'may', ...this.spanOf(word), head, effects, otherwise }));
  });

  private otherwise = this.RULE('otherwise', (): EffectNode[] => {
    this.skipBreaksBefore(keyword.else);
    const effects = this.OPTION(() => {
      this.CONSUME(keyword.else);
      this.skipBreaksBefore(t.Open);
      return this.OR({
        DEF: [
          { ALT: (): EffectNode[] => [this.nested(() => this.SUBRULE(this.branch))] },
          { ALT: () => this.nested(() => this.SUBRULE(this.effects)) },
        ],
        ERR_MSG: '`{` or `if`',
      });
    });
    return effects ?? [];
  });

  private loop = this.RULE('loop', (): EffectNode => {
    const word = this.CONSUME(keyword.for);
    const head = this.ACTION(() => this.head('a player, a place or a card', 'for each rival { pay 100 }'));
    const effects = this.nested(() => this.SUBRULE(this.effects));
    return this.ACTION(() => ({ kind: 'for', ...this.spanOf(word), head, effects }));
  });

  private question = this.RULE('question', (): EffectNode => {
    const word = this.CONSUME(keyword.choose);
    const answers: AnswerNode[] = [];
    this.skipBreaksBefore(t.Open);
    this.ACTION(() => this.sees(t.Open) || this.expected('`{`', chooseExample));
    this.nested(() => this.braces(() => void answers.push(this.SUBRULE(this.answer))));
    return this.ACTION(() => ({ kind: 'choose', ...this.spanOf(word), answers }));
  });

  private answer = this.RULE('answer', (): AnswerNode => {
    const label = this.SUBRULE(this.name);
    const head = this.ACTION(() => this.head(undefined, chooseExample));
    return { label, head, effects: this.SUBRULE(this.effects) };
  });

  /** The lines between `{` and `}`. If a `}` is missing, a line that begins a statement shows where. */
  protected braces(line: () => void, inside = ['round']): void {
    this.skipBreaksBefore(t.Open);
    const open = this.CONSUME(t.Open);
    this.lines(line, open, () => this.sees(t.Digits) || (!inside.includes(this.word()) && !!exampleOf(this.word())));
  }

  /** The words before a block. `what` they say, unless they may be left out. */
  private head(what: string | undefined, example: string): Phrase {
    const head = this.phrase();
    if (what && head.words.length === 0) this.expected(what, example);
    this.skipBreaksBefore(t.Open);
    if (this.sees(t.Open)) return head;
    const then = head.words.find((word) => word.kind === 'name' && /^(then|do)$/.test(word.key));
    if (then)
      this.fail(then, `Effects stand between { and }, with no word before them. Write it like this: ${example}`);
    return this.expected('`{`', example);
  }
}

const chooseExample = 'choose { "Cash" { gain 300 }; "Rest" { miss 1 turn } }';
