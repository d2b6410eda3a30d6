import type { GameEvent, Position, SharedEvent, Viewer } from '@roadbook/runtime';
import type { EngineName, RulesetOf } from '@roadbook/ruleset';

/** What the shared harness must be told about an engine. It is written from the rules, without the engine's help. */
export interface Auditor<E extends EngineName> {
  /** Every piece of the game, wherever it is, sorted. It must never change. */
  pieces(position: Position<E>, ruleset: RulesetOf<E>): string[];
  /** Whatever in a position breaks a rule that always holds. */
  faults(position: Position<E>, ruleset: RulesetOf<E>): string[];
  /** The position with the cards that the viewer cannot see in other places. */
  otherSecrets(position: Position<E>, viewer: Viewer, ruleset: RulesetOf<E>): Position<E>;
  /** For each of the engine's own events, whether it names something that only its player may know. */
  leaks: Leaks<Exclude<GameEvent<E>, SharedEvent>, RulesetOf<E>>;
}

/** Every type of event has a line, so that a new one cannot pass unseen. `false` is for one that is always public. */
export type Leaks<Event extends { type: string }, Rules> = {
  [Type in Event['type']]: false | ((event: Event & { type: Type }, ruleset: Rules) => boolean);
};

export const alwaysPublic = <Type extends string>(...types: Type[]) =>
  Object.fromEntries(types.map((type) => [type, false])) as Record<Type, false>;
