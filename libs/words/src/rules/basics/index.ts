import type { Ruleset } from '@roadbook/ruleset';
import { section, type Language } from '../../section';
import { en } from './en';

const basicWords = section(en, () => import('./de'));

/** What a player must know and no setting says: how the game ends, and what its monuments are worth. */
export async function basicsOf(ruleset: Ruleset, language: Language) {
  const words = await basicWords.in(language);
  const monuments = ('tiles' in ruleset ? ruleset.tiles : []).flatMap(({ title, value, monument }) =>
    monument ? [{ name: title, text: words.monument(monument.rows, monument.columns, value, monument.bonus) }] : [],
  );
  return [
    { heading: words.end, lines: words[ruleset.engine].map((text) => ({ text })) },
    { heading: words.monuments, lines: monuments },
  ].filter(({ lines }) => lines.length);
}
