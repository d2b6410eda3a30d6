import { effectsIn, endingEffects, type Effect, type EffectCall, type Ruleset, type Who } from '@roadbook/ruleset';
import type { Scope } from '../resolve/scope';

/** Looks for one fault in a game whose names are resolved. What was at fault before is missing from the game. */
export type Check<Game = Ruleset> = (game: Game, scope: Scope) => void;

/** A check that would be misled by what is missing, and so waits until there is no error. */
export const whenSound =
  <Game>(check: Check<Game>): Check<Game> =>
  (game, scope) =>
    void (scope.report.errors === 0 && check(game, scope));

export const callsIn = (game: Ruleset): EffectCall[] => effectsIn(game).filter((effect) => 'do' in effect);

/** The players that an effect or a `for` aims at, if any. */
export const aimOf = (effect: Effect): Who | undefined =>
  'do' in effect ? effect.who : 'for' in effect && 'who' in effect.for ? effect.for.who : undefined;

export const rulesCanEnd = (game: Ruleset) => callsIn(game).some((call) => endingEffects.includes(call.do));

/** Whether the rules can end the game themselves, or its usual ending is off anyway. */
export const hasOwnEnding = (game: Ruleset) => !game.settings.usual_ending || rulesCanEnd(game);

/** Every object in the scripts, conditions and prices of a game. */
export function nodesIn(game: Ruleset): Record<string, unknown>[] {
  const nodes: Record<string, unknown>[] = [];
  const visit = (json: unknown): void => {
    if (typeof json !== 'object' || json === null) return;
    if (!Array.isArray(json)) nodes.push(json as Record<string, unknown>);
    Object.values(json).forEach(visit);
  };
  const { rules, actions, prohibitions, modifiers, decks, score } = game;
  visit([rules, actions, prohibitions, modifiers, decks, score, 'events' in game && game.events]);
  return nodes;
}
