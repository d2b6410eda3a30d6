/*
 * All routes from a space, step by step. Routes that arrive at one space after as many steps have the same future,
 * except for the stretch they may not turn back onto and the `pass` rules they have met. So a space keeps a few
 * arrivals for each step, and the work grows with the board, not with the number of routes.
 */
import { Flag, Ints, NONE, Scratch } from '../memory';
import { HaulageRules } from './rules';

/** Bits of `HaulageRules.obstacles`, which the caller sets. */
export const BLOCKED = 1;
export const FULL = 2;
export const ORIGIN = 4;

/** The player chooses among this many routes to a stop at most. */
export const MOST_ROUTES = 4;
export const MOST_STEPS = 20;

@unmanaged
export class Arrival {
  space: i32;
  /** The link it came by and the arrival before that; NONE at the origin. */
  link: i32;
  before: i32;
  steps: i32;
  /** The subjects met, as in `Link.passes`. */
  passes: i32;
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
export const layers = changetype<Ints>(memory.data(4 * (MOST_STEPS + 2)));

function rulesMet(rules: HaulageRules, passes: i32): i32 {
  let met = 0;
  for (let bits = passes; bits; bits &= bits - 1) met += rules.rulesPassed[ctz(bits)];
  return met;
}

/** Routes that meet fewer rules come first. */
export function precedes(rules: HaulageRules, a: i32, b: i32): bool {
  if (a == b) return false;
  const lead = rulesMet(rules, b) - rulesMet(rules, a);
  return lead ? lead > 0 : <u32>a < <u32>b;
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
  const passes = arrivals[before].passes | rules.links[link].passes;
  let ahead = NONE;
  let rival = bestAt(rules, space, steps);
  let sets = 0;
  let twins = 0;
  while (rival != NONE && !precedes(rules, passes, arrivals[rival].passes)) {
    if (arrivals[rival].passes == passes) {
      if (arrivals[rival].link == link || ++twins == 2) return;
    } else if (ahead == NONE || arrivals[ahead].passes != arrivals[rival].passes) {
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
  arrival.passes = passes;
  arrival.rival = rival;
  arrival.dropped = arrival.wary = false;
  if (ahead == NONE) rules.newest[space] = index;
  else arrivals[ahead].rival = index;

  for (let last = arrival; last.rival != NONE;) {
    const next = arrivals[last.rival];
    if (next.passes != last.passes) sets++;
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
    const obstacle = rules.obstacles[rules.links[link].to];
    let sets = 0;
    let lastSet = 0;
    for (let index = best; index != NONE; index = arrivals[index].rival) {
      const arrival = arrivals[index];
      if (stretchOf(rules, arrival) == rules.links[link].stretch) {
        if (space.lastExit - space.firstExit == 1) arrival.wary = true;
        continue;
      }
      if (obstacle) arrival.wary = true;
      if (obstacle & BLOCKED || sets == MOST_ROUTES || (sets && arrival.passes == lastSet)) continue;
      sets++;
      lastSet = arrival.passes;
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
  start.steps = start.passes = start.dropped = start.wary = 0;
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
