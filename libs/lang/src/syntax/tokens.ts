import { createToken, Lexer, tokenMatcher, type IToken, type TokenType } from 'chevrotain';
import { nameKey, wordPattern } from '../text/names';
import { lineBreak } from '../text/source';
import { matchQuoted } from './quotes';

/** A token's label is what a message calls it. */
const category = (label: string, ...categories: TokenType[]) =>
  createToken({ name: label, label, pattern: Lexer.NA, categories });

/** Chevrotain drops the `u` flag from patterns, so each runs as a function. */
function token(label: string, pattern: RegExp, more: { categories?: TokenType[]; group?: string } = {}): TokenType {
  const sticky = new RegExp(pattern.source, 'uy');
  const match = (text: string, offset: number) => ((sticky.lastIndex = offset), sticky.exec(text));
  return createToken({ name: label, label, pattern: match, line_breaks: false, ...more });
}

export const AnyName = category('a name');
export const End = category('the end of the line');

const Space = token('a space', /[\t\v\f\p{Zs}\p{Cf}\cZ]+/u, { group: Lexer.SKIPPED });
export const Comment = token('a comment', /#[^\r\n\u0085\u2028\u2029]*/, { group: 'asides' });
/** `€5000` and `47° N` mean what they do without their signs. */
export const Unit = token('a unit', /[€$£°]/, { group: 'asides' });
export const Newline = token('a line break', lineBreak, { categories: [End] });
export const Semicolon = token('`;`', /;/, { categories: [End] });
/** The x of `13x21`. Any other is a word. */
export const By = token('x', /(?<=\d)[xX](?=\d)/);
export const Word = token('a word', wordPattern, { categories: [AnyName] });
export const Digits = token('a number', /(?:\d{1,3}(?:[,'’]\d{3}(?!\d))+|\d+(?:_\d+)*)(?:\.\d+)*/);
export const Quoted = createToken({
  name: 'Quoted',
  label: 'words in quotes',
  pattern: matchQuoted,
  line_breaks: false,
  categories: [AnyName],
});
export const Dots = token('`.`', /[.…]+/);
// U+F0E0 is the arrow that Word makes of -->.
export const Arrow = token('`->`', /[-‐-―−]{1,2}>|[→⟶➔➝➞⇒\uf0e0]/);
export const Dash = token('`-`', /[-‐-―−]/);
export const Plus = token('`+`', /\+/);
export const Cross = token('`×`', /×/);
export const Star = token('`*`', /\*/);
export const Slash = token('`/`', /[/÷]/);
export const Equals = token('`=`', /==?/);
export const Unequal = token('`<`', /!=|[<>]=?|[≠≤≥]/);
export const Bang = token('`!`', /!/);
export const Colon = token('`:`', /:/);
export const Comma = token('a comma', /,/);
export const Percent = token('`%`', /%/);
export const Open = token('`{`', /\{/);
export const Close = token('`}`', /\}/);
export const OpenParen = token('`(`', /\(/);
export const CloseParen = token('`)`', /\)/);
export const Stray = token('a stray character', /[^]/);

// prettier-ignore
const keywordList = [
  'game', 'plays', 'variant', 'of', 'include', 'settings', 'board', 'deck', 'replace', 'remove', 'let', 'rule', 'on', 'at',
  'city', 'junction', 'road', 'table', 'blocked', 'x', 'contract', 'trailer', 'event', 'tile', 'start_finish', 'monument',
  'station', 'pays', 'bids', 'round', 'to', 'says', 'if', 'else', 'for', 'may', 'choose', 'counter', 'kind', 'action', 'piece',
  'score', 'card', 'is', 'shows', 'starts', 'look', 'names',
] as const;

/** No word is reserved: a keyword is a whole word, and still a name wherever a name may stand. */
export const keyword = Object.fromEntries(keywordList.map((word) => [word, category(`\`${word}\``, Word)])) as Record<
  (typeof keywordList)[number],
  TokenType
>;
const keywordByKey = new Map<string, TokenType>(Object.entries(keyword));

// Tried in this order, so the most common come first.
// prettier-ignore
export const tokenTypes = [
  Space, By, Word, Digits, Newline, Dots, Arrow, Dash, Colon, Quoted, Open, Close, Comma, Semicolon, Comment, Unit, Plus,
  Cross, Star, Slash, Equals, Unequal, Bang, Percent, OpenParen, CloseParen, Stray,
  AnyName, End, ...keywordByKey.values(),
];

const lexer = new Lexer(tokenTypes, { positionTracking: 'onlyOffset', safeMode: true, skipValidations: true });

/** Any text is tokens. A word's payload is its key. `asides` are what the parser skips: comments and units. */
export function tokenize(text: string): { tokens: IToken[]; asides: IToken[] } {
  const { tokens, groups } = lexer.tokenize(text);
  for (const token of tokens) {
    if (token.tokenType !== Word) continue;
    const key = (token.payload = nameKey(token.image));
    token.tokenType = keywordByKey.get(key) ?? Word;
    token.tokenTypeIdx = token.tokenType.tokenTypeIdx!;
  }
  return { tokens, asides: groups.asides };
}

export const endOf = (token: IToken) => token.startOffset + token.image.length;

const plainSigns: Record<string, string> = { '==': '=', '≠': '!=', '≤': '<=', '≥': '>=', '÷': '/', '×': '*' };

/** An operator or an arrow as a plain keyboard types it. */
export function plainSign({ tokenType, image }: IToken): string {
  return tokenType === Dash ? '-' : tokenType === Arrow ? '->' : (plainSigns[image] ?? image.toLowerCase());
}

export const isWord = (token: IToken) => tokenMatcher(token, Word);

/** Comments and units too, for those who show or rewrite the text. */
export function allTokens(text: string): IToken[] {
  const { tokens, asides } = tokenize(text);
  return [...tokens, ...asides].sort((a, b) => a.startOffset - b.startOffset);
}
