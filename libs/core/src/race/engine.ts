/* What a race plugs into the shared code. */
import { Action } from '../kernel/actions';
import { NONE } from '../kernel/memory';
import { CardStore, Engine } from '../script/engine';
import { Call, Program, Step } from '../script/program';
import { Scripted } from '../script/state';
import { Sort, Thing, Zone, sortOf, zoneOf } from '../script/things';
import { Decision, Stage } from './codes';
import { applyOwn, listEngineActions, prohibitionOfAction, whyNotOwn } from './decisions';
import { distance, towards } from './distances';
import { listTurns, performOwn } from './effects';
import { RaceRules } from './rules';
import { concealTiles, imagineTiles } from './secrets';
import { layOutRace, recountRace, setUpRace } from './set-up';
import { Race, race } from './state';
import { Tiles } from './stock';
import { tileOn } from './table';
import { changeTracker, trackerOf } from './trackers';
import { closeTurn, proceed, raceIsOver } from './turn';
import { readOwn, tileAtHand } from './values';
import { pointsOf, rowOf, winnersOfRace } from './winning';

const stock = new Tiles();

export class RaceEngine extends Engine {
  stateBytes(): i32 {
    return <i32>offsetof<Race>();
  }

  layOut(rules: Program): void {
    layOutRace(changetype<RaceRules>(rules));
  }

  setUp(game: Scripted): void {
    setUpRace(race(game));
  }

  recount(game: Scripted): void {
    recountRace(race(game));
  }

  listActions(game: Scripted): void {
    listEngineActions(race(game));
  }

  apply(game: Scripted, player: i32, action: Action): void {
    applyOwn(race(game), player, action);
  }

  proceed(game: Scripted): void {
    proceed(race(game));
  }

  whyNot(game: Scripted, action: Action): i32 {
    return whyNotOwn(race(game), action);
  }

  forbiddenBy(game: Scripted, action: Action): i32 {
    return prohibitionOfAction(race(game), action);
  }

  isOwnTurn(game: Scripted): bool {
    return game.decision == Decision.Place || game.decision == Decision.Drive;
  }

  beginTurn(game: Scripted): void {
    game.stage = Stage.Turn;
  }

  endTurn(game: Scripted): void {
    closeTurn(race(game));
  }

  endsAfterTurn(game: Scripted): bool {
    return raceIsOver(race(game));
  }

  winners(game: Scripted): i32 {
    return winnersOfRace(race(game));
  }

  score(game: Scripted, player: i32): i32 {
    return pointsOf(race(game), player);
  }

  standing(game: Scripted, player: i32): i32 {
    return rowOf(race(game), player);
  }

  read(game: Scripted, value: i32, _call: Call): i32 {
    return readOwn(race(game), value);
  }

  perform(game: Scripted, step: Step, amount: i32, answer: Action): void {
    performOwn(race(game), step, amount, answer);
  }

  listAnswers(game: Scripted, _step: Step): void {
    listTurns(race(game));
  }

  amountOf(game: Scripted, player: i32, unit: i32): i32 {
    return trackerOf(race(game), player, unit);
  }

  change(game: Scripted, player: i32, unit: i32, amount: i32): void {
    changeTracker(race(game), player, unit, amount);
  }

  placeOf(game: Scripted, player: i32): i32 {
    return race(game).player(player).cell;
  }

  subjectOf(game: Scripted, place: i32): i32 {
    return tileOn(race(game), place);
  }

  stockAtHand(game: Scripted): i32 {
    return tileAtHand(race(game));
  }

  itemAtPlace(item: Thing): Thing {
    // A trigger's tile gives way to the one that lies there. One in a hand stays.
    return sortOf(item) == Sort.Stock && zoneOf(item) == Zone.Gone ? NONE : item;
  }

  distance(game: Scripted, from: Thing, to: Thing): i32 {
    return distance(race(game), from, to);
  }

  towards(game: Scripted, from: i32, to: Thing, steps: i32): i32 {
    return towards(race(game), from, to, steps);
  }

  spaceOf(_game: Scripted, place: i32): i32 {
    return place;
  }

  stock(): CardStore {
    return stock;
  }

  conceal(game: Scripted, viewer: i32): void {
    concealTiles(race(game), viewer);
  }

  imagine(game: Scripted): void {
    imagineTiles(race(game));
  }
}
