/* A car's cheapest course to a Finish: along the roads that it can reach, and on from there as `toGo` leads. */
import { NONE, Numbers, Row, Scratch, blank, copy } from '../../kernel/memory';
import { Side } from '../../race/codes';
import { RaceRules } from '../../race/rules';
import { has } from '../../race/sides';
import { Race, Racer } from '../../race/state';
import { FAR, LIKELY_SPEED, POINT, crossingCost, leadsOn, roadCost, speedOn } from './costs';
import { costVia, lookAllRound, lookOut, placeBeyond } from './outlook';

@unmanaged
class Course {
  /** FAR if there is none. */
  cost: i32;
  /** What driving it takes. */
  gas: i32;
  speed: i32;
  /** The tiles still to be laid, without the Finish, and what waiting for them adds to the cost. */
  gaps: i32;
  waiting: i32;
}

@unmanaged
class Waypoint {
  place: i32;
}

export const course = changetype<Course>(memory.data(offsetof<Course>()));
const queue = Scratch.make<Waypoint>();

/** What the course that was last plotted depends on. Most decisions change none of it. */
let plotted: u64 = 0;
let plottedFor: RaceRules | null = null;

export function prepareCourses(rules: RaceRules): void {
  // New rules may lie where freed ones lay.
  plottedFor = null;
  rules.toGo = rules.ints(4 * rules.cellCount);
  rules.soFar = rules.ints(4 * rules.cellCount);
  rules.cameBy = rules.ints(4 * rules.cellCount);
  rules.onCourse = rules.allot<Numbers<u8>>(rules.cellCount);
}

/** The cost of getting to a place, not of entering it. FAR unless roads or the course lead there. */
export function soFar(game: Race, place: i32): i32 {
  return game.rules.soFar[place];
}

export function isOnCourse(game: Race, cell: i32): bool {
  return game.rules.onCourse[cell] != 0;
}

function leave(game: Race, cell: i32, from: Side, side: Side, cost: i32, previous: i32): void {
  const here = game.grid[cell];
  for (let exits = here.roadAt(side); exits; exits &= exits - 1) {
    const place = placeBeyond(game, cell, ctz(exits));
    const total = ctz(exits) == from ? cost + speedOn(game.rules, here, from) * POINT : cost;
    if (total >= soFar(game, place)) continue;
    game.rules.soFar[place] = total;
    game.rules.cameBy[place] = previous;
    queue.add().place = place;
  }
}

function followRoads(game: Race, racer: Racer): void {
  blank(game.rules.soFar, 16 * game.rules.cellCount, <u8>FAR);
  queue.length = 0;
  leave(game, racer.cell, racer.from, racer.side, 0, NONE);
  for (let i = 0; i < queue.length; i++) {
    const place = queue[i].place;
    const here = game.grid[place >> 2];
    const from = place & 3;
    if (has(here.ends, from))
      leave(game, place >> 2, from, from, soFar(game, place) + roadCost(game.rules, here, from), place);
  }
}

function cheapestPlace(game: Race): i32 {
  let best = NONE;
  course.cost = FAR;
  for (let i = 0; i < queue.length; i++) {
    const cost = soFar(game, queue[i].place) + game.rules.toGo[queue[i].place];
    if (cost >= course.cost) continue;
    course.cost = cost;
    best = queue[i].place;
  }
  return best;
}

function count(game: Race, cell: i32, speed: i32): void {
  game.rules.onCourse[cell] = 1;
  course.gas += game.rules.gasPerTile;
  course.speed += speed;
}

function traceBack(game: Race, racer: Racer, place: i32): void {
  const rules = game.rules;
  while (place != NONE) {
    rules.toGo[place] = min(rules.toGo[place], course.cost - soFar(game, place));
    const before = rules.cameBy[place];
    const here = game.grid[before == NONE ? racer.cell : before >> 2];
    const from = before == NONE ? racer.from : before & 3;
    if (from == ((place & 3) ^ 2)) course.speed += speedOn(game.rules, here, from);
    if (before != NONE)
      count(game, before >> 2, speedOn(game.rules, here, from) + (has(here.taken, from) ? rules.passingCost : 0));
    place = before;
  }
}

function traceOn(game: Race, place: i32): void {
  const rules = game.rules;
  while (true) {
    const cell = place >> 2;
    const from = place & 3;
    const here = game.grid[cell];
    rules.soFar[place] = course.cost - rules.toGo[place];
    let to = 0;
    while (to < 4 && (to == from || costVia(game, cell, from, to) > rules.toGo[place])) to++;
    if (to == 4) return count(game, cell, rules.speeds[game.tile(rules.startFinish).surface]);
    if (leadsOn(here, from, to)) {
      count(game, cell, speedOn(game.rules, here, from) + (has(here.taken, from) ? rules.passingCost : 0));
    } else {
      count(game, cell, LIKELY_SPEED);
      course.gaps++;
      course.waiting += crossingCost(rules, here, from, to) - (rules.gasPerTile + LIKELY_SPEED) * POINT;
    }
    place = placeBeyond(game, cell, to);
  }
}

function stir(print: u64, number: i32): u64 {
  return rotl<u64>(print ^ (<u32>number), 23) * 0x1f_3d5b_79a9_c2e1;
}

/** Of the tiles and sites. */
export function tablePrint(game: Race): u64 {
  let print: u64 = 1;
  for (let i = 0; i < game.siteCount; i++) print = stir(print, game.sites[i].corner * 16 + game.sites[i].rows);
  for (let i = 0; i < game.laidCount; i++) {
    print = stir(print, (game.laid[i].cell << 16) | (game.laid[i].tile << 2) | game.laid[i].turn);
  }
  return print;
}

function fingerprint(game: Race, player: i32): u64 {
  let print = stir(stir(tablePrint(game), player), game.player(player).finish);
  for (let i = 0; i < game.players; i++) print = stir(print, game.player(i).cell * 8 + game.player(i).from);
  return print;
}

@unmanaged
class Remembered extends Course {
  print: u64;
}

const MOST_REMEMBERED = 64;
const remembered = changetype<Row<Remembered>>(memory.data(offsetof<Remembered>() * MOST_REMEMBERED));

/** A course's figures, without its cells. Trials ask for the same few again and again. */
export function courseOf(game: Race, player: i32): Course {
  const print = fingerprint(game, player);
  const known = remembered[<i32>(print >> 58)];
  if (known.print == print && game.rules == plottedFor) return known;
  plotCourse(game, player);
  copy<Course>(known, course, offsetof<Course>());
  known.print = print;
  return known;
}

/** Fills `course`, and marks its cells. */
export function plotCourse(game: Race, player: i32): void {
  const print = fingerprint(game, player);
  if (print == plotted && game.rules == plottedFor) return;
  if (game.rules != plottedFor) blank(remembered, offsetof<Remembered>() * MOST_REMEMBERED);
  plotted = print;
  plottedFor = game.rules;
  const racer = game.player(player);
  blank(course, offsetof<Course>());
  blank(game.rules.onCourse, game.rules.cellCount);
  lookOut(game, racer.finish != NONE);
  followRoads(game, racer);
  let place = cheapestPlace(game);
  if (place == NONE) {
    lookAllRound(game);
    place = cheapestPlace(game);
  }
  if (place == NONE) {
    course.gaps = game.rules.rows;
    return;
  }
  traceOn(game, place);
  traceBack(game, racer, place);
}
