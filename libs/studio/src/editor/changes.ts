import { diffLines } from 'diff';

export interface TextChange {
  from: number;
  to: number;
  insert: string;
}

/** Comparing takes time by the square of this, so more changed lines count as one change. */
const mostLines = 500;

/** The least change that turns one text into another, so that the cursor stays where it is. */
export function changeBetween(before: string, after: string): TextChange {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** One change for each run of lines that differ, so that an edit between two of them can still be undone. */
export function changesBetween(before: string, after: string): TextChange[] {
  const parts = diffLines(before, after, { maxEditLength: mostLines });
  if (!parts) return [changeBetween(before, after)];
  const runs: { at: number; old: string; now: string }[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const last = runs.at(-1);
    if (added && last && last.at + last.old.length === at) last.now = value;
    else if (added || removed) runs.push({ at, old: removed ? value : '', now: added ? value : '' });
    if (!added) at += value.length;
  }
  return runs.map(({ at, old, now }) => {
    const { from, to, insert } = changeBetween(old, now);
    return { from: at + from, to: at + to, insert };
  });
}
