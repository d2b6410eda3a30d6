/*
 * Every table of words speaks of trucks and euros, and uses names as the rule file has them. For a game that wants
 * otherwise, each finished sentence goes through its glossary.
 */
import { textsOf, type Ruleset } from '@roadbook/ruleset';
import { shippedNamesOf } from '@roadbook/shipped/names';
import type { Language } from '../section';
import { Glossary } from './glossary';
import { themeWords } from './themes';

const capital = (text: string) => text.replace(/^./u, (letter) => letter.toUpperCase());

async function glossaryOf(ruleset: Ruleset, language: Language): Promise<Glossary> {
  const { theme, currency, names } = ruleset.look ?? {};
  const texts = textsOf(ruleset);
  // The shipped games are written in English.
  const shipped = language === 'en' ? [] : await shippedNamesOf(ruleset, language);
  const translated = [...shipped, ...(names?.[language] ?? [])].filter(([text]) => texts.has(text));
  const themed = Object.entries(themeWords[theme ?? 'trucks'][language]);
  const unchanged = (texts: Iterable<string>) => [...texts].map((text) => [text, text] as const);
  // Of two entries for one text the later wins. Sentences may be put together from worded parts, so a translation stays.
  const entries = new Map([
    ...[...themed, ...translated].map(([from, to]) => [capital(from), capital(to)] as const),
    ...themed,
    ...unchanged(translated.map(([, to]) => to)),
    ...unchanged(texts),
    ...translated,
  ]);
  return new Glossary(entries, texts, currency && entries.get(currency));
}

const glossaries = new WeakMap<Ruleset, Partial<Record<Language, Promise<Glossary>>>>();

export async function reworded<Words>(words: Words, ruleset: Ruleset, language: Language): Promise<Words> {
  const known = glossaries.get(ruleset) ?? glossaries.set(ruleset, {}).get(ruleset)!;
  const glossary = await (known[language] ??= glossaryOf(ruleset, language));

  /** `kept` are the texts that went into it and are not the game's, such as a player's name. */
  function reword(part: unknown, kept: string[]): unknown {
    if (typeof part === 'string') return glossary.apply(part, kept);
    if (typeof part === 'function') return (...args: unknown[]) => call(part as (...args: unknown[]) => unknown, args);
    if (Array.isArray(part)) return part.map((item) => reword(item, kept));
    if (typeof part !== 'object' || !part) return part;
    return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, reword(value, kept)]));
  }

  function call(say: (...args: unknown[]) => unknown, args: unknown[]): unknown {
    const kept = args.filter((it): it is string => typeof it === 'string' && !glossary.isOwn(it));
    // A function among the arguments gives players' names.
    const noting = (nameOf: (player: number) => string) => (player: number) => {
      kept.push(nameOf(player));
      return kept.at(-1);
    };
    return reword(say(...args.map((it) => (typeof it === 'function' ? noting(it as never) : it))), kept);
  }

  return reword(words, []) as Words;
}
