import type { HaulageRuleset, RaceRuleset, Ruleset } from '@roadbook/ruleset';
import { basicsOf, summarize, summaryWords, type Chapter } from '../rules/summary';
import { section, worded, type Language } from '../section';
import { en } from './en';
import { factsOf, type Outline, type Rulebook } from './facts';

const playWords = section(en, () => import('./de'));

/**
 * The whole rules of this very game, for a table with no screen: its engine's rules with its settings filled in and
 * without what it lacks, and then all that it declares itself.
 */
export async function rulesOfPlay(ruleset: Ruleset, language: Language): Promise<Chapter[]> {
  const [words, summary, own, [ending, ...monuments]] = await Promise.all([
    playWords.in(language),
    summaryWords.in(language),
    summarize(ruleset, language),
    basicsOf(ruleset, language),
  ]);
  const sentences = summary[ruleset.engine] as unknown as Record<string, (value: unknown, all: object) => string>;
  const settings: Record<string, unknown> = ruleset.settings;
  const rulebook = {
    ...ruleset,
    has: factsOf(ruleset),
    setting: (name: string) => sentences[name](settings[name], settings),
    ending: ending.lines.map(({ text }) => text).join(' '),
    market: 'market' in ruleset && !!ruleset.market && summary.market(ruleset.market),
  };
  const changes = await worded(summary.changesFrom(ruleset.changes?.base ?? ''), ruleset, language);
  const outline: Outline =
    ruleset.engine === 'race'
      ? words.race(rulebook as Rulebook<RaceRuleset>)
      : words.haulage(rulebook as Rulebook<HaulageRuleset>);
  const chapters = outline.map(([heading, ...paragraphs]) => ({
    heading,
    lines: paragraphs.map((all) => ({ text: [all].flat().filter(Boolean).join(' ') })).filter(({ text }) => text),
  }));
  // The summary begins with a variant's changes and ends with the settings, which the chapters above have told.
  return [
    ...(await worded(chapters, ruleset, language)),
    ...monuments,
    ...own.filter(({ heading }, i) => i < own.length - 1 && heading !== changes),
  ].filter(({ lines }) => lines.length);
}
