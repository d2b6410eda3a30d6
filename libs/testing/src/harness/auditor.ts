import type { GameEvent, Position, Viewer } from '@roadbook/runtime';
import type { EngineName, RulesetOf } from '@roadbook/ruleset';

/** What the shared harness must be told about an engine. It is written from the rules, without the engine's help. */
export interface Auditor<E extends EngineName> {
  /** Every piece of the game, wherever it is, sorted. It must never change. */
  pieces(position: Position<E>, ruleset: RulesetOf<E>): string[];
  /** Whatever in a position breaks a rule that always holds. */
  faults(position: Position<E>, ruleset: RulesetOf<E>): string[];
  /** The position with the cards that the viewer cannot see in other places. */
  otherSecrets(position: Position<E>, viewer: Viewer, ruleset: RulesetOf<E>): Position<E>;
  /** Whether an event, as shown to someone who is not its player, names a card that only that player may know. */
  leaks(event: GameEvent<E>, ruleset: RulesetOf<E>): boolean;
}
