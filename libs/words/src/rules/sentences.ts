import type { EffectCall, Effect, EventCard } from '@roadbook/ruleset';
import { condition, count, simplified, sumOfMoney } from './expressions';
import type { Phrases } from './phrases';

export interface RuleWords extends Phrases {
  /** One sentence for each effect. */
  effects(effects: readonly Effect[]): string;
  /** When the card takes effect, and what it does. */
  event(card: EventCard): string;
}

const paying = ['gain', 'pay', 'collectFromEach', 'payToEach'];
const capped = ['driveUpTo', 'drawTiles'];

const capital = (text: string) => text[0].toUpperCase() + text.slice(1);

/** Adds the grammar that both languages share. */
export function withSentences(words: Phrases): RuleWords {
  function deed({ do: name, amount = 0, city }: EffectCall): string {
    // A card says what will happen, not what was typed.
    amount = simplified(amount);
    if (typeof amount === 'number') amount = Math.max(0, capped.includes(name) ? Math.min(20, amount) : amount);
    const n = city ?? (paying.includes(name) ? sumOfMoney : count)(amount, words);
    return words.deeds[name as keyof Phrases['deeds']](n, amount === 1);
  }

  function clause(effect: Effect): string {
    if ('do' in effect) return deed(effect);
    const { effects, otherwise } = effect;
    const then = `${words.if} ${condition(simplified(effect.if), words)}, ${list(effects)}`;
    if (!otherwise.length) return then;
    const chained = otherwise.length === 1 && 'if' in otherwise[0];
    return `${then}; ${words.otherwise}${chained ? `, ${clause(otherwise[0])}` : ` ${list(otherwise)}`}`;
  }

  const list = (effects: readonly Effect[]): string =>
    effects.map((effect) => ('do' in effect ? deed(effect) : `(${clause(effect)})`)).join(` ${words.and} `) ||
    words.nothing;

  const effects = (all: readonly Effect[]) =>
    (all.length ? all.map(clause) : [words.nothing]).map((text) => `${capital(text)}.`).join(' ');

  return {
    ...words,
    effects,
    event: (card) => `${words.timings[card.timing]}: ${effects(card.effects)}`,
  };
}
