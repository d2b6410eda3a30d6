/*
 * A player's round of loading and unloading. It always goes on to the nearest call that fits the truck, which is quick
 * and rarely far from the best order; greedy tries each first call, which mends most of the rest.
 */
import { Kind } from '../../haulage/codes';
import { Steps } from '../../haulage/distances';
import { Contract } from '../../haulage/rules';
import { Haulage, capacityOf } from '../../haulage/state';
import { Flag, NONE, Row, UNKNOWN } from '../../kernel/memory';
import { Atlas, NEVER, atlasOf } from './atlas';
import { worthOfContract } from './freight';

/** Contracts beyond these wait their turn, so that planning takes a bounded time. */
const MOST_JOBS = 12;

@unmanaged
export class Job {
  card: i32;
  contract: Contract;
  payout: f32;
  toStart: Steps;
  toDestination: Steps;
}

/** A stop of the tour, with the time and the load on leaving it. The first is where the truck stands. */
@unmanaged
class Call {
  space: i32;
  steps: Steps;
  time: f32;
  load: i32;
  payout: f32;
}

@unmanaged
export class Tour {
  atlas: Atlas;
  jobCount: i32;
  /** A bit for each job whose goods are aboard. */
  aboard: i32;
  /** Contracts that are secret or beyond MOST_JOBS. */
  unplanned: i32;
  load: i32;
  capacity: i32;
  /** The turns until the game is likely to end, how unsure that is, and what a turn saved is worth. */
  horizon: f32;
  doubt: f32;
  wage: f32;
  /** What the rivals earn in each turn by which the player puts off the end. */
  rivalWage: f32;
  /** The trailer that the player could buy, or NONE; what it carries, and the part of its price that the tour bears. */
  trailer: i32;
  spare: i32;
  fee: f32;

  /** What the last `planTour` found. */
  callCount: i32;
  turns: f32;
  complete: Flag;
}

export const tour = changetype<Tour>(memory.data(offsetof<Tour>()));
export const jobs = changetype<Row<Job>>(memory.data(offsetof<Job>() * MOST_JOBS));
export const calls = changetype<Row<Call>>(memory.data(offsetof<Call>() * (2 * MOST_JOBS + 1)));

function addJobs(game: Haulage, player: i32, loaded: bool, priced: bool): void {
  for (let i = game.contracts.from(player); i < game.contracts.to(player); i++) {
    const held = game.contracts[i];
    if ((held.loadedIn != 0) != loaded || held.card == UNKNOWN || tour.jobCount == MOST_JOBS) continue;
    const payout = priced ? worthOfContract(game, player, held.card, loaded ? Kind.Unload : Kind.Load) : 1;
    if (payout < 0) continue;
    if (loaded) tour.aboard |= 1 << tour.jobCount;
    const job = jobs[tour.jobCount++];
    job.card = held.card;
    job.payout = payout;
    job.contract = game.rules.contracts[held.card];
    job.toStart = tour.atlas.stepsTo(job.contract.from);
    job.toDestination = tour.atlas.stepsTo(job.contract.to);
  }
}

/** If they are `priced`, those that would lose or are forbidden are left out. */
export function takeUpJobs(game: Haulage, player: i32, priced: bool): void {
  tour.atlas = atlasOf(game.rules);
  tour.jobCount = tour.aboard = 0;
  tour.load = game.player(player).load;
  tour.capacity = capacityOf(game, player);
  addJobs(game, player, true, priced);
  addJobs(game, player, false, priced);
  tour.unplanned = game.contracts.count(player) - tour.jobCount;
}

export function nextCallOf(job: i32, aboard: i32): Steps {
  return aboard & (1 << job) ? jobs[job].toDestination : jobs[job].toStart;
}

export function canCall(job: i32, aboard: i32, load: i32): bool {
  return (aboard & (1 << job)) != 0 || jobs[job].contract.goods <= tour.capacity - load;
}

export function nearestJob(space: i32, open: i32, aboard: i32, load: i32): i32 {
  let nearest = NONE;
  let least = 2 * tour.atlas.rules.spaceCount;
  for (let left = open; left; left &= left - 1) {
    const job = ctz(left);
    // At the same distance, unloading comes first.
    const steps = 2 * <i32>nextCallOf(job, aboard)[space] + 1 - ((aboard >> job) & 1);
    if (steps >= least || !canCall(job, aboard, load)) continue;
    least = steps;
    nearest = job;
  }
  return nearest;
}

/** Fills `calls`, beginning with the given job's next call, or with the nearest if that is NONE. */
export function planTour(from: i32, first: i32): void {
  let open = (1 << tour.jobCount) - 1;
  let aboard = tour.aboard;
  let call = calls[0];
  call.space = from;
  call.time = call.payout = 0;
  call.load = tour.load;
  tour.callCount = 1;
  for (let job = first != NONE ? first : nearestJob(from, open, aboard, call.load); job != NONE;) {
    const contract = jobs[job].contract;
    const unloading = (aboard & (1 << job)) != 0;
    const next = calls[tour.callCount++];
    next.steps = nextCallOf(job, aboard);
    next.space = unloading ? contract.to : contract.from;
    next.time = call.time + tour.atlas.turns(call.space, next.steps);
    next.load = unloading ? call.load - contract.goods : call.load + contract.goods;
    next.payout = unloading ? jobs[job].payout : 0;
    if (unloading) open ^= 1 << job;
    aboard ^= 1 << job;
    call = next;
    job = nearestJob(call.space, open, aboard, call.load);
  }
  tour.turns = call.time;
  tour.complete = open == 0;
}

/** The chance that the game still runs after so many turns. */
export function odds(turns: f32): f32 {
  const lead = (tour.horizon - turns) / tour.doubt;
  return 0.5 + (0.5 * lead) / sqrt<f32>(1 + lead * lead);
}

/** What the calls will pay, less the time they take, if all of them come `delay` turns later. */
export function earnings(delay: f32 = 0): f32 {
  let total = -tour.wage * (tour.turns + delay);
  for (let i = 1; i < tour.callCount; i++) if (calls[i].payout) total += calls[i].payout * odds(calls[i].time + delay);
  return total;
}

/** What a contract adds to the calls, fitted in where it costs least. */
export function worthOfAdding(contract: Contract, payout: f32): f32 {
  const atlas = tour.atlas;
  const toStart = atlas.stepsTo(contract.from);
  const toDestination = atlas.stepsTo(contract.to);
  const last = tour.callCount - 1;
  let best: f32 = 0;
  // What a turn's delay costs the calls from `i` on.
  let hurry = tour.wage + tour.rivalWage * odds(tour.turns + atlas.haul / 5);
  for (let i = last; i >= 0; i--) {
    const toLoad = atlas.turns(calls[i].space, toStart);
    const loadDelay: f32 = i == last ? 0 : toLoad + atlas.turns(contract.from, calls[i + 1].steps) - gap(i);
    let fee: f32 = 0;
    for (let j = i; j <= last && calls[j].load - tour.spare <= tour.capacity - contract.goods; j++) {
      if (calls[j].load > tour.capacity - contract.goods) fee = tour.fee;
      const toUnload = atlas.turns(j == i ? contract.from : calls[j].space, toDestination);
      const lateness = (j == i ? toLoad : loadDelay) + toUnload;
      const delay = j == last ? lateness : lateness + atlas.turns(contract.to, calls[j + 1].steps) - gap(j);
      if (delay >= NEVER / 2 || payout - hurry * delay - fee <= best) continue;
      best = max(best, payout * odds(calls[j].time + lateness) - hurry * delay - fee);
    }
    if (calls[i].payout) hurry += (calls[i].payout * (odds(calls[i].time) - odds(calls[i].time + 3))) / 3;
  }
  return best;
}

function gap(call: i32): f32 {
  return calls[call + 1].time - calls[call].time;
}
