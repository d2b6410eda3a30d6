import { readFileSync } from 'node:fs';

export interface Example {
  /** The heading that it stands under. */
  heading: string;
  text: string;
}

/** A page of the manual, by its path from the project's root. */
export const readPage = (page: string): string => readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8');

/** The page's fenced blocks in one language, in order. A page with none is an error, so that no test passes idly. */
export function examplesIn(page: string, language: string): Example[] {
  const examples: Example[] = [];
  let heading = '';
  for (const [, title, fence, text] of readPage(page).matchAll(/^#+ (.*)$|^```(.*)\n([^]*?)^```$/gm)) {
    if (title) heading = title;
    else if (fence === language) examples.push({ heading, text });
  }
  if (!examples.length) throw new Error(`${page} has no ${language} block`);
  return examples;
}
