import { toDom, type SvgNode } from '@roadbook/art';
import { nameKey } from '@roadbook/lang/text';
import { InputError } from '@roadbook/ruleset';
import { exhibitWords } from '../board/words';
import { loadRules } from '../base/rules';
import type { RoadbookCard } from './card';

export interface Face {
  /** What it may be called, the usual name first. */
  names: string[];
  draw(): SvgNode;
}

/** A name as loosely as a rule file may write it: in any case, with or without quotes, and with any arrow. */
const loosely = (name: string) =>
  nameKey(name)
    .replace(/["“”„]/g, '')
    .replace(/\s*(-+>|→)\s*/, '>')
    .trim();

export async function faceOf(element: RoadbookCard, signal: AbortSignal): Promise<SVGElement> {
  const { language } = element;
  const [ruleset, words] = await Promise.all([loadRules(element, signal), exhibitWords.in(language)]);
  const decks =
    ruleset.engine === 'haulage'
      ? await (await import('./haulage')).decksOf(ruleset, language)
      : await (await import('./race')).decksOf(ruleset, language);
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
