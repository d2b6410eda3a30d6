import { distance } from 'fastest-levenshtein';

/** The word that `typo` is most likely a slip for, if any is near enough. Letter case counts: compare keys. */
export function closest(typo: string, words: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.min(3, Math.ceil(typo.length / 3)) + 0.5;
  for (const word of words) {
    if (Math.abs(word.length - typo.length) >= least) continue;
    const edits = distance(typo, word);
    // Two letters that changed places are one slip, and the likeliest kind.
    const slips = edits === 2 && word.length === typo.length && sorted(typo) === sorted(word) ? 0.9 : edits;
    if (slips < least && slips < Math.max(word.length, typo.length) / 2) [best, least] = [word, slips];
  }
  return best;
}

const sorted = (word: string) => [...word].sort().join('');
