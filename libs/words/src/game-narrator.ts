import type { Choice, GameEvent, Refusal, Result, ScriptChoice, SharedEvent, SharedRefusal } from '@roadbook/runtime';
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

/** Turns any event, refusal or action of one game into words. */
export interface Narrator {
  event(event: GameEvent<EngineName>, nameOf: NameOf): string;
  /** `rule` is the one that forbids the action. */
  refusal(code: Refusal<EngineName>, rule?: string): string;
  /** Without `nameOf`, a player to be picked goes by their number. */
  action(choice: Choice<EngineName>, nameOf?: NameOf): string;
  score(score: number): string;
  /** Who won, in a sentence. */
  result(result: Result, nameOf: NameOf): string;
  /** How the game ended, in a sentence. */
  ending(result: Result): string;
}
