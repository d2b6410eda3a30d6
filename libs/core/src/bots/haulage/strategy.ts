import { Stage } from '../../haulage/codes';
import { HaulageRules } from '../../haulage/rules';
import { haulage } from '../../haulage/state';
import { passOrStop } from '../../haulage/turn';
import { Action } from '../../kernel/actions';
import { List } from '../../kernel/memory';
import { Program } from '../../script/program';
import { Scripted } from '../../script/state';
import { Care, Strategy } from '../strategy';
import { atlasOf, drawAtlas } from './atlas';
import { estimate } from './estimate';
import { greedy } from './greedy';
import { progressOf, worthOfDecision } from './progress';
import { shortlist } from './shortlist';
import { worthOfTurn } from './weights';

/** In turns. Where all play together, the score mostly leads to the win, and so needs less beside it. */
const STAKE: f32 = 24;
const STAKE_TOGETHER: f32 = 8;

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

  stake(game: Scripted): f32 {
    return (game.program.teams == 1 ? STAKE_TOGETHER : STAKE) * worthOfTurn(haulage(game));
  }

  leadOf(game: Scripted, player: i32, worth: f32): f32 {
    return (worth / atlasOf(haulage(game).rules).payout + 0.5 * <f32>haulage(game).contracts.count(player)) / 2;
  }

  progressOf(before: Scripted, after: Scripted, player: i32, care: Care): f32 {
    return progressOf(haulage(before), haulage(after), player, care);
  }

  worthOfDecision(trial: Scripted, player: i32, care: Care): f32 {
    return worthOfDecision(haulage(trial), player, care);
  }

  goOn(trial: Scripted): bool {
    if (trial.stage != Stage.Pass) return false;
    passOrStop(haulage(trial));
    return true;
  }

  pileOf(game: Scripted): List {
    return haulage(game).pile;
  }
}
