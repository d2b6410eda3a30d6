/* What pays later: counters, claims, missed turns and cards, at their learned prices. */
import { Ints } from '../kernel/memory';
import { amountOf, claimsOf } from '../script/counters';
import { scoreOf } from '../script/expressions';
import { CounterScope, Program } from '../script/program';
import { Scripted } from '../script/state';
import { Holding, KNOTS, LEVELS, Tuning, tuningOf } from './tuning';

let knot = 0;
let pastKnot: f32 = 0;
let trust: f32 = 1;

/** Prices are then those at a player's turn in this round. An asset counts for the share `trusted`, and a debt for more. */
export function priceAt(rules: Program, round: i32, trusted: f32): void {
  const tuning = tuningOf(rules);
  if (!rules.unitCount || !tuning.knots) return;
  const at = min(<f32>max(round - 1, 0) / tuning.stride, tuning.knots - 1);
  knot = <i32>at;
  pastKnot = at - <f32>knot;
  trust = trusted;
}

function between(from: f32, to: f32, share: f32): f32 {
  return from + (to - from) * share;
}

function priceOf(tuning: Tuning, holding: i32, amount: i32): f32 {
  const scale = tuning.scales[holding];
  if (!scale.levels) return 0;
  const at = (<f32>amount - scale.bottom) / scale.step;
  const level = <i32>min(max<f32>(at, 0), scale.levels - 2);
  const row = tuning.prices.from((holding * KNOTS + knot) * LEVELS + level);
  const price = between(
    between(row[0], row[LEVELS], pastKnot),
    between(row[1], row[LEVELS + 1], pastKnot),
    at - <f32>level,
  );
  return price > 0 ? price * trust : price / trust;
}

export function worthOfScore(game: Scripted, player: i32): f32 {
  return tuningOf(game.program).point * <f32>scoreOf(game, player);
}

export function worthOfHoldings(game: Scripted, player: i32): f32 {
  const rules = game.program;
  const tuning = tuningOf(rules);
  if (!rules.unitCount || game.over) return 0;
  let worth = priceOf(tuning, rules.unitCount + Holding.Misses, game.misses[player]);
  if (rules.hasClaims) worth += priceOf(tuning, rules.unitCount + Holding.Claims, claimsOf(game, player));
  for (let unit = 0; unit < rules.unitCount; unit++) {
    if (tuning.scales[unit].levels && rules.units[unit].scope <= CounterScope.Player)
      worth += priceOf(tuning, unit, amountOf(game, player, unit));
  }
  for (let i = game.cards.from(player); i < game.cards.to(player); i++) {
    if (game.cards[i].card >= 0) worth += priceOf(tuning, rules.unitCount + Holding.Card + game.cards[i].card, 1);
  }
  return worth;
}

/** The counters of the table and of places favour no player, so they count only where all play together. */
export function worthOfBoard(game: Scripted): f32 {
  const rules = game.program;
  const tuning = tuningOf(rules);
  let worth: f32 = 0;
  for (let unit = 0; unit < rules.unitCount && rules.teams == 1 && !game.over; unit++) {
    const counter = rules.units[unit];
    if (counter.scope <= CounterScope.Player || !tuning.scales[unit].levels) continue;
    for (let i = 0; i < counter.size; i++) {
      const amount = game.part<Ints>(counter.at)[i];
      if (<f32>amount != tuning.scales[unit].bottom) worth += priceOf(tuning, unit, amount);
    }
  }
  return worth;
}
