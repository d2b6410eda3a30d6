/*
 * What a bot thinks it costs to cross a cell, in eighths of a point of gas or speed. A gap costs the drive and the wait
 * for a tile that fits it, which follows from the game's own tile set.
 */
import { Ints } from '../../kernel/memory';
import { Cell, Ground } from '../../race/cell';
import { Side, TileKind } from '../../race/codes';
import { RaceRules, Tile } from '../../race/rules';
import { ALL_SIDES, has, isStraight, turned } from '../../race/sides';

export const POINT = 8;
/** Out of reach. Its four bytes are alike, so a table is filled with it in one go. */
export const FAR = 0x01010101;
/** The speed of a road that is not built yet. */
export const LIKELY_SPEED = 2;

/** For each tile that must be drawn before one fits. */
export const DRAW = 20;
const COVERING = 44;
/** For a car that cannot be passed, and may or may not move on. */
const JAM = 106;

/** Where surfaces must match, every road grows from a Start, and tiles of another surface never fit. */
export function isUsefulRoad(rules: RaceRules, tile: Tile): bool {
  const surface = rules.tiles[rules.startFinish].surface;
  return (
    tile.kind == TileKind.Road && (!rules.surfacesMustMatch || tile.surface == surface || tile.otherSurface == surface)
  );
}

/** For each pair of roads, as two sets of sides, how many road tiles of a set have them. */
function countShapes(rules: RaceRules): Ints {
  const shapes = rules.ints(256);
  let worth: f32 = 0;
  for (let kind = 0; kind < rules.tileKinds; kind++) {
    const tile = rules.tiles[kind];
    rules.setSize += tile.count;
    if (tile.kind == TileKind.Road && !isUsefulRoad(rules, tile)) continue;
    worth += <f32>tile.count * <f32>min(tile.value, rules.maxSpeed);
    if (tile.kind == TileKind.Road) shapes[tile.road | (tile.otherRoad << 4)] += tile.count;
  }
  rules.meanValue = max<f32>(worth / <f32>max(rules.setSize, 1), 0.25);
  return shapes;
}

function canJoin(shape: i32, way: i32, facing: i32): bool {
  for (let turn = 0; turn < 4; turn++) {
    const road = turned(shape & ALL_SIDES, turn);
    const otherRoad = turned(shape >> 4, turn);
    const ends = road | otherRoad;
    if ((!(way & ~road) || !(way & ~otherRoad)) && !(facing & ALL_SIDES & ~ends) && !((facing >> 4) & ends))
      return true;
  }
  return false;
}

export function prepareCosts(rules: RaceRules): void {
  const shapes = countShapes(rules);
  const costs = (rules.gapCosts = rules.ints(16 * 256));
  for (let shape = 0; shape < 256; shape++) {
    if (!shapes[shape]) continue;
    for (let i = 0; i < 16 * 256; i++)
      if (popcnt(i >> 8) == 2 && canJoin(shape, i >> 8, i & 255)) costs[i] += shapes[shape];
  }
  // Tiles that may run out make it worth going further for a road that is there.
  const wait = rules.surfacesMustMatch ? 3 * DRAW : DRAW;
  const drive = (rules.gasPerTile + LIKELY_SPEED) * POINT;
  for (let i = 0; i < 16 * 256; i++) costs[i] = costs[i] ? drive + (wait * rules.setSize) / costs[i] : FAR;
}

export function speedOn(rules: RaceRules, here: Cell, from: Side): i32 {
  return rules.speeds[here.surfaceAt(from)];
}

/** Of entering a road that is there. */
export function roadCost(rules: RaceRules, here: Cell, from: Side): i32 {
  const cost = (rules.gasPerTile + speedOn(rules, here, from)) * POINT;
  if (!has(here.taken, from)) return cost;
  return cost + (isStraight(here.roadAt(from)) ? rules.passingCost * POINT : JAM);
}

export function leadsOn(here: Cell, from: Side, to: Side): bool {
  return has(here.ends, from) && has(here.roadAt(from), to);
}

function tileCost(rules: RaceRules, here: Cell, from: Side, to: Side): i32 {
  if (leadsOn(here, from, to)) return roadCost(rules, here, from);
  if (!here.is(Ground.Road) || here.taken) return FAR;
  const penalty = min(rules.tiles[here.tile].value, rules.maxSpeed) * POINT;
  return rules.gapCosts[(((1 << from) | (1 << to)) << 8) | here.facing] + COVERING + penalty;
}

/** A blank side on the way in or out is the neighbour's to pay for: it can be covered first. */
export function gapCost(costs: Ints, facing: i32, from: Side, to: Side): i32 {
  const way = (1 << from) | (1 << to);
  return costs[(way << 8) | (facing & ~(way << 4))];
}

export function crossingCost(rules: RaceRules, here: Cell, from: Side, to: Side): i32 {
  return here.isEmpty ? gapCost(rules.gapCosts, here.facing, from, to) : tileCost(rules, here, from, to);
}
