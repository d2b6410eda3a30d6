/* What haulage plugs into the shared code. */
import { Action } from '../kernel/actions';
import { CardStore, Engine } from '../script/engine';
import { scoreOf } from '../script/expressions';
import { Call, Program, Step, ThingSet } from '../script/program';
import { itemAtHand } from '../script/scope';
import { Scripted } from '../script/state';
import { Sort, Thing } from '../script/things';
import { Decision } from './codes';
import { applyOwn, listEngineActions, prohibitionOfAction, whyNotOwn } from './decisions';
import { distance, towards } from './distances';
import { credit, performOwn } from './effects';
import { HaulageRules } from './rules';
import { concealContracts, imagineContracts } from './secrets';
import { layOutHaulage, recountHaulage, setUpHaulage } from './set-up';
import { Haulage, haulage, subjectUnder } from './state';
import { Contracts } from './stock';
import { fineUnfinished, openTurn, proceed } from './turn';
import { readOwn, trailersOfKind } from './values';

const stock = new Contracts();

export class HaulageEngine extends Engine {
  stateBytes(): i32 {
    return <i32>offsetof<Haulage>();
  }

  layOut(rules: Program): void {
    layOutHaulage(changetype<HaulageRules>(rules));
  }

  setUp(game: Scripted): void {
    setUpHaulage(haulage(game));
  }

  recount(game: Scripted): void {
    recountHaulage(haulage(game));
  }

  listActions(game: Scripted): void {
    listEngineActions(haulage(game));
  }

  apply(game: Scripted, player: i32, action: Action): void {
    applyOwn(haulage(game), player, action);
  }

  proceed(game: Scripted): void {
    proceed(haulage(game));
  }

  whyNot(game: Scripted, action: Action): i32 {
    return whyNotOwn(haulage(game), action);
  }

  forbiddenBy(game: Scripted, action: Action): i32 {
    return prohibitionOfAction(haulage(game), action);
  }

  isOwnTurn(game: Scripted): bool {
    return game.decision == Decision.Turn;
  }

  beginTurn(game: Scripted): void {
    openTurn(haulage(game));
  }

  /** Not left to the next turn: a `round` rule may ask before it begins, when another player is active. */
  endTurn(game: Scripted): void {
    haulage(game).bought = 0;
  }

  settleUp(game: Scripted): void {
    fineUnfinished(haulage(game));
  }

  score(game: Scripted, player: i32): i32 {
    return haulage(game).player(player).money;
  }

  standing(game: Scripted, player: i32): i32 {
    return scoreOf(game, player);
  }

  read(game: Scripted, value: i32, call: Call): i32 {
    return readOwn(haulage(game), value, call);
  }

  perform(game: Scripted, step: Step, amount: i32, _answer: Action): void {
    performOwn(haulage(game), step, amount);
  }

  amountOf(game: Scripted, player: i32, _unit: i32): i32 {
    return haulage(game).player(player).money;
  }

  change(game: Scripted, player: i32, _unit: i32, amount: i32): void {
    credit(haulage(game), player, amount);
  }

  goesIntoDebt(): bool {
    return true;
  }

  holding(game: Scripted, player: i32, set: ThingSet): i32 {
    return trailersOfKind(haulage(game), player, set);
  }

  placeOf(game: Scripted, player: i32): i32 {
    return subjectUnder(haulage(game), player);
  }

  subjectOf(_game: Scripted, place: i32): i32 {
    return place;
  }

  stockAtHand(game: Scripted): i32 {
    return itemAtHand(game, Sort.Stock);
  }

  diceCount(game: Scripted): i32 {
    return haulage(game).dice.length;
  }

  distance(game: Scripted, from: Thing, to: Thing): i32 {
    return distance(haulage(game), from, to);
  }

  towards(game: Scripted, from: i32, to: Thing, steps: i32): i32 {
    return towards(haulage(game), from, to, steps);
  }

  spaceOf(game: Scripted, place: i32): i32 {
    return haulage(game).rules.extents[place].first;
  }

  stock(): CardStore {
    return stock;
  }

  conceal(game: Scripted, viewer: i32): void {
    concealContracts(haulage(game), viewer);
  }

  imagine(game: Scripted): void {
    imagineContracts(haulage(game));
  }
}
