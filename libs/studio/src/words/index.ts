import { language } from '@roadbook/shell';
import { de } from './de';
import { en } from './en';
import { handDe } from './hand-de';
import { handEn } from './hand-en';

/** Both languages are loaded, since a page needs these before it can begin. */
export const words = { en, de }[language];
export const hand = { en: handEn, de: handDe }[language];

export type Tab = keyof typeof words.tabs;

/** A deck of one's own goes by its name. */
export const deckTitle = (name: string) => new Map(Object.entries(words.decks)).get(name) ?? name;

/** The name of a `let` or a kind, with the comment that gives its unit. Those of the recipes are translated. */
export function numberName(name: string, note = ''): string {
  const [label, unit] = [name, note].map((text) => hand.recipes.names.get(text) ?? text.replaceAll('_', ' '));
  return label[0].toUpperCase() + label.slice(1) + (unit && ` (${unit})`);
}
