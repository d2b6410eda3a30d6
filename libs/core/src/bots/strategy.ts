/* What the shared bots ask of an engine's own. Each build has one, which its entry plugs in. */
import { Action } from '../kernel/actions';
import { List } from '../kernel/memory';
import { Program } from '../script/program';
import { Scripted } from '../script/state';

/**
 * How closely a position is looked at. `Holdings` takes every question's first answer and leaves out the board and the engine's cards,
 * `Quick` makes no plan, and both look at the player's own side only. `Full` plans again for those whom a change may touch, and `Everyone` for all.
 */
// prettier-ignore
export enum Care { Holdings, Quick, Full, Everyone }

export abstract class Strategy {
  /** The effort that the default thought may spend, and the rounds that a rollout runs before it is estimated. */
  constructor(
    public rolloutBudget: f32,
    public horizon: i32,
    /** How far ahead of greedy's choice another must be after one rollout, in the units of `estimate`. */
    public greedyBonus: f32,
  ) {}

  /** Once the rules are laid out. */
  abstract prepare(rules: Program): void;
  /** Picks one of two or more listed actions, reading only what the deciding player may know. */
  abstract greedy(game: Scripted): Action;
  /** Narrows the listed actions to those worth a rollout. Greedy's own choice is tried in any case. */
  abstract shortlist(view: Scripted): void;
  /** From 0 for a sure loss to 1 for a sure win. */
  abstract estimate(game: Scripted, player: i32): f32;

  /** What a win is worth beside a loss. Worth is counted in money, or in points of gas and speed. */
  abstract stake(game: Scripted): f32;
  /** How well a player stands whose score and holdings have this worth. One behind the best, a rival counts half. */
  abstract leadOf(game: Scripted, player: i32, worth: f32): f32;
  /** What the player has gained by the engine's own things. `before` is the position that gains are measured from. */
  abstract progressOf(before: Scripted, after: Scripted, player: i32, care: Care): f32;
  /** What the engine's own decision, at which a trial waits, is worth to a player. The trial skips it. */
  abstract worthOfDecision(trial: Scripted, player: i32, care: Care): f32;
  /** Queues the next rules that the action on trial sets off. False if there are no more. */
  abstract goOn(trial: Scripted): bool;
  /** The pile of the engine's stock. */
  abstract pileOf(game: Scripted): List;
}

export let strategy = changetype<Strategy>(0);

export function plugInStrategy(given: Strategy): void {
  strategy = given;
}
