export const languages = ['en', 'de'] as const;
export type Language = (typeof languages)[number];

/** The language for a `lang` attribute such as `de-CH`. Any that we lack is English. */
export const languageOf = (tag: string | null | undefined): Language => (/^de(-|$)/i.test(tag ?? '') ? 'de' : 'en');

/** One part of the table of words. A page loads only the parts, and the language, that it shows. */
export interface Section<Words> {
  en: Words;
  in(language: Language): Promise<Words>;
}

export function section<Words>(en: Words, german: () => Promise<{ de: Words }>): Section<Words> {
  return { en, in: async (language) => (language === 'de' ? (await german()).de : en) };
}
