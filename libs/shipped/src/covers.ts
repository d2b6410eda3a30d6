/* What the site says of the shipped games. A page that only plays one does not load this. */
import { covers } from '../generated/covers';
import { germanTitles } from '../generated/titles';
import { shippedGames, type ShippedGame } from '.';

/** From the comments `# en:` and `# de:` above a line of the rule file. */
type Translated = Record<'en' | 'de', string>;

export interface Cover {
  /** From above the `game` or `variant` line. */
  pitch?: Translated;
  /** From above a `let`, as `LABEL: FIRST, SECOND, …`. The answers set it to 1, 2, … */
  options: { name: string; value: number; text: Translated }[];
}

export const coverOf = (name: string): Cover => (covers as Record<string, Cover>)[name];

export const titleIn = (title: string, language: keyof Translated) =>
  (language === 'de' && germanTitles.get(title)) || title;

/** The game under which one is listed. A variant with a pitch of its own stands alone. */
export function familyOf(name: string): ShippedGame {
  const game = shippedGames.find((game) => game.name === name)!;
  return game.base && !coverOf(name).pitch ? familyOf(game.base) : game;
}

/** The editions that play best are offered first. */
const offeredFirst = ['auf-achse-brisk', 'halfway-grand-tour'];
const placeOf = ({ name }: ShippedGame) => Number(!offeredFirst.includes(name));

export const familyHeads = shippedGames
  .filter((game) => familyOf(game.name) === game)
  .sort((a, b) => placeOf(a) - placeOf(b));

/** A game and its variants, the game first. */
export const relativesOf = (name: string) => shippedGames.filter((game) => familyOf(game.name) === familyOf(name));
