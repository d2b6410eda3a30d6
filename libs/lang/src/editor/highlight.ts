import { surfaces, primitives } from '@roadbook/ruleset';
import type { IToken } from 'chevrotain';
import * as t from '../syntax/tokens';
import { blockKinds, cardLabels } from '../syntax/tree';
import { precedence, singular } from '../text/forms';
import { outlineOf, type Outline, type Role } from './outline';

export interface Highlight {
  start: number;
  end: number;
  /** `property` is a setting, `variable` a value or a `let`, and `space` a road's dots. */
  kind: 'keyword' | 'name' | 'string' | 'number' | 'comment' | 'operator' | 'property' | 'variable' | 'space';
}

const ownWords = new Set(
  [
    ...Object.keys(t.keyword),
    ...Object.values(cardLabels).flat(),
    ...Object.values(blockKinds).flatMap(Object.keys),
    ...Object.values(primitives).flatMap(({ effects }) =>
      Object.values(effects).flatMap(({ form }) => form.split(' ')),
    ),
    ...precedence.flat(),
    'min',
    'max',
    ...surfaces,
  ].map(singular),
);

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
  return (role && kindOfRole[role]) ?? (ownWords.has(singular(token.payload)) ? 'keyword' : 'name');
}
