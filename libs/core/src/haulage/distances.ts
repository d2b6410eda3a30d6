/* The fewest steps over an empty board. */
import { NONE, Numbers } from '../kernel/memory';
import { Sort, Thing, idOf, sortOf } from '../script/things';
import { HaulageRules } from './rules';
import { Haulage } from './state';

/** From every space to one target. A space with no way there has the number of spaces. */
export type Steps = Numbers<u16>;

/** The most memory that one set of rules spends on targets that are not the cities of its contracts. */
const BUDGET = 8 << 20;

export function prepareDistances(rules: HaulageRules): void {
  rules.lastEntry = rules.ints(rules.spaceCount);
  rules.entryBefore = rules.ints(rules.linkCount);
  for (let space = 0; space < rules.spaceCount; space++) rules.lastEntry[space] = NONE;
  for (let link = 0; link < rules.linkCount; link++) {
    rules.entryBefore[link] = rules.lastEntry[rules.links[link].to];
    rules.lastEntry[rules.links[link].to] = link;
  }
  rules.measured = rules.allot<Numbers<usize>>(4 * rules.spaceCount);
  rules.spareSteps = rules.allot<Steps>(2 * rules.spaceCount);
  rules.queue = rules.ints(rules.spaceCount);
}

function measure(rules: HaulageRules, first: i32, count: i32, steps: Steps): Steps {
  const unreached = <u16>rules.spaceCount;
  const queue = rules.queue;
  for (let space = 0; space < rules.spaceCount; space++) steps[space] = unreached;
  for (let i = 0; i < count; i++) steps[(queue[i] = first + i)] = 0;
  for (let next = 0, queued = count; next < queued; next++) {
    const space = queue[next];
    for (let link = rules.lastEntry[space]; link != NONE; link = rules.entryBefore[link]) {
      const from = rules.links[link].from;
      if (steps[from] != unreached) continue;
      steps[from] = steps[space] + 1;
      queue[queued++] = from;
    }
  }
  return steps;
}

function keep(rules: HaulageRules, space: i32): usize {
  rules.measuredBytes += 2 * rules.spaceCount;
  return (rules.measured[space] = changetype<usize>(
    measure(rules, space, 1, rules.allot<Steps>(2 * rules.spaceCount)),
  ));
}

/** These last as long as the rules. */
export function stepsTo(rules: HaulageRules, space: i32): Steps {
  const known = rules.measured[space];
  return changetype<Steps>(known ? known : keep(rules, space));
}

function firstSpaceOf(game: Haulage, thing: Thing): i32 {
  if (sortOf(thing) == Sort.Place) return game.rules.extents[idOf(thing)].first;
  return sortOf(thing) == Sort.Player ? game.player(idOf(thing)).space : game.pieces[idOf(thing)];
}

function spacesOf(game: Haulage, thing: Thing): i32 {
  if (sortOf(thing) == Sort.Place) return max(game.rules.extents[idOf(thing)].count, 1);
  return i32(firstSpaceOf(game, thing) != NONE);
}

/** Good until the next call. */
function stepsToThing(game: Haulage, thing: Thing): Steps {
  const rules = game.rules;
  const first = firstSpaceOf(game, thing);
  const count = spacesOf(game, thing);
  const kept = count == 1 && (rules.measured[first] != 0 || rules.measuredBytes < BUDGET);
  return kept ? stepsTo(rules, first) : measure(rules, first, count, rules.spareSteps);
}

export function distance(game: Haulage, from: Thing, to: Thing): i32 {
  const steps = stepsToThing(game, to);
  let least = game.rules.spaceCount;
  for (let i = 0; i < spacesOf(game, from); i++) least = min(least, <i32>steps[firstSpaceOf(game, from) + i]);
  return least == game.rules.spaceCount ? NONE : least;
}

/** The next space on a shortest way, or NONE at its end. */
export function nextSpace(rules: HaulageRules, from: i32, to: Steps): i32 {
  const space = rules.spaces[from];
  for (let link = space.firstExit; link < space.lastExit; link++) {
    if (to[rules.links[link].to] < to[from]) return rules.links[link].to;
  }
  return NONE;
}

export function towards(game: Haulage, from: i32, to: Thing, count: i32): i32 {
  const steps = stepsToThing(game, to);
  for (; count > 0 && nextSpace(game.rules, from, steps) != NONE; count--) from = nextSpace(game.rules, from, steps);
  return from;
}
