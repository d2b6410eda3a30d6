import { toDom } from '@roadbook/art';
import { nameKey } from '@roadbook/lang/text';
import { hasMechanics, InputError, type EngineName, type RulesetOf } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { boardWords } from '../board/words';
import { loadRules } from '../base/rules';
import type { RuledElement } from '../base/rules-source';
import type { Face } from './face';

interface CardModule<E extends EngineName> {
  decksOf(ruleset: RulesetOf<E>, language: Language): Promise<Face[][]>;
}

const modules: { [E in EngineName]: () => Promise<CardModule<E>> } = {
  haulage: () => import('./haulage'),
  race: () => import('./race'),
};

const moduleOf = <E extends EngineName>(engine: E): Promise<CardModule<E>> => modules[engine]();

/** A name as loosely as a rule file may write it: in any case, with or without quotes, and with any arrow. */
const loosely = (name: string) =>
  nameKey(name)
    .replace(/["“”„]/g, '')
    .replace(/\s*(-+>|→)\s*/, '>')
    .trim();

export async function faceOf(
  element: RuledElement & { card?: string | null },
  signal: AbortSignal,
): Promise<SVGElement> {
  const { language } = element;
  const [ruleset, words] = await Promise.all([loadRules(element, signal), boardWords.in(language)]);
  const plain = await (await moduleOf(ruleset.engine)).decksOf(ruleset, language);
  const decks = hasMechanics(ruleset) ? await (await import('./mechanics')).decksOf(ruleset, language, plain) : plain;
  const wanted = String(element.card ?? '').trim();
  const called = (same: (name: string) => boolean) => decks.flat().find(({ names }) => names.some(same));
  const face = called((name) => name === wanted) ?? called((name) => loosely(name) === loosely(wanted));
  if (!face) {
    const examples = decks.flatMap((deck) => deck.slice(0, decks.length > 1 ? 1 : 3).map(({ names }) => names[0]));
    throw new InputError(wanted ? words.noSuchCard(wanted, ruleset.title, examples) : words.noCard(examples));
  }
  const picture = toDom(face.draw());
  picture.setAttribute('part', 'card');
  return picture;
}
