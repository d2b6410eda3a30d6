import type { Ruleset } from '@roadbook/ruleset';
import { section, worded, type Language } from '../../section';
import { en } from './en';

const basicWords = section(en, () => import('./de'));

/** What a player must know and no setting says: how the game ends, and what its monuments are worth. */
export async function basicsOf(ruleset: Ruleset, language: Language) {
  const words = await basicWords.in(language);
  const monuments = ('tiles' in ruleset ? ruleset.tiles : []).flatMap(({ title, value, monument }) =>
    monument ? [{ name: title, text: words.monument(monument.rows, monument.columns, value, monument.bonus) }] : [],
  );
  const { engine, score, settings } = ruleset;
  const byMoney = engine === 'haulage' && score === undefined && !settings.teams;
  const winner = settings.teams === 1 ? words.together : byMoney ? words.mostMoney : words.bestScore;
  // Who wins a race that ends in the usual way is one of its settings.
  const settled = engine === 'race' && settings.usual_ending && settings.teams !== 1;
  const ending = [...(settings.usual_ending ? words[engine] : [words.byRule]), ...(settled ? [] : [winner])];
  const chapters = [
    { heading: words.end, lines: ending.map((text) => ({ text })) },
    { heading: words.monuments, lines: monuments },
  ].filter(({ lines }) => lines.length);
  return worded(chapters, ruleset, language);
}
