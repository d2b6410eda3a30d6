import { Action } from '../../kernel/actions';
import { Decision } from '../../race/codes';
import { RaceRules } from '../../race/rules';
import { race } from '../../race/state';
import { Program } from '../../script/program';
import { Scripted } from '../../script/state';
import { Strategy } from '../strategy';
import { prepareCosts } from './costs';
import { prepareCourses } from './course';
import { estimate } from './estimate';
import { greedy, worthOfTrial } from './greedy';
import { shortlist } from './searching';

export class RaceStrategy extends Strategy {
  constructor() {
    super(9000, 1, 0.02);
  }

  prepare(rules: Program): void {
    prepareCosts(changetype<RaceRules>(rules));
    prepareCourses(changetype<RaceRules>(rules));
  }

  greedy(game: Scripted): Action {
    return greedy(race(game));
  }

  shortlist(view: Scripted): void {
    shortlist(race(view));
  }

  estimate(game: Scripted, player: i32): f32 {
    return estimate(race(game), player);
  }

  worthOfChange(before: Scripted, after: Scripted, player: i32): f32 {
    return worthOfTrial(race(before), race(after), player);
  }

  worthOfDecision(_before: Scripted, trial: Scripted): f32 {
    const amount = <f32>race(trial).amount;
    return trial.decision == Decision.Penalty ? -amount : amount * race(trial).rules.meanValue;
  }
}
