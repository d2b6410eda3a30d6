import { readFileSync } from 'node:fs';

export interface Example {
  /** The heading that it stands under. */
  heading: string;
  /** What follows the opening fence: its language, and perhaps more. */
  info: string;
  text: string;
}

/** A page of the manual, by its path from the project's root. */
export const readPage = (page: string): string => readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8');

/** The page's fenced blocks, or those in one language. A page with none is an error, so that no test passes idly. */
export function examplesIn(page: string, language?: string): Example[] {
  const examples: Example[] = [];
  let heading = '';
  for (const [, title, info, text] of readPage(page).matchAll(/^#+ (.*)$|^```(.*)\n([^]*?)^```$/gm)) {
    if (title) heading = title;
    else if (!language || info === language) examples.push({ heading, info, text });
  }
  if (!examples.length) throw new Error(`${page} has no ${language ?? 'fenced'} block`);
  return examples;
}

/** The cells of the first table under a heading, without its head. */
export function tableIn(page: string, heading: string): string[][] {
  const section = readPage(page)
    .split(/^#{2,} /m)
    .find((text) => text.startsWith(`${heading}\n`));
  const rows = /(^\|.*\n)+/m.exec(section ?? '')?.[0].trimEnd();
  if (!rows) throw new Error(`${page} has no table under ${heading}`);
  const cellsOf = (row: string) => row.split(/(?<!\\)\|/).map((cell) => cell.trim());
  return rows
    .split('\n')
    .slice(2)
    .map((row) => cellsOf(row).slice(1, -1));
}
