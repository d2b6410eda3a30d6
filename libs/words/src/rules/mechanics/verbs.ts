/**
 * "Gain 3 speed and 2 heat": neighbours that differ only in their amount become one phrase. `pattern` has the groups
 * `amount`, and `before` or `after` it the verb.
 */
export function sharingVerbs(phrases: string[], pattern: RegExp, list: (items: string[]) => string): string[] {
  const runs: { before: string; amounts: string[]; after: string }[] = [];
  for (const phrase of phrases) {
    const { before = '', amount = phrase, after = '' } = pattern.exec(phrase)?.groups ?? {};
    const last = runs.at(-1);
    if (amount !== phrase && last?.before === before && last.after === after) last.amounts.push(amount);
    else runs.push({ before, amounts: [amount], after });
  }
  return runs.map(({ before, amounts, after }) => before + list(amounts) + after);
}
