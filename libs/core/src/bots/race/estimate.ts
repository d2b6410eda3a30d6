/* Who leads a race: each player's way to a Finish, measured in rounds. */
import { Winner } from '../../../generated/primitives/race';
import { Hands } from '../../kernel/memory';
import { mostDrawn } from '../../race/drawing';
import { hasStartFinish } from '../../race/hands';
import { HeldTile, Race } from '../../race/state';
import { everyone, teamOf } from '../../script/seats';
import { priceAt, worthOfBoard, worthOfHoldings, worthOfScore } from '../holdings';
import { leadsStraight } from './building';
import { DRAW, FAR, isUsefulRoad } from './costs';
import { courseOf } from './course';

/* In tiles drawn. */
const STRAIGHT_HELD: f32 = 1.3;
const CURVE_HELD: f32 = 0.5;
const TILE_HELD: f32 = 0.2;
/** Building and earning overlap: this much of the shorter of the two comes on top of the longer. */
const OVERLAP: f32 = 0.4;
/** For each point of the drive, paid for or not. */
const DRIVING: f32 = 0.05;
/** Of the wait for a Start/Finish tile, the share that counts even if the road is ready later. */
const FINISH_WAIT: f32 = 0.3;
const NO_COURSE: f32 = 60;
/** In rounds, for each turn that comes before the player's, as a share of all. */
const TURN_ORDER: f32 = 1;
/** For each point on a tracker, needed or not. */
const RESERVE: f32 = 0.03;
/** The lead in rounds that doubles the odds, and what each round still to go adds to it. */
const DOUBT: f32 = 0.5;
const DOUBT_PER_ROUND: f32 = 0.15;

let straights = 0;
let curves = 0;
let worth = 0;

function tally(game: Race, held: Hands<HeldTile>, player: i32): void {
  for (let i = held.from(player); i < held.to(player); i++) {
    const tile = game.tile(held[i].card);
    worth += tile.value;
    if (leadsStraight(game, tile)) straights++;
    else if (isUsefulRoad(game.rules, tile)) curves++;
  }
}

/** The tiles that the player must still draw, to fill the gaps and to pay for the drive. */
function drawsNeeded(game: Race, player: i32): f32 {
  const racer = game.player(player);
  const course = courseOf(game, player);
  if (course.cost == FAR) return NO_COURSE;
  straights = curves = worth = 0;
  tally(game, game.hands, player);
  tally(game, game.planned, player);
  const fitting = STRAIGHT_HELD * <f32>min(straights, course.gaps) + CURVE_HELD * <f32>min(curves, course.gaps);
  const building = max<f32>(<f32>course.waiting / <f32>DRAW - fitting, 0.25 * <f32>course.gaps);
  const short = max(0, course.gas - racer.gas) + max(0, course.speed - racer.speed);
  const earning = <f32>max(0, short - worth) / game.rules.meanValue;
  const driving =
    DRIVING * <f32>(course.gas + course.speed) -
    TILE_HELD * <f32>(straights + curves) -
    RESERVE * <f32>(racer.gas + racer.speed);
  return max(building, earning) + OVERLAP * min(building, earning) + driving;
}

/** What the wait for a Start/Finish tile adds, if it is as likely to lie anywhere in the deck. */
function drawsForFinish(game: Race, player: i32, needed: f32): f32 {
  if (hasStartFinish(game, player)) return 0;
  let lacking = 0;
  for (let other = 0; other < game.players; other++) lacking += i32(!hasStartFinish(game, other));
  const most = <f32>(game.deck.length + game.players) / <f32>(lacking + 1);
  const beyond = max<f32>(0, most - needed);
  return FINISH_WAIT * most * 0.5 + ((1 - FINISH_WAIT) * beyond * beyond) / (2 * most);
}

/** In points of gas and speed. */
export function worthOfRound(game: Race): f32 {
  return <f32>max(1, mostDrawn(game)) * game.rules.meanValue;
}

export function roundsToFinish(game: Race, player: i32): f32 {
  if (game.player(player).arrived) return -1;
  const needed = drawsNeeded(game, player);
  return (needed + drawsForFinish(game, player, needed)) / <f32>max(1, mostDrawn(game));
}

/** Less what the player's score and holdings are worth. */
export function roundsLeft(game: Race, player: i32): f32 {
  const bonus = (worthOfScore(game, player) + worthOfHoldings(game, player)) / worthOfRound(game);
  if (game.player(player).arrived) return -1 - bonus;
  const later = game.rules.winner == Winner.BestScore ? 0 : (player - game.active + game.players) % game.players;
  const waits = <f32>min(game.misses[player], 100) + (TURN_ORDER * <f32>later) / <f32>game.players;
  return roundsToFinish(game, player) + waits - bonus;
}

/** Near enough 2 to the power of `lead`, by arithmetic that is the same on every machine. */
function odds(lead: f32): f32 {
  const root: f32 = 1 + abs(lead) * 0.35;
  return lead > 0 ? root * root : 1 / (root * root);
}

/** The player's chance of winning. */
export function estimate(game: Race, player: i32): f32 {
  if (game.over) return <f32>((game.winners >> player) & 1);
  priceAt(game.rules, game.round, 1);
  const team = teamOf(game, player);
  let mine = f32.MAX_VALUE;
  for (let left = team; left; left &= left - 1) mine = min(mine, roundsLeft(game, ctz(left)));
  let against: f32 = 0;
  for (let left = everyone(game) & ~team; left; left &= left - 1) {
    const theirs = roundsLeft(game, ctz(left));
    against += odds((mine - theirs) / (DOUBT + DOUBT_PER_ROUND * max<f32>(0, min(mine, theirs))));
  }
  return team != everyone(game)
    ? 1 / (1 + against)
    : 1 / (1 + odds(mine / 4 - worthOfBoard(game) / worthOfRound(game)));
}
