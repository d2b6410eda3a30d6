export { Game, Refused } from './game';
export type * from './haulage/types';
export { MAX_SEED_LENGTH } from './machine';
export { playOut, type Playout, type PlayoutOptions } from './playout';
export type * from './race/types';
export { randomSeed, revision, type GameRecord, type RecordedPlayer } from './record';
export { Rulebook, type Start, type Thinking } from './rulebook';
export type * from './shapes';
export * from './types';
