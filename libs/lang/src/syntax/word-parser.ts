import { limits } from '@roadbook/ruleset';
import {
  EmbeddedActionsParser,
  EOF,
  isRecognitionException,
  tokenMatcher,
  type IToken,
  type TokenType,
} from 'chevrotain';
import type { Report } from '../report';
import { nameKey } from '../text/names';
import { clipped, figure } from '../text/prose';
import type { Source, Span } from '../text/source';
import { nestedTooDeeply, refuseUnquoted } from './faults';
import type { Quotation } from './quotes';
import * as t from './tokens';
import { exampleOf, type Atom, type Name, type Numeral, type Phrase, type Word } from './tree';

/** Leaves a statement whose fault is already reported. No Error, since a stack would cost more than the parse. */
const abandon = Symbol('abandon');

/** In one phrase. An expression at the limit on terms has far fewer. */
export const mostWords = 5 * limits.terms;

/** The lowest layer of the grammar: names, numbers, and lines that recover from a fault one at a time. */
export abstract class WordParser extends EmbeddedActionsParser {
  protected source!: Source;
  protected report!: Report;
  /** How many more `{` than `}` the file has, of those not yet reported. */
  private unclosed = 0;
  private depth = 0;
  /** Whether a comma ends what is being read, as among the members of a kind. */
  protected inList = false;

  constructor(skipValidations: boolean) {
    super(t.tokenTypes, {
      maxLookahead: 1,
      skipValidations,
      // Each says what was expected. `explain` makes the sentence.
      errorMessageProvider: {
        buildMismatchTokenMessage: ({ expected }) => expected.LABEL!,
        buildNoViableAltMessage: ({ customUserDescription }) => customUserDescription!,
        buildEarlyExitMessage: ({ customUserDescription }) => customUserDescription!,
        buildNotAllInputParsedMessage: () => 'nothing more',
      },
    });
  }

  protected begin(source: Source, report: Report): void {
    const { tokens } = t.tokenize(source.text);
    Object.assign(this, { source, report, depth: 0, inList: false, input: tokens });
    this.unclosed = tokens.reduce((sum, { tokenType }) => sum + +(tokenType === t.Open) - +(tokenType === t.Close), 0);
  }

  protected name = this.RULE('name', (): Name => {
    const token = this.CONSUME(t.AnyName);
    return this.ACTION(() => this.nameOf(token));
  });

  /** A name that runs on until `ends`. Several words are an error, but are read as the name that was meant. */
  protected longName = this.RULE('longName', (ends: () => boolean, more?: (text: string) => string): Name => {
    const first = this.CONSUME(t.AnyName);
    return this.ACTION(() => {
      if (first.tokenType === t.Quoted) return this.nameOf(first);
      while (this.sees(t.Word, t.Digits, t.Dots, t.Dash, t.Slash, t.Stray) && !ends()) this.SKIP_TOKEN();
      if (this.LA(0) === first) return this.nameOf(first);
      return refuseUnquoted(this.from(first), this.report, more);
    });
  });

  protected numeral = this.RULE('numeral', (): Numeral => {
    const sign = this.OPTION(() => this.CONSUME(t.Dash));
    const token = this.CONSUME(t.Digits);
    return this.ACTION(() => {
      const size = this.numeralOf(token);
      return sign ? { ...size, ...this.from(sign), value: 0 - size.value } : size;
    });
  });

  protected brackets = this.RULE('brackets', (): Phrase => {
    const first = this.CONSUME(t.OpenParen);
    return this.ACTION(() => this.phrase({ first, ends: () => true }));
  });

  protected atom = this.RULE('atom', (): Atom =>
    this.OR({
      DEF: [
        { ALT: (): Atom => this.SUBRULE(this.numeral) },
        { ALT: () => this.SUBRULE(this.name) },
        { ALT: () => this.SUBRULE(this.brackets) },
      ],
      ERR_MSG: 'a number',
    }),
  );

  /** The words up to a block, the end of the line, or outside brackets `ends`. `first` is already read. */
  protected phrase({ first, ends }: { first?: IToken; ends?: () => boolean } = {}): Phrase {
    const words = first ? [this.wordOf(first)] : [];
    let open = +(first?.tokenType === t.OpenParen);
    while (!this.atEnd() && !this.sees(t.Open) && !(open === 0 && words[0] && ends?.())) {
      const span = this.spanOf(this.LA(1));
      if (this.sees(t.Stray)) this.expected(t.End.LABEL!);
      if (this.sees(t.Slash) && this.is(2, t.Slash)) this.expected(t.End.LABEL!);
      if (this.sees(t.By)) this.fail(span, 'To multiply, write *.', '*');
      if (this.sees(t.Percent)) {
        if (this.is(2, t.Digits)) this.fail(span, 'For the remainder of a division, write mod.', 'mod');
        this.fail(span, 'Only bids take a percentage. For a share, divide: payout / 10 is 10%.');
      }
      if (words.length === mostWords) {
        this.fail(span, `This line is too long: the limit is ${figure(mostWords)} words, numbers and signs.`);
      }
      open += +this.sees(t.OpenParen) - +this.sees(t.CloseParen);
      words.push(this.wordOf(this.LA(1)));
      this.SKIP_TOKEN();
    }
    if (open > 0) this.expected('`)`');
    const end = t.endOf(this.LA(0));
    return { kind: 'phrase', source: this.source, start: words[0]?.start ?? end, end, words };
  }

  private wordOf(token: IToken): Word {
    if (tokenMatcher(token, t.AnyName)) return this.nameOf(token);
    if (token.tokenType === t.Digits) return this.numeralOf(token);
    return { kind: 'sign', ...this.spanOf(token), key: t.plainSign(token) };
  }

  private numeralOf(token: IToken): Numeral {
    const value = parseFloat(token.image.replace(/[,_'’]/g, ''));
    return { kind: 'number', ...this.spanOf(token), value, digits: token.image };
  }

  /**
   * Reads a line at a time up to the `}` that matches `open`, or to the end of the file. A faulty line is reported and
   * skipped. If the file is short of a `}`, a line that `isOutside` shows where it is missing.
   */
  protected lines(line: () => void, open?: IToken, isOutside = () => false): void {
    if (this.RECORDING_PHASE) return this.MANY(line);
    for (;;) {
      while (this.sees(t.End)) this.SKIP_TOKEN();
      if (open && this.sees(t.Close)) return void this.SKIP_TOKEN();
      if (this.sees(EOF) || (this.unclosed > 0 && isOutside())) break;
      if (this.sees(t.Close)) {
        this.report.error(this.spanOf(this.LA(1)), 'This } closes nothing. Remove it, or add the { that is missing.');
        this.SKIP_TOKEN();
        continue;
      }
      const [first, depth] = [this.LA(1), this.depth];
      const begun = this.word() === 'remove' || this.word() === 'replace' ? 2 : this.sees(t.Digits) ? 3 : 1;
      const example = exampleOf(this.word(begun));
      try {
        line();
        if (!this.atEnd() && !this.is(0, t.Close, t.End)) this.expected(t.End.LABEL!, example);
      } catch (fault) {
        if (isRecognitionException(fault as Error)) this.explain((fault as Error).message, example);
        else if (fault !== abandon) throw fault;
        Object.assign(this, { depth, inList: false });
        this.skipLine();
        this.onBrokenLine(first);
      }
    }
    if (!open) return;
    this.unclosed--;
    this.report.error(this.spanOf(open), 'This { is never closed. Add a } where its block ends.');
  }

  protected abstract onBrokenLine(first: IToken): void;

  protected nested<T>(parse: () => T): T {
    if (this.RECORDING_PHASE) return parse();
    if (++this.depth > limits.nesting) {
      this.fail(this.spanOf(this.LA(0)), nestedTooDeeply);
    }
    const result = parse();
    this.depth--;
    return result;
  }

  /** Steps over line breaks if what follows them is one of `types`, as before a `{` or an `else` that starts a line. */
  protected skipBreaksBefore(...types: TokenType[]): void {
    if (this.RECORDING_PHASE) return;
    let ahead = 1;
    while (this.is(ahead, t.Newline)) ahead++;
    if (this.is(ahead, ...types)) while (--ahead > 0) this.SKIP_TOKEN();
  }

  protected is = (ahead: number, ...types: TokenType[]) => types.some((type) => tokenMatcher(this.LA(ahead), type));
  protected sees = (...types: TokenType[]) => this.is(1, ...types);
  protected atEnd = (ahead = 1) => this.is(ahead, t.End, t.Close, EOF) || (this.inList && this.is(ahead, t.Comma));
  /** The key of the word that far ahead, if a word stands there. */
  protected word = (ahead = 1) => (this.is(ahead, t.Word) ? (this.LA(ahead).payload as string) : '');
  /** Whether no space parts that token from the one before it. */
  protected touches = (ahead = 1) => this.LA(ahead).startOffset === t.endOf(this.LA(ahead - 1));

  protected spanOf(token: IToken): Span {
    if (!tokenMatcher(token, EOF) && !tokenMatcher(token, t.End)) return this.from(token, token);
    const end = t.endOf(this.LA(0)) || 0;
    return { source: this.source, start: end, end };
  }

  /** From a token to the last one read. */
  protected from(first: IToken, last = this.LA(0)): Span {
    return { source: this.source, start: first.startOffset, end: t.endOf(last) };
  }

  protected fail(span: Span, message: string, fix?: string): never {
    this.report.error(span, message, fix);
    throw abandon;
  }

  protected expected(what: string, example?: string): never {
    this.explain(what, example);
    throw abandon;
  }

  protected nameOf(token: IToken): Name {
    const span = this.spanOf(token);
    if (token.tokenType !== t.Quoted) {
      return { kind: 'name', ...span, text: token.image.normalize('NFC'), key: token.payload };
    }
    const { text, closed } = token.payload as Quotation;
    if (!closed) this.fail(span, 'These quotes are never closed. Add a " after the last word.');
    return { kind: 'name', ...span, text, key: nameKey(text), quoted: true };
  }

  private explain(what: string, example?: string): void {
    const [found, before] = [this.LA(1), this.LA(0)];
    const span = this.spanOf(found);
    const shown = clipped(found.image, 30);

    const model = example ? ` Write it like this: ${example}` : '';
    let message = `Expected ${what} here, but found \`${shown}\`.${model}`;
    if (this.atEnd()) message = `Expected ${what} after \`${clipped(before.image, 30)}\`.${model}`;
    else if (/^['‘’‚`´]/.test(shown)) message = 'A name goes between double quotes, like "Baden-Baden".';
    else if (/^[&|]$/.test(shown)) message = 'Conditions are joined by the words `and` and `or`.';
    else if (this.sees(t.Stray)) message = `The character ${describe(shown)} has no meaning here.${model}`;
    else if (this.sees(t.Slash) && this.is(2, t.Slash, t.Star)) message = 'A comment starts with #.';
    else if (this.sees(t.Digits) && this.is(0, t.Digits) && /^\d{3}$/.test(shown) && before.image.length < 4) {
      message = `A number has no spaces in it. Write ${before.image}${shown} or ${before.image},${shown}.`;
    } else if (this.sees(t.Comma) && this.is(0, t.Digits) && this.is(2, t.Digits) && this.touches(2)) {
      message = `This comma neither marks thousands, as in 5,000, nor parts a list.${model}`;
    } else if (what === t.AnyName.LABEL && this.sees(t.Digits)) {
      message = 'A name that starts with a digit needs quotes, like "7 Oaks".';
    }
    this.report.error(span, message);
  }

  /** Skips the rest of a statement, with any block that it opens. */
  private skipLine(): void {
    let open = 0;
    while (!this.sees(EOF) && (open > 0 || !this.atEnd())) {
      open += +this.sees(t.Open) - +this.sees(t.Close);
      // Quotes that are never closed swallow the rest of their line, and perhaps a brace.
      if (open > 0 && this.unclosed > 0 && this.sees(t.Newline)) return void (this.unclosed -= open);
      this.SKIP_TOKEN();
    }
  }
}

function describe(character: string): string {
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{M}]/u.test(character) ? `U+${code}` : `\`${character}\``;
}
