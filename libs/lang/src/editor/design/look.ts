/* Edits of `look { … }` and `names … { … }`. */
import { tokenMatcher } from 'chevrotain';
import type { Layer } from '../../draft/layers';
import * as t from '../../syntax/tokens';
import type { Quotation } from '../../syntax/quotes';
import type { PairsNode } from '../../syntax/tree';
import { nameKey } from '../../text/names';
import { spanning } from '../../text/source';
import { deletion, type Splice } from './splice';

export const pairsIn = ({ statements }: Layer, kind: PairsNode['kind']) =>
  statements.flatMap((node) => (node.kind === kind ? node.pairs : []));

function countsIn(texts: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const token of texts.flatMap((text) => t.tokenize(text).tokens)) {
    if (!tokenMatcher(token, t.AnyName)) continue;
    const key = t.isWord(token) ? token.payload : nameKey((token.payload as Quotation).text);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** A translation goes with the last use of its text. One that was kept would show Köln for a city that is no longer Cologne. */
export function staleTranslations(layer: Layer, before: string[], after: string[]): Splice[] {
  const pairs = pairsIn(layer, 'names');
  if (!pairs[0]) return [];
  const [old, now] = [before, after].map(countsIn);
  const within = countsIn(pairs.flat().map(({ source, start, end }) => source.text.slice(start, end)));
  const isStale = (key: string) => now.get(key) === within.get(key) && old.get(key) !== within.get(key);
  return pairs.flatMap(([text, translation]) => (isStale(text.key) ? deletion(spanning(text, translation)) : []));
}
