/* What a trial has changed that pays only later, in turns' worth. These are rules of thumb, the same for every game. */
import { Ints, NONE, Row } from '../kernel/memory';
import { claimsOf } from '../script/counters';
import { timingOf } from '../script/decks';
import { evaluateFor } from '../script/expressions';
import { Cost, Counter, CounterScope, Program, Timing } from '../script/program';
import { teamOf } from '../script/seats';
import { Scripted } from '../script/state';

/** A supply that is filled from empty, a place claimed, a card that stays or is secret, and one that is kept. */
const FULL_SUPPLY: f32 = 5;
const CLAIM: f32 = 2;
const POWER: f32 = 3;
const KEPT_CARD: f32 = 0.7;
/** A counter with a wider range than this is not a supply, and each unit counts the same. */
const WIDEST_SUPPLY = 100;
const UNIT: f32 = 0.5;
/** Prohibitions are tried on a drive of this length. */
const USUAL_STEPS = 3;

function isIn(price: Row<Cost>, costs: i32, unit: i32): bool {
  for (let i = 0; i < costs; i++) if (price[i].unit == unit) return true;
  return false;
}

function buysSomething(rules: Program, unit: i32): bool {
  for (let i = 0; i < rules.actionCount; i++)
    if (isIn(rules.actions[i].price, rules.actions[i].costs, unit)) return true;
  for (let i = 0; i < rules.cardCount; i++) if (isIn(rules.cards[i].price, rules.cards[i].costs, unit)) return true;
  return false;
}

function prohibitionsHolding(trial: Scripted, player: i32): i32 {
  let count = 0;
  for (let i = 0; i < trial.program.prohibitionCount; i++) {
    const where = trial.program.prohibitions[i].where;
    count += i32(where != NONE && evaluateFor(trial, player, NONE, NONE, where) != 0);
  }
  return count;
}

/** 1 if more of a player's counter lifts prohibitions or pays prices, -1 if it brings prohibitions, or else 0. */
function leaningOf(trial: Scripted, player: i32, unit: i32): f32 {
  const counter = trial.program.units[unit];
  const cells = trial.part<Ints>(counter.at);
  const amount = cells[player];
  trial.steps = USUAL_STEPS;
  cells[player] = counter.least;
  const withLeast = prohibitionsHolding(trial, player);
  cells[player] = counter.most;
  const withMost = prohibitionsHolding(trial, player);
  cells[player] = amount;
  return withLeast != withMost ? (withLeast > withMost ? 1 : -1) : f32(buysSomething(trial.program, unit));
}

/** The last units of a supply count most. */
function supplyWorth(counter: Counter, amount: i32, leaning: f32): f32 {
  const range = <f32>counter.most - <f32>counter.least;
  if (range > <f32>WIDEST_SUPPLY) return leaning * UNIT * <f32>amount;
  const lacking = <f32>(leaning > 0 ? counter.most - amount : amount - counter.least) / range;
  return -min(FULL_SUPPLY, range * UNIT) * lacking * lacking;
}

function cardsWorth(game: Scripted, player: i32): f32 {
  let worth: f32 = 0;
  for (let i = game.cards.from(player); i < game.cards.to(player); i++) {
    if (!game.program.decks[game.cards[i].deck].reshuffles) continue;
    worth += timingOf(game, game.cards[i].card) == Timing.Keep ? KEPT_CARD : POWER;
  }
  return worth;
}

export function laterGainOf(before: Scripted, after: Scripted, player: i32): f32 {
  const rules = before.program;
  let gain: f32 = rules.hasClaims ? CLAIM * <f32>(claimsOf(after, player) - claimsOf(before, player)) : 0;
  // Playing a kept card is judged by what it does, or it would be kept for ever.
  if (rules.hasOwnDecks) gain += max<f32>(cardsWorth(after, player) - cardsWorth(before, player), 0);
  for (let unit = 0; unit < rules.unitCount; unit++) {
    const counter = rules.units[unit];
    if (counter.scope != CounterScope.Player) continue;
    const was = before.part<Ints>(counter.at)[player];
    const now = after.part<Ints>(counter.at)[player];
    const leaning: f32 = was == now ? 0 : leaningOf(after, player, unit);
    if (leaning) gain += supplyWorth(counter, now, leaning) - supplyWorth(counter, was, leaning);
  }
  return gain;
}

/** How much another player's gain counts for this one: fully for a partner, and against them for a rival. */
export function shareIn(game: Scripted, player: i32, other: i32): f32 {
  const team = teamOf(game, player);
  return (team >> other) & 1 ? 1 : -1 / <f32>(game.players - popcnt(team));
}
