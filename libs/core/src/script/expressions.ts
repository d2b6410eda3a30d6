/* Expressions, and all that rules define by one: the score, what is added, what is forbidden. None changes a position. */
import { Role, SharedValue } from '../../generated/primitives/shared';
import { NONE } from '../kernel/memory';
import { clamp, saturated, sum } from '../kernel/numbers';
import { amountOf, claimsOf, ownerAtHand } from './counters';
import { engine } from './engine';
import { Call, Operator, ThingSet } from './program';
import { itemAtHand, placeAtHand } from './scope';
import { everyone, isBetweenRounds, only, teamOf } from './seats';
import { Scripted } from './state';
import { Sort, Thing, thing } from './things';

const NO_WAY = 1_000_000;

/** The steps that this action has taken so far. */
export let work = 0;

export function addWork(steps: i32): void {
  work += steps;
}

export function resetWork(): void {
  work = 0;
}

function modulo(a: i32, b: i32): i32 {
  return b == 0 ? 0 : <i32>(((<i64>a % b) + b) % b);
}

// prettier-ignore
export function evaluate(game: Scripted, index: i32): i32 {
  const term = game.program.terms[index];
  work++;
  if (term.operator == Operator.Number) return term.left;
  if (term.operator == Operator.Value) return read(game, term.left, game.program.calls[term.right]);
  const a = evaluate(game, term.left);
  const b = term.operator >= Operator.Times ? evaluate(game, term.right) : 0;
  switch (term.operator) {
    case Operator.Number: case Operator.Value: break;
    case Operator.Roll: return a > 0 ? game.chance.roll(a) : 0;
    case Operator.Negate: return saturated(-<i64>a);
    case Operator.Not: return i32(a == 0);
    case Operator.And: return i32(a != 0 && evaluate(game, term.right) != 0);
    case Operator.Or: return i32(a != 0 || evaluate(game, term.right) != 0);
    case Operator.Times: return saturated(<i64>a * b);
    case Operator.Over: return b == 0 ? 0 : saturated(<i64>a / b);
    case Operator.Mod: return modulo(a, b);
    case Operator.Plus: return sum(a, b);
    case Operator.Minus: return saturated(<i64>a - b);
    case Operator.Equal: return i32(a == b);
    case Operator.Unequal: return i32(a != b);
    case Operator.Less: return i32(a < b);
    case Operator.AtMost: return i32(a <= b);
    case Operator.More: return i32(a > b);
    case Operator.AtLeast: return i32(a >= b);
    case Operator.Min: return min(a, b);
    case Operator.Max: return max(a, b);
  }
  return unreachable();
}

/** A missing condition holds. */
export function holds(game: Scripted, condition: i32): bool {
  return condition == NONE || evaluate(game, condition) != 0;
}

function evaluateWith(game: Scripted, me: i32, player: i32, place: i32, byPlace: bool, item: Thing, term: i32): i32 {
  const scope = game.scope;
  const oldMe = scope.me;
  const oldPlayer = scope.player;
  const oldPlace = scope.place;
  const oldByPlace = scope.byPlace;
  const oldItem = scope.item;
  scope.set(player, place, item);
  scope.me = me;
  scope.byPlace = byPlace;
  const value = evaluate(game, term);
  scope.set(oldPlayer, oldPlace, oldItem);
  scope.me = oldMe;
  scope.byPlace = oldByPlace;
  return value;
}

/** As a rule of this player would, whatever script is under way. */
export function evaluateFor(game: Scripted, player: i32, place: i32, item: Thing, term: i32): i32 {
  return evaluateWith(game, player, player, place, place != NONE, item, term);
}

function valueOfPlayer(game: Scripted, player: i32, term: i32): i32 {
  const scope = game.scope;
  return player == NONE ? 0 : evaluateWith(game, scope.me, player, scope.place, false, scope.item, term);
}

function valueOfAll(game: Scripted, value: SharedValue, term: i32): i32 {
  let result = valueOfPlayer(game, game.first, term);
  for (let player = game.leftOf(game.first); player != game.first; player = game.leftOf(player)) {
    const one = valueOfPlayer(game, player, term);
    result =
      value == SharedValue.Total ? sum(result, one) : value == SharedValue.Most ? max(result, one) : min(result, one);
  }
  return result;
}

export function scoreOf(game: Scripted, player: i32): i32 {
  const score = game.program.score;
  return score == NONE ? engine.score(game, player) : evaluateFor(game, player, NONE, NONE, score);
}

function rankOf(game: Scripted, player: i32): i32 {
  const own = engine.standing(game, player);
  let rank = 1;
  for (let other = 0; other < game.players; other++) rank += i32(other != player && engine.standing(game, other) > own);
  return rank;
}

/** The one whose standing, times `sign`, is above all others'. */
function extreme(game: Scripted, sign: i64): i32 {
  let best = NONE;
  let most = i64.MIN_VALUE;
  for (let player = 0; player < game.players; player++) {
    const standing = sign * engine.standing(game, player);
    if (standing >= most) best = standing > most ? player : NONE;
    most = max(most, standing);
  }
  return best;
}

function inSeat(game: Scripted, seat: i32): i32 {
  return seat >= 1 && seat <= game.players ? (game.first + seat - 1) % game.players : NONE;
}

/** A bit for each player whom a role names, or picks among. */
// prettier-ignore
export function playersOf(game: Scripted, call: Call): i32 {
  const player = game.scope.player;
  switch (call.role) {
    case Role.ARival: case Role.ARandomRival: case Role.EachRival: return everyone(game) & ~teamOf(game, player);
    case Role.APartner: case Role.EachPartner: return teamOf(game, player) & ~only(player);
    case Role.APlayer: case Role.ARandomPlayer: case Role.Everyone: return everyone(game);
    case Role.TheLeader: return only(extreme(game, 1));
    case Role.TheLast: return only(extreme(game, -1));
    case Role.TheOwner: return only(ownerAtHand(game));
    case Role.TheNextPlayer: return player == NONE ? 0 : only(game.leftOf(player));
    case Role.TheActivePlayer: return isBetweenRounds(game) ? 0 : only(game.active);
    case Role.SeatN: return only(inSeat(game, evaluate(game, call.seat)));
    case Role.Me: return only(game.scope.me);
  }
  return unreachable();
}

export function firstOf(players: i32): i32 {
  return players ? ctz(players) : NONE;
}

/** The piece or place that a call names, or else one of `players`; NONE if that is nobody. */
export function targetOf(call: Call, players: i32): Thing {
  if (call.place != NONE) return thing(Sort.Place, call.place);
  if (call.target != NONE) return thing(Sort.Piece, call.target);
  return players ? thing(Sort.Player, ctz(players)) : NONE;
}

function awayFrom(game: Scripted, call: Call): i32 {
  const scope = game.scope;
  const to = targetOf(call, call.role == NONE ? 0 : playersOf(game, call));
  const byPlace = scope.byPlace || scope.player == NONE;
  if (to == NONE || (byPlace && scope.place == NONE)) return NO_WAY;
  const steps = engine.distance(game, byPlace ? thing(Sort.Place, scope.place) : thing(Sort.Player, scope.player), to);
  return steps == NONE ? NO_WAY : steps;
}

function isOfKind(game: Scripted, kind: ThingSet): bool {
  if (kind.sort == Sort.Place) return kind.has(placeAtHand(game));
  return kind.has(kind.sort == Sort.Stock ? engine.stockAtHand(game) : itemAtHand(game, kind.sort));
}

function holding(game: Scripted, player: i32, set: ThingSet): i32 {
  if (set.sort != Sort.Card) return engine.holding(game, player, set);
  const cards = game.cards;
  let count = 0;
  for (let i = cards.from(player); i < cards.to(player); i++) count += i32(cards[i].open && set.has(cards[i].card));
  return count;
}

// prettier-ignore
function read(game: Scripted, value: SharedValue, call: Call): i32 {
  const scope = game.scope;
  const player = scope.player;
  const nobody = player == NONE;
  switch (value) {
    case SharedValue.Round: return game.round;
    case SharedValue.Seat: return nobody ? 0 : game.seatOf(player) + 1;
    case SharedValue.Players: return game.players;
    case SharedValue.Rank: return nobody ? 0 : rankOf(game, player);
    case SharedValue.Score: return nobody ? 0 : scoreOf(game, player);
    case SharedValue.Steps: return game.steps;
    case SharedValue.Owned: return i32(ownerAtHand(game) != NONE);
    case SharedValue.Mine: return i32(!nobody && ownerAtHand(game) == player);
    case SharedValue.Claims: return nobody ? 0 : claimsOf(game, player);
    case SharedValue.Counter: return amountOf(game, player, call.unit, call.unitOf);
    case SharedValue.Kind: return i32(isOfKind(game, game.program.sets[call.set]));
    case SharedValue.Holding:
    case SharedValue.HoldingCard: return nobody ? 0 : holding(game, player, game.program.sets[call.set]);
    case SharedValue.Of: return valueOfPlayer(game, firstOf(playersOf(game, call)), call.amount);
    case SharedValue.At: return evaluateWith(game, scope.me, player, call.place, true, engine.itemAtPlace(scope.item), call.amount);
    case SharedValue.Total: case SharedValue.Most: case SharedValue.Least: return valueOfAll(game, value, call.amount);
    case SharedValue.AwayFrom: return awayFrom(game, call);
  }
  return engine.read(game, value, call);
}

let modifying = false;

/** A setting, or a payout, with what rules add for this player. They read unchanged values, so their order is no matter. */
export function modified(
  game: Scripted,
  player: i32,
  what: i32,
  base: i32,
  least: i32,
  most: i32,
  item: Thing = NONE,
): i32 {
  const rules = game.program;
  if (!((rules.modifiable >> what) & 1) || modifying) return base;
  modifying = true;
  let total = <i64>base;
  for (let i = 0; i < rules.modifierCount; i++) {
    const modifier = rules.modifiers[i];
    const copies = modifier.on == what ? game.copiesHeld(player, modifier.card) : 0;
    if (!copies || (modifier.where != NONE && !evaluateFor(game, player, NONE, item, modifier.where))) continue;
    total += <i64>copies * evaluateFor(game, player, NONE, item, modifier.amount);
  }
  modifying = false;
  return clamp(saturated(total), least, most);
}

/** The first rule that forbids this to the player, or NONE. `subject` is what its `at` is compared with. */
export function prohibitionOf(game: Scripted, trigger: i32, player: i32, subject: i32, place: i32, item: Thing): i32 {
  const rules = game.program;
  for (let i = 0; i < rules.prohibitionCount; i++) {
    const rule = rules.prohibitions[i];
    if (rule.on != trigger || (rule.at != NONE && !rules.sets[rule.at].has(subject))) continue;
    if (!game.copiesHeld(player, rule.card)) continue;
    if (rule.where == NONE || evaluateFor(game, player, place, item, rule.where)) return i;
  }
  return NONE;
}
