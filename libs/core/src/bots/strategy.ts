/* What the shared bots ask of an engine's own. Each build has one, which its entry plugs in. */
import { Action } from '../kernel/actions';
import { Program } from '../script/program';
import { Scripted } from '../script/state';

export abstract class Strategy {
  /** The actions that the default thought may try out, and the rounds that a rollout runs before it is estimated. */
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
  /** What a trial of a script has brought the player, in money or points. */
  abstract worthOfChange(before: Scripted, after: Scripted, player: i32): f32;
  /** What the engine's own decision, at which a trial waits, is worth to the player who has it. The trial skips it. */
  abstract worthOfDecision(before: Scripted, trial: Scripted): f32;
}

export let strategy = changetype<Strategy>(0);

export function plugInStrategy(given: Strategy): void {
  strategy = given;
}
