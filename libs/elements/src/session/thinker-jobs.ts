import type { Rulebook, Thinking, Tuning, View } from '@roadbook/runtime';

/** To learn the rules for so many players, or to choose an action. */
export type Question = { players: number } | { view: View; thinking: Thinking };
export type Job = Question & Pick<Rulebook, 'ruleset' | 'module'>;

export async function work(rulebook: Rulebook, question: Question): Promise<Tuning | string> {
  if ('view' in question) return rulebook.think(question.view, question.thinking);
  return (await import('@roadbook/runtime/learning')).tuningOf(rulebook, question.players);
}
