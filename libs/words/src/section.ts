import type { Ruleset } from '@roadbook/ruleset';

export { spoken as languages } from '@roadbook/ruleset';
export type Language = 'en' | 'de';

/** The language for a `lang` attribute such as `de-CH`. Any that we lack is English. */
export const languageOf = (tag: string | null | undefined): Language => (/^de(-|$)/i.test(tag ?? '') ? 'de' : 'en');

/** One part of the table of words. A page loads only the parts, and the language, that it shows. */
export interface Section<Words> {
  en: Words;
  /** With `ruleset`, as that game puts it. */
  in(language: Language, ruleset?: Ruleset): Promise<Words>;
}

/** The same words with a game's own currency, its theme, and its names in that language. */
export const worded = async <Words>(words: Words, ruleset: Ruleset | undefined, language: Language): Promise<Words> =>
  ruleset && (ruleset.look || language !== 'en') ? (await import('./look')).reworded(words, ruleset, language) : words;

export function section<Words>(en: Words, german: () => Promise<{ de: Words }>): Section<Words> {
  return {
    en,
    in: async (language, ruleset) => worded(language === 'de' ? (await german()).de : en, ruleset, language),
  };
}
