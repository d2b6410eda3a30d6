import { Action } from '../../kernel/actions';
import { List } from '../../kernel/memory';
import { RaceRules } from '../../race/rules';
import { race } from '../../race/state';
import { fireRulesOfStage } from '../../race/turn';
import { rowOf } from '../../race/winning';
import { Program } from '../../script/program';
import { Scripted } from '../../script/state';
import { Care, Strategy } from '../strategy';
import { prepareCosts } from './costs';
import { prepareCourses } from './course';
import { estimate, worthOfRound } from './estimate';
import { greedy } from './greedy';
import { progressOf, worthOfDecision } from './progress';
import { shortlist } from './searching';

/** In rounds. */
const STAKE: f32 = 6;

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

  stake(game: Scripted): f32 {
    return STAKE * worthOfRound(race(game));
  }

  leadOf(game: Scripted, player: i32, worth: f32): f32 {
    return (
      <f32>rowOf(race(game), player) / 3 + (worth + <f32>race(game).player(player).speed) / worthOfRound(race(game))
    );
  }

  progressOf(before: Scripted, after: Scripted, player: i32, care: Care): f32 {
    return progressOf(race(before), race(after), player, care);
  }

  worthOfDecision(trial: Scripted, player: i32, _care: Care): f32 {
    return worthOfDecision(race(trial), player);
  }

  goOn(trial: Scripted): bool {
    return fireRulesOfStage(race(trial));
  }

  pileOf(game: Scripted): List {
    return race(game).deck;
  }
}
