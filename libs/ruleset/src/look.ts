/* How a game looks and reads. None of it changes play. */

export const themes = ['trucks', 'ships', 'trains'] as const;
export type Theme = (typeof themes)[number];

/** The languages that Roadbook speaks. */
export const spoken = ['en', 'de'] as const;

export interface Look {
  theme?: Theme;
  /** A sign such as `£`, a word such as `crowns`, or its two forms: `crown/crowns`. */
  currency?: string;
  /** Each of the game's own texts, with what it is in that language. */
  names?: Partial<Record<(typeof spoken)[number], [text: string, translation: string][]>>;
}
