import { HaulageRules } from '../../haulage/rules';
import { haulage } from '../../haulage/state';
import { Action } from '../../kernel/actions';
import { Program } from '../../script/program';
import { Scripted } from '../../script/state';
import { Strategy } from '../strategy';
import { drawAtlas } from './atlas';
import { estimate } from './estimate';
import { greedy } from './greedy';
import { worthOfSkipped, worthOfTrial } from './scripts';
import { shortlist } from './shortlist';

export class HaulageStrategy extends Strategy {
  constructor() {
    super(36000, 4, 0.075);
  }

  prepare(rules: Program): void {
    rules.forBots = changetype<usize>(drawAtlas(changetype<HaulageRules>(rules)));
  }

  greedy(game: Scripted): Action {
    return greedy(haulage(game));
  }

  shortlist(view: Scripted): void {
    shortlist(haulage(view));
  }

  estimate(game: Scripted, player: i32): f32 {
    return estimate(haulage(game), player);
  }

  worthOfChange(before: Scripted, after: Scripted, player: i32): f32 {
    return worthOfTrial(haulage(before), haulage(after), player);
  }

  worthOfDecision(before: Scripted, trial: Scripted): f32 {
    return worthOfSkipped(haulage(before), haulage(trial));
  }
}
