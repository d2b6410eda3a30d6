import { Steps, nextSpace, stepsTo } from '../../haulage/distances';
import { remembersRoadWorks, spend } from '../../haulage/open-reach';
import { HaulageRules } from '../../haulage/rules';
import { Ints, NONE, Numbers, copy } from '../../kernel/memory';

/** The turns to a city that cannot be reached. */
export const NEVER: f32 = 1e6;

/** What a bot knows of a board before any game: how far things are, and what a turn is worth. */
@unmanaged
export class Atlas {
  rules: HaulageRules;
  /** Working space for the ways round the road works. */
  detours: Steps;
  /** Working space for the ways round tolls and closed roads, and what each subject adds to them. */
  bypasses: Steps;
  surcharges: Ints;
  /** By city and by the road works' space, once they have been needed. */
  knownDetours: Numbers<Steps | null> | null;
  /** The turns that a journey of so many steps is expected to take. */
  turnsFor: Numbers<f32>;
  /** The chance that a turn's dice give a one. */
  oddsOfOne: f32;
  /** The mean contract: what it pays, and the turns from its start to its destination. */
  payout: f32;
  haul: f32;

  @inline
  stepsTo(city: i32): Steps {
    return stepsTo(this.rules, city);
  }

  /** The ways to a city round the road works. Good until the next call for this one of the `DETOURS`. */
  detourTo(city: i32, roadWorks: i32, slot: i32): Steps {
    const rules = this.rules;
    const spaces = rules.spaceCount;
    const remembers = remembersRoadWorks(rules);
    if (remembers && !this.knownDetours)
      this.knownDetours = spend<Numbers<Steps | null>>(rules, 4 * rules.firstRoadSpace * spaces);
    const all = this.knownDetours;
    const known = all ? all[city * spaces + roadWorks] : null;
    if (known) return known;
    const steps = remembers ? spend<Steps>(rules, 2 * spaces) : this.detours.from(slot * spaces);
    if (remembers && all) all[city * spaces + roadWorks] = steps;
    return this.detour(this.stepsTo(city), roadWorks, steps);
  }

  /** Fills `steps`. Only the spaces that the road works cut off are measured again. */
  private detour(open: Steps, roadWorks: i32, steps: Steps): Steps {
    copy<Steps>(steps, open, 2 * this.rules.spaceCount);
    const count = this.cutOff(open, roadWorks, steps);
    // Sweeps go in and out by turns, so that a road is done in one whichever way it is driven.
    for (let changed = true, inward = true; changed; inward = !inward) {
      changed = false;
      for (let i = 1; i < count; i++) if (this.shorten(this.rules.queue[inward ? count - i : i], steps)) changed = true;
    }
    return steps;
  }

  /** Queues the road works, then each space whose every shortest way leads through them, and gives their number. */
  private cutOff(open: Steps, roadWorks: i32, steps: Steps): i32 {
    const unreached = <u16>this.rules.spaceCount;
    let queued = 1;
    steps[(this.rules.queue[0] = roadWorks)] = unreached;
    for (let next = 0; next < queued; next++) {
      const space = this.rules.queue[next];
      for (let link = this.rules.lastEntry[space]; link != NONE; link = this.rules.entryBefore[link]) {
        const from = this.rules.links[link].from;
        if (steps[from] == unreached || steps[from] <= open[space] || this.toward(from, steps) != NONE) continue;
        steps[from] = unreached;
        this.rules.queue[queued++] = from;
      }
    }
    return queued;
  }

  @inline
  private shorten(from: i32, steps: Steps): bool {
    const space = this.rules.spaces[from];
    const before = steps[from];
    for (let link = space.firstExit; link < space.lastExit; link++) {
      steps[from] = min<u16>(steps[from], steps[this.rules.links[link].to] + 1);
    }
    return steps[from] < before;
  }

  @inline
  turns(from: i32, to: Steps): f32 {
    return this.turnsFor[to[from]];
  }

  @inline
  toward(from: i32, to: Steps): i32 {
    return nextSpace(this.rules, from, to);
  }
}

export function atlasOf(rules: HaulageRules): Atlas {
  return changetype<Atlas>(rules.forBots);
}

/** The steps that a usual turn makes. */
export function paceOf(rules: HaulageRules): i32 {
  return (3 * rules.dieSides) / 4 + 1;
}

export const DETOURS = 4;

/** The chance that no die shows more than `number`. */
function oddsOfAtMost(rules: HaulageRules, number: i32): f32 {
  let odds: f32 = 1;
  for (let die = 0; die < rules.dice; die++) odds *= <f32>max(number, 0) / <f32>rules.dieSides;
  return odds;
}

/** A truck takes its highest die, and may stop short in the city it is bound for. */
function timeJourneys(rules: HaulageRules, turnsFor: Numbers<f32>): void {
  for (let steps = 1; steps < rules.spaceCount; steps++) {
    // The small extra makes the nearer of two spaces the better one, even where any die would do for both.
    let turns: f32 = 1 + 0.004 * <f32>min(steps, rules.dieSides);
    for (let die = 1; die <= min(rules.dieSides, steps); die++) {
      turns += (oddsOfAtMost(rules, die) - oddsOfAtMost(rules, die - 1)) * turnsFor[steps - die];
    }
    turnsFor[steps] = turns;
  }
  turnsFor[rules.spaceCount] = NEVER;
}

export function drawAtlas(rules: HaulageRules): Atlas {
  const atlas = rules.allot<Atlas>(offsetof<Atlas>());
  const spaces = rules.spaceCount;
  atlas.rules = rules;
  atlas.detours = rules.allot<Steps>(2 * spaces * DETOURS);
  atlas.bypasses = rules.allot<Steps>(2 * spaces * DETOURS);
  atlas.surcharges = rules.ints(rules.subjectCount);
  atlas.turnsFor = rules.allot<Numbers<f32>>(4 * (spaces + 1));
  timeJourneys(rules, atlas.turnsFor);
  atlas.oddsOfOne = 1 - oddsOfAtMost(rules, rules.dieSides - 1 - rules.wildHighDie);

  let copies: f32 = 0;
  for (let kind = 0; kind < rules.contractKinds; kind++) {
    const contract = rules.contracts[kind];
    copies += <f32>contract.count;
    atlas.payout += <f32>contract.count * <f32>contract.payout;
    atlas.haul += <f32>contract.count * atlas.turnsFor[min(contract.distance, spaces - 1)];
  }
  atlas.payout = max<f32>(atlas.payout / max<f32>(copies, 1), 1);
  atlas.haul = max<f32>(atlas.haul / max<f32>(copies, 1), 1);
  return atlas;
}
