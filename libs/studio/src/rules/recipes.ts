import type { EngineName } from '@roadbook/ruleset';

export interface ManualRecipe {
  engine: EngineName;
  section: string;
  title: string;
  about: string;
  text: string;
}

/** The recipes on the manual's page, which the site's build hands to the gallery. A section's heading says if it is for the race. */
export function recipesIn(page: string): ManualRecipe[] {
  return page
    .split(/^## /m)
    .slice(1)
    .flatMap((part) => {
      const [section] = part.split('\n');
      const engine = section.endsWith(' race') ? 'race' : 'haulage';
      return [...part.matchAll(/^### (.*)\n([^]*?)^```rules\n([^]*?)^```$/gm)].map(([, title, about, text]) => ({
        engine,
        section,
        title,
        about: about
          .replace(/\s+/g, ' ')
          .replace(/`|\[|\]\(.*?\)/g, '')
          .trim(),
        text,
      }));
    });
}
