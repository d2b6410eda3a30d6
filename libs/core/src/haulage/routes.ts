/*
 * All routes from a space, step by step. Routes that arrive at one space after as many steps have the same future,
 * except for the stretch they may not turn back onto and the `pass` rules they have met. So a space keeps a few
 * arrivals for each step, and the work grows with the board, not with the number of routes.
 */
import { MAX_DIE_SIDES } from '../../generated/primitives/shared';
import { Flag, Ints, NONE, Row, Scratch } from '../kernel/memory';
import { HaulageRules, Link } from './rules';

/** Bits of `HaulageRules.obstacles`, which the caller sets. */
export const BLOCKED = 1;
export const FULL = 2;
export const ORIGIN = 4;

/** The player chooses among this many routes to a stop at most. */
export const MOST_ROUTES = 4;

/**
 * The `pass` rules that a route fires, as one number by which routes that fire fewer come first: how many they are, then
 * the subjects that rules name as in `Link.passes`, then a hash of the subjects that rules know by their kind.
 */
export type Met = u64;
const PASSES_SHIFT = 18;
const COUNT_SHIFT = PASSES_SHIFT + 32;
const HASH = (1 << PASSES_SHIFT) - 1;
const MOST_COUNTED = (1 << (64 - COUNT_SHIFT)) - 1;

export function passesOf(met: Met): i32 {
  return <i32>(met >> PASSES_SHIFT);
}

@unmanaged
export class Arrival {
  space: i32;
  /** The link it came by and the arrival before that; NONE at the origin. */
  link: i32;
  before: i32;
  steps: i32;
  met: Met;
  /** The next best arrival at this space after as many steps, or NONE. */
  rival: i32;
  /** Whether it lost its place to better rivals. */
  dropped: Flag;
  /** Whether the road ends here or an obstacle is next, so that the truck may be held up. */
  wary: Flag;
}

/** In order of their steps. */
export const arrivals = Scratch.make<Arrival>();
/** The arrivals after `steps` steps are those from `layers[steps]` up to `layers[steps + 1]`. */
export const layers = changetype<Ints>(memory.data(4 * (MAX_DIE_SIDES + 2)));

/** A place is its own subject. A space in between has its road's, which is the link's. */
export function placeEntered(rules: HaulageRules, link: Link): i32 {
  return link.to < rules.firstRoadSpace ? link.to : NONE;
}

export function hasEntered(rules: HaulageRules, all: Row<Arrival>, index: i32, subject: i32): bool {
  for (; index; index = all[index].before) {
    const link = rules.links[all[index].link];
    if (link.road == subject || placeEntered(rules, link) == subject) return true;
  }
  return false;
}

function withMore(met: Met, count: i32, passes: i32, hash: i32): Met {
  const counted = <u64>min(<i32>(met >> COUNT_SHIFT) + count, MOST_COUNTED);
  return (counted << COUNT_SHIFT) | ((<u64>(<u32>(passesOf(met) | passes))) << PASSES_SHIFT) | ((met + hash) & HASH);
}

function withKind(rules: HaulageRules, met: Met, before: i32, subject: i32): Met {
  if (subject == NONE || !rules.rulesOfKinds[subject] || hasEntered(rules, arrivals.row, before, subject)) return met;
  const mixed = <u32>(subject + 1) * 0x9e3779b1;
  return withMore(met, rules.rulesOfKinds[subject], 0, <i32>(((mixed ^ (mixed >> 15)) * 0x85ebca6b) >> 14));
}

function metAfter(rules: HaulageRules, before: i32, link: Link): Met {
  let met = arrivals[before].met;
  for (let bits = link.passes & ~passesOf(met); bits; bits &= bits - 1)
    met = withMore(met, rules.rulesPassed[ctz(bits)], bits & -bits, 0);
  if (!rules.passesKinds) return met;
  return withKind(rules, withKind(rules, met, before, link.road), before, placeEntered(rules, link));
}

/** The subject that a rule has closed and that this step would enter, or NONE. A truck on a closed road may leave it. */
export function closedOn(rules: HaulageRules, link: Link): i32 {
  if (link.road != NONE && rules.closed[link.road] && rules.spaces[link.from].subject != link.road) return link.road;
  const place = placeEntered(rules, link);
  return place != NONE && rules.closed[place] ? place : NONE;
}

export function obstacleOn(rules: HaulageRules, link: Link): i32 {
  return rules.obstacles[link.to] | (rules.anyClosed && closedOn(rules, link) != NONE ? BLOCKED : 0);
}

export function stretchOf(rules: HaulageRules, arrival: Arrival): i32 {
  return arrival.link == NONE ? NONE : rules.links[arrival.link].stretch;
}

/** `newest` is never cleared, so an entry counts only if it points at an arrival of this layer and space. */
function bestAt(rules: HaulageRules, space: i32, steps: i32): i32 {
  const index = rules.newest[space];
  return index >= layers[steps] && index < arrivals.length && arrivals[index].space == space ? index : NONE;
}

/**
 * Two arrivals for a set of rules are enough, as only one can be barred from any exit. One stretch brings
 * MOST_ROUTES sets at most, so twice as many sets leave every exit its best.
 */
function arrive(rules: HaulageRules, before: i32, link: i32, steps: i32): void {
  const space = rules.links[link].to;
  const met = metAfter(rules, before, rules.links[link]);
  let ahead = NONE;
  let rival = bestAt(rules, space, steps);
  let sets = 0;
  let twins = 0;
  while (rival != NONE && met >= arrivals[rival].met) {
    if (arrivals[rival].met == met) {
      if (arrivals[rival].link == link || ++twins == 2) return;
    } else if (ahead == NONE || arrivals[ahead].met != arrivals[rival].met) {
      if (++sets == 2 * MOST_ROUTES) return;
    }
    ahead = rival;
    rival = arrivals[rival].rival;
  }

  const index = arrivals.length;
  const arrival = arrivals.add();
  arrival.space = space;
  arrival.link = link;
  arrival.before = before;
  arrival.steps = steps;
  arrival.met = met;
  arrival.rival = rival;
  arrival.dropped = arrival.wary = false;
  if (ahead == NONE) rules.newest[space] = index;
  else arrivals[ahead].rival = index;

  for (let last = arrival; last.rival != NONE;) {
    const next = arrivals[last.rival];
    if (next.met != last.met) sets++;
    if (sets < 2 * MOST_ROUTES) {
      last = next;
    } else {
      next.dropped = true;
      last.rival = next.rival;
    }
  }
}

/** Takes the best arrivals at a space one step on, by each exit. */
function leave(rules: HaulageRules, best: i32): void {
  const space = rules.spaces[arrivals[best].space];
  const steps = arrivals[best].steps + 1;
  for (let link = space.firstExit; link < space.lastExit; link++) {
    const obstacle = obstacleOn(rules, rules.links[link]);
    let sets = 0;
    let lastSet: Met = 0;
    for (let index = best; index != NONE; index = arrivals[index].rival) {
      const arrival = arrivals[index];
      if (stretchOf(rules, arrival) == rules.links[link].stretch) {
        if (space.lastExit - space.firstExit == 1) arrival.wary = true;
        continue;
      }
      if (obstacle) arrival.wary = true;
      if (obstacle & BLOCKED || sets == MOST_ROUTES || (sets && arrival.met == lastSet)) continue;
      sets++;
      lastSet = arrival.met;
      arrive(rules, index, link, steps);
    }
  }
  if (space.firstExit == space.lastExit) {
    for (let index = best; index != NONE; index = arrivals[index].rival) arrivals[index].wary = true;
  }
}

@unmanaged
class Head {
  arrival: i32;
}

const heads = Scratch.make<Head>();

/** Fills `arrivals` and `layers`. */
export function explore(rules: HaulageRules, origin: i32, mostSteps: i32): void {
  arrivals.length = 0;
  const start = arrivals.add();
  start.space = origin;
  start.link = start.before = start.rival = NONE;
  start.met = start.steps = start.dropped = start.wary = 0;
  rules.newest[origin] = layers[0] = 0;

  for (let steps = 0; steps < mostSteps; steps++) {
    layers[steps + 1] = arrivals.length;
    // The next layer overwrites `newest`, so this one's best arrivals are noted first.
    heads.length = 0;
    for (let i = layers[steps]; i < arrivals.length; i++) {
      if (rules.newest[arrivals[i].space] == i) heads.add().arrival = i;
    }
    for (let i = 0; i < heads.length; i++) leave(rules, heads[i].arrival);
  }
  layers[mostSteps + 1] = arrivals.length;
}
