/* What greedy thinks of a placement, given its course. */
import { Winner } from '../../../generated/primitives/race';
import { Action, detailOf, extraOf, itemOf } from '../../kernel/actions';
import { NONE } from '../../kernel/memory';
import { TileKind } from '../../race/codes';
import { hasStartFinish, tilesHeld } from '../../race/hands';
import { coveredAt, coveringPenalty, scoreFor, turnOf } from '../../race/placing';
import { Tile } from '../../race/rules';
import { has, turned } from '../../race/sides';
import { Race } from '../../race/state';
import { finishStays } from '../../race/winning';
import { DRAW, FAR, POINT, isUsefulRoad } from './costs';
import { course, isOnCourse, soFar } from './course';
import { placeBeyond, placeOf } from './outlook';
import { Weight, weighed } from './weights';

/* In eighths of a point, like the costs. */
/** For each point that a tracker takes. It is low because the tile would score elsewhere too. */
const SCORED = 3;
const WASTED = 4;
const PAID = 8;
/** For holding on to a tile that leads straight on, or round a corner, while the course has a gap for it. */
const KEEP_STRAIGHT = 14;
const KEEP_CURVE = 8;
const KEEP_STATION = 16;
/** For a tile in the way, and for a road end or a blank side beside a gap. */
const DETOUR = 136;
const CROWDING_END = 14;
const CROWDING_BLANK = 5;
const CROWDING_SITE = 4;
/** For each open end more, to put later tiles on. */
const OPEN_END = 1;
/** For bringing a station onto the course. */
const REFILL = 36;
/** For getting rid of a tile that would have to be discarded. */
const RID = 22;

/** Whether all that stands between the player and the Finish is gas, speed and the tiles still held. */
export function isClosingIn(game: Race, player: i32): bool {
  return course.gaps == 0 && hasStartFinish(game, player);
}

export function leadsStraight(game: Race, tile: Tile): bool {
  return isUsefulRoad(game.rules, tile) && (tile.road & turned(tile.road, 2)) != 0;
}

let straightsHeld = 0;
let mustShed = false;

export function takeStock(game: Race): void {
  const player = game.active;
  straightsHeld = 0;
  for (let i = game.hands.from(player); i < game.hands.to(player); i++)
    straightsHeld += i32(leadsStraight(game, game.tile(game.hands[i].card)));
  for (let i = game.planned.from(player); i < game.planned.to(player); i++)
    straightsHeld += i32(leadsStraight(game, game.tile(game.planned[i].card)));
  mustShed = isClosingIn(game, player) || tilesHeld(game, player) > game.rules.handLimit + game.rules.planningArea;
}

export function worthKeeping(game: Race, tile: Tile): i32 {
  if (!course.gaps || straightsHeld > course.gaps) return 0;
  if (tile.kind == TileKind.Station) return KEEP_STATION;
  return !isUsefulRoad(game.rules, tile)
    ? 0
    : weighed(leadsStraight(game, tile) ? KEEP_STRAIGHT : KEEP_CURVE, Weight.Keeping);
}

/** The cheapest course over one road of a tile that would lie on this cell. */
function costOver(game: Race, cell: i32, road: i32, surface: i32): i32 {
  let best = FAR;
  for (let entries = road; entries; entries &= entries - 1) {
    const before = soFar(game, placeOf(cell, ctz(entries)));
    if (before == FAR) continue;
    for (let exits = road & ~(entries & -entries); exits; exits &= exits - 1) {
      best = min(best, before + game.rules.toGo[placeBeyond(game, cell, ctz(exits))]);
    }
  }
  return best + (game.rules.gasPerTile + game.rules.speeds[surface]) * POINT;
}

function crowding(game: Race, cell: i32, ends: i32): i32 {
  let harm = 0;
  for (let side = 0; side < 4; side++) {
    const neighbour = game.rules.beside(cell, side);
    if (isOnCourse(game, neighbour) && game.grid[neighbour].isEmpty)
      harm += has(ends, side) ? CROWDING_END : CROWDING_BLANK;
  }
  return harm;
}

function roadGain(game: Race, tile: Tile, cell: i32, turn: i32): i32 {
  let cost = costOver(game, cell, turned(tile.road, turn), tile.surface);
  if (tile.otherRoad) cost = min(cost, costOver(game, cell, turned(tile.otherRoad, turn), tile.otherSurface));
  const gain = min(course.cost - cost, 4 * DETOUR);
  if (gain > 0) return tile.kind == TileKind.Station ? gain + weighed(REFILL, Weight.Refilling) : gain;
  if (isOnCourse(game, cell)) return max(gain, -DETOUR) - 1;
  const opened = game.grid[cell].isEmpty ? popcnt(tile.ends) - 2 * popcnt(game.grid[cell].roadsIn) : 0;
  return opened * OPEN_END - weighed(crowding(game, cell, turned(tile.ends, turn)), Weight.Crowding);
}

function siteHarm(game: Race, cell: i32): i32 {
  return isOnCourse(game, cell) ? DETOUR : crowding(game, cell, 0) ? CROWDING_SITE : 0;
}

export function templateMerit(game: Race, template: Action): i32 {
  let harm = 0;
  for (let row = 0; row < (detailOf(template) & 15); row++) {
    for (let column = 0; column < detailOf(template) >> 4; column++) {
      harm += siteHarm(game, itemOf(template) + row * game.rules.width + column);
    }
  }
  return -harm;
}

function scoreMerit(game: Race, tile: i32, cell: i32): i32 {
  const rules = game.rules;
  const score = min(scoreFor(game, tile, cell), 1 << 16);
  const penalty = min(coveringPenalty(game, tile, coveredAt(game, cell)), 1 << 16);
  const room = max(rules.maxGas - game.racer.gas, rules.maxSpeed - game.racer.speed);
  const wasted = rules.winner == Winner.BestScore ? 0 : max(0, score - room);
  const net = score - wasted - penalty;
  return (net > 0 ? weighed(net * SCORED, Weight.Scoring) : net * PAID) - (mustShed ? 0 : wasted * WASTED);
}

/** A Finish that goes back unless it is reached is laid last, and only when the drive and the discards can be paid. */
function finishMerit(game: Race, cell: i32): i32 {
  if (!isOnCourse(game, cell)) return NONE;
  if (finishStays(game)) return 4 * DETOUR;
  const racer = game.racer;
  return !course.gaps && racer.gas >= course.gas && racer.speed >= course.speed ? 1 : NONE;
}

/** Above 0 if it is better to place the tile than to hold it. */
export function placementMerit(game: Race, placement: Action): i32 {
  const tile = game.tile(itemOf(placement));
  const cell = extraOf(placement);
  if (tile.kind == TileKind.StartFinish) return finishMerit(game, cell);
  const merit =
    scoreMerit(game, itemOf(placement), cell) -
    worthKeeping(game, tile) +
    (mustShed ? weighed(RID, Weight.Shedding) + (game.players - 1) * PAID : 1);
  if (tile.kind != TileKind.Monument) {
    const gain = roadGain(game, tile, cell, turnOf(placement));
    // Where surfaces must match, or tiles must be lifted from the table, none can be spared for points.
    const isScarce = game.rules.surfacesMustMatch != 0 || !(game.deck.length + game.discards.length);
    return isScarce && course.gaps && gain < DRAW ? min(merit + gain, -DETOUR) : merit + gain;
  }
  return game.grid[cell].isEmpty ? merit - siteHarm(game, cell) / 2 : merit;
}
