import type { EngineName, Ruleset, RulesetOf } from '@roadbook/ruleset';
import type { Check } from './check/check';
import type { Dialect } from './dialect';
import { haulageGame } from './haulage';
import { haulageChecks } from './haulage/checks';
import { haulageDialect } from './haulage/dialect';
import { explainPlace, explainStatement } from './haulage/explain';
import { raceGame } from './race';
import { raceChecks } from './race/checks';
import { raceDialect } from './race/dialect';
import type { Early } from './resolve/mechanics';
import type { Located, Scope } from './resolve/scope';
import type { Statement } from './syntax/tree';

/** An engine's share of the compiler. */
export interface Engine<Game extends Ruleset = Ruleset> {
  dialect: Dialect;
  /** Resolves its board and decks, and then the rest. */
  resolve(head: Pick<Game, 'format' | 'title' | 'engine' | 'settings'>, early: Early, scope: Scope): Game;
  checks: Check<Game>[];
  explainPlace?(place: Located, game: Game): string | undefined;
  explainStatement?(statement: Statement, game: Game, scope: Scope): string | undefined;
}

export const engines: { [Name in EngineName]: Engine<RulesetOf<Name>> } = {
  haulage: { dialect: haulageDialect, resolve: haulageGame, checks: haulageChecks, explainPlace, explainStatement },
  race: { dialect: raceDialect, resolve: raceGame, checks: raceChecks },
};

/** Typed for any game, since an engine is only ever handed its own. */
export const engineFor = ({ engine }: Scope) => engines[engine.name] as unknown as Engine;
