import type { Effect, HaulageRuleset, Located } from '@roadbook/ruleset';
import type { CardWords } from '../rules';
import { simplified } from '../rules/expressions';

/** What effects may bring or cost, if they only ever move a fixed sum. */
function sumsOf([effect, more]: Effect[]): number[] | undefined {
  if (!effect || more) return undefined;
  if ('if' in effect) {
    const [then, otherwise] = [sumsOf(effect.effects), sumsOf(effect.otherwise)];
    return then && otherwise && [...new Set([...then, ...otherwise])].sort((a, b) => a - b);
  }
  if (!('do' in effect) || !['gain', 'pay'].includes(effect.do)) return undefined;
  const amount = simplified(effect.amount!);
  return typeof amount === 'number' && amount > 0 ? [effect.do === 'pay' ? -amount : amount] : undefined;
}

/** A place has room for no more. */
const mostNotes = 2;

/**
 * Gives a few words on the rules and actions that name a place or a road: a fare or a premium, or else the rule's name.
 * With `trigger`, only on its rules.
 */
export function notesOf(ruleset: HaulageRuleset, { money, name }: CardWords) {
  const notes = new Map<string, { text: string; trigger?: string }[]>();
  const add = ({ at = [] }: Located, text: string, trigger?: string) => {
    for (const place of [at].flat()) notes.set(place, [...(notes.get(place) ?? []), { text, trigger }]);
  };
  for (const rule of ruleset.rules) {
    const sums = sumsOf(rule.effects)?.map((sum) => `${sum > 0 ? '+' : ''}${money(sum)}`);
    add(rule, sums?.join('/') ?? name(rule.name), rule.on);
  }
  for (const rule of ruleset.prohibitions ?? []) add(rule, name(rule.name), rule.forbids);
  for (const action of ruleset.actions ?? []) add(action, name(action.name));
  return (place: string, trigger?: string): string => {
    const texts = (notes.get(place) ?? [])
      .filter((note) => !trigger || note.trigger === trigger)
      .map(({ text }) => text);
    return texts.map((text, i) => (i < mostNotes ? ` · ${text}` : i === mostNotes ? ' …' : '')).join('');
  };
}
