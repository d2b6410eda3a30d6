/* The package's main entry. Whatever stands here is kept working for good. */
export type {
  Bot,
  Choice,
  GameEvent,
  GameRecord,
  Position,
  RecordedPlayer,
  Result,
  View,
  Viewer,
} from '@roadbook/runtime';
export { Refused } from '@roadbook/runtime';
export { InputError, type EngineName, type Ruleset, type RulesetOf } from '@roadbook/ruleset';
export { shippedGames, shippedRuleset, type ShippedGame } from '@roadbook/shipped';
export { compile, type Compiled, type CompileOptions, type Diagnostic } from './compile';
export type { AskOptions, Game, Refusal } from './game';
export { openRecord, resumeGame, startGame, type StartOptions } from './start';
