import type { Ruleset } from '@roadbook/ruleset';
import { section, type Language } from '../../section';
import { ruleWords } from '../index';
import { withSentences } from '../sentences';
import { en } from './en';

export { basicsOf } from '../basics';

export interface Chapter {
  heading: string;
  /** A house rule's line has its name. */
  lines: { name?: string; text: string }[];
}

const summaryWords = section(en, () => import('./de'));

/** A game in words: what differs from its base, then its house rules, then its settings. Empty chapters are left out. */
export async function summarize(ruleset: Ruleset, language: Language = 'en'): Promise<Chapter[]> {
  const [words, cards] = await Promise.all([summaryWords.in(language), ruleWords.in(language)]);
  const { engine, settings, changes } = ruleset;
  const sentences = words[engine] as unknown as Record<string, (value: unknown, all: object) => string>;
  const setting = (name: string, all: Record<string, unknown> = settings) => sentences[name](all[name], all);
  const names = Object.keys(sentences);
  const triggers: Record<string, (at?: string) => string> = words.triggers[engine];
  const { effects } = withSentences({
    ...cards,
    deeds: { ...cards.deeds, ...words.ofRace.deeds },
    values: { ...cards.values, ...words.ofRace.values },
  });
  const houseRules = ruleset.rules.map((rule) => ({
    name: rule.name,
    text: `${triggers[rule.on](rule.at)}: ${effects(rule.effects)}`,
  }));

  const chapters: Chapter[] = [
    { heading: words.houseRules, lines: houseRules },
    { heading: words.settings, lines: names.map((name) => ({ text: setting(name) })) },
  ];
  if (changes) {
    const before = { ...settings, ...changes.settings };
    const changed = names.filter((name) => name in changes.settings);
    chapters.unshift({
      heading: words.changesFrom(changes.base),
      lines: [
        ...changed.map((name) => ({ text: `${setting(name)} (${words.before(setting(name, before))})` })),
        ...houseRules.filter(({ name }) => changes.rules.includes(name)),
        ...changes.removedRules.map((name) => ({ name, text: words.removed })),
        ...Object.entries(words.parts).flatMap(([part, text]) => (changes.parts.includes(part) ? [{ text }] : [])),
      ],
    });
  }
  return chapters.filter(({ lines }) => lines.length);
}
