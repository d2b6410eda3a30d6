/*
 * Greedy plots its cheapest course to a Finish, over anybody's roads, and takes the action that does most for it. It
 * looks at its own tiles only, and leaves the others alone unless they are in the way.
 */
import { Winner } from '../../../generated/primitives/race';
import { Action, Listed, action, detailOf, extraOf, itemOf, kindOf, legalActions } from '../../kernel/actions';
import { NONE, Scratch } from '../../kernel/memory';
import { Ground } from '../../race/cell';
import { Decision, Kind, TileKind, Tracker } from '../../race/codes';
import { mostDrawn } from '../../race/drawing';
import { fills, gasOf, speedOf } from '../../race/driving';
import { EDGE } from '../../race/flick';
import { hasStartFinish, tilesHeld } from '../../race/hands';
import { countUnseen } from '../../race/secrets';
import { cellAtEnd } from '../../race/starts';
import { Race } from '../../race/state';
import { SharedKind } from '../../script/codes';
import { idOf } from '../../script/things';
import { measureFrom, shareIn } from '../gain';
import { answerQuestion, bestPower } from '../powers';
import { weights } from '../tuning';
import { isClosingIn, placementMerit, takeStock, templateMerit, worthKeeping } from './building';
import { FAR, POINT, isUsefulRoad, speedOn } from './costs';
import { course, isOnCourse, plotCourse } from './course';
import { worthOfRound } from './estimate';
import { placeBeyond } from './outlook';
import { hasRulesFor, worthOfRules, worthOfStationRules } from './progress';
import { givesWay, roadsToDraw } from './scarcity';
import { Weight, weighed } from './weights';

/** Of each point spent on a drive, in eighths. Below a whole point, so that a car on its course drives on. */
const SPENT = 4;
const FILLED = 6;
/** The tiles that are drawn for each gap that is closed, and the share of a station's fill that will be of use. */
const DRAWS_PER_GAP: f32 = 1.7;
const FILL_USED: f32 = 0.25;
/** What a turn's tiles count for, and what they do while the Start/Finish tile is still to be drawn. */
const TILES_WANTED: f32 = 1.3;
const FINISH_WANTED: f32 = 2.6;
/** Tiles drawn beyond those that would just cover the shortfall. */
const SPARE_DRAWS = 3;
const DRAWS_FOR_POINTS = 5;
const MOST_TRIED = 32;
/** A loss by a rule that no drive is worth. */
const FATAL = 12 * POINT;

let isGivingWay = false;

/** The chance, roughly, that this strength beats the flicks so far and those to come. */
function flickMerit(game: Race, strength: i32): i32 {
  let best = 0;
  for (let player = 0; player < game.players; player++) {
    if (game.player(player).slide <= EDGE) best = max(best, game.player(player).slide);
  }
  const later = popcnt(game.contenders & ~game.flicked) - 1;
  let merit = 0;
  for (let dice = 0; dice < 16; dice++) {
    const slide = strength + (dice & 3) + (dice >> 2) - 3;
    if (slide > EDGE || slide < best) continue;
    let chance = slide == best ? 2048 : 4096;
    for (let i = 0; i < later; i++) chance = (chance * max(3, 9 - 2 * (EDGE - slide))) / 10;
    merit += chance;
  }
  return merit;
}

/** What trackers at these levels are worth: the more of the course one of them leaves unpaid, the more it counts. */
function trackerMerit(game: Race, gas: i32, speed: i32): i32 {
  gas = min(gas, game.rules.maxGas);
  speed = min(speed, game.rules.maxSpeed);
  const gasShort = max(0, course.gas - gas);
  const speedShort = max(0, course.speed - speed);
  const unpaid =
    (128 * gasShort * gasShort) / max(course.gas, 1) + (128 * speedShort * speedShort) / max(course.speed, 1);
  return 32 * (gas + speed) - abs(2 * gas - speed) - unpaid;
}

function changeMerit(game: Race, gas: i32, speed: i32): i32 {
  return trackerMerit(game, game.player(game.deciding).gas + gas, game.player(game.deciding).speed + speed);
}

function gainMerit(game: Race, tracker: Tracker, amount: i32): i32 {
  amount = min(amount, game.rules.maxGas + game.rules.maxSpeed);
  return tracker == Tracker.Gas ? changeMerit(game, amount, 0) : changeMerit(game, 0, amount);
}

function shortfall(game: Race): i32 {
  return max(0, course.gas - game.racer.gas) + max(0, course.speed - game.racer.speed);
}

/** Late in a game, all that is left to draw can be tiles that fit nowhere, such as the monuments' pieces. */
function pileIsPoor(game: Race): bool {
  countUnseen(game);
  let roads = 0;
  let pieces = 0;
  for (let kind = 0; kind < game.rules.tileKinds; kind++) {
    if (isUsefulRoad(game.rules, game.tile(kind))) roads += game.rules.unseen[kind];
    else if (kind != game.rules.startFinish && kind != game.rules.station) pieces += game.rules.unseen[kind];
  }
  for (let i = 0; i < game.discards.length && game.deck.length < mostDrawn(game); i++) {
    pieces += i32(!isUsefulRoad(game.rules, game.tile(game.discards[i])));
  }
  return pieces > roads;
}

function tilesWanted(game: Race): i32 {
  if (isGivingWay) return 0;
  if (game.rules.surfacesMustMatch && hasStartFinish(game, game.active) && !roadsToDraw(game)) return 0;
  if (!isClosingIn(game, game.active)) return mostDrawn(game);
  if (game.rules.pitStop && pileIsPoor(game)) return 0;
  const short = shortfall(game) + (tilesHeld(game, game.active) - i32(game.racer.finish == NONE)) * (game.players - 1);
  const spare =
    game.rules.winner == Winner.BestScore ? DRAWS_FOR_POINTS : short ? weighed(SPARE_DRAWS, Weight.Drawing) : 0;
  return min(mostDrawn(game), <i32>ceil(<f32>short / game.rules.meanValue) + spare);
}

/** A station takes the place of a turn's tiles. It closes a gap, and gives what the tiles for the other gaps will not. */
function wantsStation(game: Race): bool {
  const rules = game.rules;
  if (!course.gaps || isGivingWay) return false;
  if (rules.surfacesMustMatch && !roadsToDraw(game)) return true;
  const short = <f32>shortfall(game) - <f32>course.gaps * DRAWS_PER_GAP * rules.meanValue;
  const filled = FILL_USED * max<f32>(min(short, <f32>max(rules.maxGas, rules.maxSpeed)), 0);
  const worth = rules.meanValue + filled + worthOfStationRules(game);
  return (
    worth * weights[Weight.Stations] >
    worthOfRound(game) * (hasStartFinish(game, game.active) ? TILES_WANTED : FINISH_WANTED)
  );
}

/** A pit stop is for a player who is short of gas or speed, and whom tiles do not help. */
function wantsPitStop(game: Race): bool {
  const rules = game.rules;
  if (game.racer.gas >= min(course.gas, rules.maxGas) && game.racer.speed >= min(course.speed, rules.maxSpeed))
    return false;
  // It is no use if it would pay for a drive that is there to be made.
  if (game.racer.gas + game.racer.speed > (rules.maxGas + rules.maxSpeed) / 2) return false;
  return !tilesWanted(game) || (isClosingIn(game, game.active) && tilesHeld(game, game.active) > 1);
}

function costFrom(game: Race, cell: i32, from: i32): i32 {
  const here = game.grid[cell];
  let best = FAR;
  for (let exits = here.roadAt(from); exits; exits &= exits - 1) {
    const turningRound = ctz(exits) == from ? speedOn(game.rules, here, from) * POINT : 0;
    best = min(best, turningRound + game.rules.toGo[placeBeyond(game, cell, ctz(exits))]);
  }
  return best;
}

function driveMerit(game: Race, drive: Action): i32 {
  const stop = itemOf(drive);
  if (game.grid[stop].is(Ground.Finish)) return FAR;
  const gasRoom = game.rules.maxGas - game.racer.gas + gasOf(drive);
  const speedRoom = game.rules.maxSpeed - game.racer.speed + speedOf(drive);
  const filled = fills(game, stop) ? min(max(gasRoom, speedRoom), shortfall(game)) : 0;
  return (
    course.cost -
    costFrom(game, stop, detailOf(drive)) -
    weighed((gasOf(drive) + speedOf(drive)) * SPENT, Weight.Spending) +
    filled * FILLED
  );
}

/** A tile is discarded when there is no room for it, or when it is all that keeps the car from its Finish. */
function discardMerit(game: Race, tile: i32): i32 {
  if (isGivingWay && isUsefulRoad(game.rules, game.tile(tile))) return 0;
  const neverFits = game.tile(tile).kind == TileKind.Road && !isUsefulRoad(game.rules, game.tile(tile));
  const worth = neverFits ? 0 : min(worthKeeping(game, game.tile(tile)) + min(game.tile(tile).value, 8) * POINT, 255);
  // A penalty takes only what the trackers hold, so an empty tank is a good time too.
  const isTime = !shortfall(game) || game.racer.gas + game.racer.speed < game.players - 1;
  return isClosingIn(game, game.active) && isTime && (game.racer.finish != NONE || shortfall(game)) ? 0 : -1000 - worth;
}

function wantsOffer(game: Race): bool {
  const tile = game.tile(game.onOffer);
  const hasRoom = tilesHeld(game, game.deciding) < game.rules.handLimit + game.rules.planningArea - 1;
  const racer = game.player(game.deciding);
  if (!hasRoom || isGivingWay || racer.arrived || !isUsefulRoad(game.rules, tile)) return false;
  return course.gaps > 0 || racer.gas < course.gas || racer.speed < course.speed;
}

/** Beside a tile from the deck. */
function marketMerit(game: Race, tile: i32): i32 {
  if (tile == game.rules.startFinish) return FAR;
  const value = <f32>min(game.tile(tile).value, 8) - game.rules.meanValue;
  return worthKeeping(game, game.tile(tile)) - (course.gaps ? POINT : 0) + <i32>(value * <f32>POINT) / 2;
}

// prettier-ignore
export function meritOf(game: Race, action: Action): i32 {
  const detail = detailOf(action);
  const item = itemOf(action);
  switch (kindOf(action)) {
    case Kind.Place: return isGivingWay && game.tile(item).kind != TileKind.Monument ? -FAR : placementMerit(game, action);
    case Kind.Flick: return flickMerit(game, item);
    case Kind.Start: return -abs(cellAtEnd(game, detail) - game.player(game.first).cell);
    case Kind.Draw: return -abs(item - tilesWanted(game));
    case Kind.Station: return wantsStation(game) ? 1 : -FAR;
    case Kind.PitStop: return wantsPitStop(game) ? FAR + changeMerit(game, detail, item) : -FAR;
    case Kind.Lift: return isOnCourse(game, item) ? -1 : game.tile(game.grid[item].tile).value;
    case Kind.Template: return templateMerit(game, action);
    case Kind.Score: return gainMerit(game, detail, game.amount);
    case Kind.Fill: return gainMerit(game, detail, FAR);
    case Kind.Pay: return changeMerit(game, -detail, -item);
    // Planning shows a tile, so it is done only for want of room, and the Start/Finish tile is the last to be shown.
    case Kind.Plan: return item == game.rules.startFinish ? -3 : -2;
    case Kind.Discard: return discardMerit(game, item);
    case Kind.Take: return wantsOffer(game) ? 1 : -1;
    case Kind.Drive: return driveMerit(game, action);
    case Kind.Done: return -1;
    case Kind.Move: return (course.cost - costFrom(game, item, detail)) * (shareIn(game, game.deciding, game.scope.player) < 0 ? -1 : 1);
    case SharedKind.Pick: return game.question == NONE ? marketMerit(game, idOf(extraOf(action))) : 0;
    case SharedKind.Use: case SharedKind.Play: return -FAR;
    default: return 0;
  }
}

/** Works out all that `meritOf` needs. */
export function consider(game: Race): void {
  measureFrom(game, game.deciding, game.round);
  if (game.decision == Decision.Flick || game.decision == Decision.Start) return;
  isGivingWay = givesWay(game, game.deciding);
  plotCourse(game, game.decision == Decision.FreeDrive ? game.scope.player : game.deciding);
  if (game.decision != Decision.Offer) takeStock(game);
}

@unmanaged
class Option extends Listed {
  merit: i32;
}

const options = Scratch.make<Option>();

function isMove(action: Action): bool {
  return kindOf(action) == Kind.Place || kindOf(action) == Kind.Drive;
}

/** Of the placements of one tile, only the best is worth a trial. */
function addOption(action: Action, merit: i32): void {
  let index = kindOf(action) == Kind.Place ? 0 : options.length;
  while (
    index < options.length &&
    (kindOf(options[index].action) != Kind.Place || itemOf(options[index].action) != itemOf(action))
  )
    index++;
  if (index == options.length) options.add();
  else if (options[index].merit >= merit) return;
  options[index].action = action;
  options[index].merit = merit;
}

/** What a drive's rules cost on the way to the Finish must be paid some time, so it does not keep the car waiting. */
function addRules(game: Race): void {
  const isDrive = game.decision == Decision.Drive;
  const staying = isDrive ? worthOfRules(game, action(Kind.Stay)) : 0;
  for (let i = 0; i < min(options.length, MOST_TRIED); i++) {
    const option = options[i];
    if (!isMove(option.action) || option.merit >= FAR) continue;
    const merit = <i32>(min<f32>(max<f32>(worthOfRules(game, option.action) - staying, -1e4), 1e4) * <f32>POINT);
    const isNeeded =
      kindOf(option.action) == Kind.Place ? isClosingIn(game, game.active) : option.merit > 0 && merit > -FATAL;
    option.merit = isNeeded && option.merit > 0 ? max(option.merit + merit, 1) : option.merit + merit;
  }
}

/** The actions must be listed. */
export function greedy(game: Race): Action {
  if (game.question != NONE) {
    measureFrom(game, game.deciding, game.round);
    return answerQuestion(game);
  }
  consider(game);
  options.length = 0;
  for (let i = 0; i < legalActions.length; i++)
    addOption(legalActions[i].action, meritOf(game, legalActions[i].action));
  const isPlacing = game.decision == Decision.Place;
  if ((isPlacing || game.decision == Decision.Drive) && hasRulesFor(game.rules, isPlacing ? Kind.Place : Kind.Drive))
    addRules(game);
  let best: Action = 0;
  let most = i32.MIN_VALUE;
  for (let i = 0; i < options.length; i++) {
    const merit = options[i].merit - (options[i].merit <= 0 && isMove(options[i].action) ? FAR : 0);
    if (merit <= most) continue;
    most = merit;
    best = options[i].action;
  }
  // Powers wait until the tiles are placed, and a car that can finish needs none.
  const isTime = (isPlacing || game.decision == Decision.Drive) && kindOf(best) != Kind.Place && most < FAR;
  const power = isTime && game.rules.unitCount ? bestPower(game) : 0;
  return power ? power : best;
}
