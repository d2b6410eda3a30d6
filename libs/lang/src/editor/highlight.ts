import type { IToken } from 'chevrotain';
import * as t from '../syntax/tokens';
import { singular } from '../text/forms';
import { outlineOf, type Outline, type Role } from './outline';
import { ownWords } from './own-words';

export interface Highlight {
  start: number;
  end: number;
  /** `property` is a setting, `variable` a value, a `let`, a counter or a kind, and `space` a road's dots. */
  kind: 'keyword' | 'name' | 'string' | 'number' | 'comment' | 'operator' | 'property' | 'variable' | 'space';
}

let known: Set<string> | undefined;
const isOwn = (word: string) => (known ??= new Set(Object.values(ownWords()).flat().map(singular))).has(singular(word));

const kindOfRole: Record<Role, Highlight['kind'] | undefined> = {
  name: 'name',
  file: 'name',
  setting: 'property',
  variable: 'variable',
  choice: 'keyword',
  form: 'keyword',
  unread: undefined,
  letter: 'keyword',
};

/** Every token in order. It follows the parse, so a city called Road is a name. */
export function highlight(text: string): Highlight[] {
  const { outline } = outlineOf(text);
  return t.allTokens(text).flatMap((token, i, all) => {
    const kind = kindOf(token, all[i - 1], outline);
    return kind ? { start: token.startOffset, end: t.endOf(token), kind } : [];
  });
}

function kindOf(token: IToken, before: IToken | undefined, outline: Outline): Highlight['kind'] | undefined {
  const { tokenType: type } = token;
  if (type === t.Newline || type === t.Stray) return undefined;
  if (type === t.Comment) return 'comment';
  if (type === t.Quoted) return 'string';
  if (type === t.Digits || type === t.Unit || type === t.Percent) return 'number';
  if (type === t.Bang || (type === t.Dots && before?.tokenType !== t.Digits)) return 'space';
  if (!t.isWord(token)) return 'operator';
  const role = outline.words.get(token.startOffset)?.role;
  return (role && kindOfRole[role]) ?? (isOwn(token.payload) ? 'keyword' : 'name');
}
