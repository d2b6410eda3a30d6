import type { Ruleset } from '@roadbook/ruleset';
import { words } from '../words';

export type Addition = keyof typeof words.additions;

/** A line of each kind to start from. Each is valid as it stands, since it is made of the game's own places and cards. */
export type Snippets = Partial<Record<Addition, string>>;

/** Writes the parts of a snippet that are there to be typed over. */
export function fieldsFor(ruleset: Ruleset) {
  // Tab steps from field to field. One that stands twice is typed once.
  let fields = 0;
  const field = (text: string | number) => `\${${++fields}:${String(text).replace(/[{}]/g, '\\$&')}}`;
  const taken = JSON.stringify(ruleset).toLowerCase();
  const fresh = (name: string) => {
    let number = 1;
    const numbered = () => (number > 1 ? `${name} ${number}` : name);
    while (taken.includes(`"${numbered().toLowerCase()}"`)) number++;
    return numbered();
  };
  const title = (kind: keyof typeof words.placeholders) => `"${field(fresh(words.placeholders[kind]))}"`;
  return { field, title };
}
