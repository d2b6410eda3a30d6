import type { Choice, GameEvent, Refusal, ScriptChoice, SharedEvent, SharedRefusal } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';

export type NameOf = (player: number) => string;

/** One game's own codes as words. `haulage/index.ts` and `race/index.ts` each export a `narrate` that makes one. */
export interface GameNarrator<E extends EngineName> {
  event(event: Exclude<GameEvent<E>, SharedEvent>, nameOf: NameOf): string;
  refusal(code: Exclude<Refusal<E>, SharedRefusal>): string;
  /** A legal action's name, as on a button. */
  action(choice: Exclude<Choice<E>, ScriptChoice>): string;
  /** A score of the result, with its unit. */
  score(score: number): string;
}
