/* How a position will turn out. The weights are tuned by playing search against greedy. */
import { Haulage } from '../../haulage/state';
import { NONE, Numbers } from '../../kernel/memory';
import { everyone, teamOf } from '../../script/seats';
import { measureFrom } from '../gain';
import { worthOfBoard, worthOfHoldings, worthOfScore } from '../holdings';
import { strategy } from '../strategy';
import { NEVER, atlasOf } from './atlas';
import { foresee, publicLeft, turnsAllowed, turnsToFinish } from './outlook';
import { calls, odds, planTour, takeUpJobs, tour, worthOfAdding } from './tour';

/** The turns that each public contract still to come adds to the game, as a share of a haul, and at least. */
const LONGER_PER_CONTRACT: f32 = 0.08;
const TURNS_PER_CONTRACT: f32 = 1.7;
const GRACE: f32 = 0.12;
/** How unsure the end is, in turns: this much, and this much more for each turn until then. */
const SPREAD: f32 = 1.45;
const SPREAD_PER_TURN: f32 = 0.43;
/** While contracts can still be won: what a busy turn costs in payouts per haul, and what room and cash are good for. */
const BUSY: f32 = 0.17;
const BUSY_AT_END: f32 = 0.06;
const ROOM: f32 = 0.35;
const CASH: f32 = 0.17;
/** The share that a player can expect of the best profit on display. */
const ON_DISPLAY: f32 = 0.07;
/** In mean payouts: a held event card, and how far luck can swing a result, at once and by the root of the turns left. */
const HELD_CARD: f32 = 0.06;
const SWING: f32 = 0.8;
const SWING_PER_TURN: f32 = 0.58;

const turnsLeft = changetype<Numbers<f32>>(memory.data(4 * 8));

function horizonOf(game: Haulage, player: i32): f32 {
  let rivalTurns = NEVER;
  for (let rival = game.leftOf(player); rival != player; rival = game.leftOf(rival)) {
    rivalTurns = min(rivalTurns, turnsLeft[rival]);
  }
  const share = <f32>publicLeft(game) / <f32>game.players;
  const byWork = rivalTurns + share * LONGER_PER_CONTRACT * atlasOf(game.rules).haul + GRACE;
  return game.rules.usualEnding
    ? min(max(byWork, share * TURNS_PER_CONTRACT), turnsAllowed(game, player))
    : turnsAllowed(game, player);
}

/** The money that a player can expect to end with, give or take what all can expect alike. */
function prospects(game: Haulage, player: i32): f32 {
  const rules = game.rules;
  const atlas = atlasOf(rules);
  const trucker = game.player(player);
  if (game.over) return worthOfScore(game, player);
  takeUpJobs(game, player, true);
  planTour(trucker.space, NONE);
  const horizon = horizonOf(game, player) - f32(game.seatOf(player) < game.seatOf(game.active)) * 0.5;
  foresee(game, player, horizon, max<f32>(SPREAD + SPREAD_PER_TURN * horizon, 0.1));
  tour.horizon -= <f32>game.misses[player];
  tour.rivalWage = 0;
  tour.spare = 0;
  const open = min<f32>(<f32>publicLeft(game) / <f32>game.players / 2, 1);
  tour.wage = ((BUSY_AT_END + BUSY * open) * atlas.payout) / atlas.haul;

  let money =
    worthOfScore(game, player) +
    worthOfHoldings(game, player) -
    <f32>game.contracts.count(player) * <f32>rules.unfinishedPenalty;
  for (let i = 1; i < tour.callCount; i++) {
    if (calls[i].payout) money += calls[i].payout * odds(calls[i].time);
  }
  let bestOnDisplay: f32 = 0;
  for (let i = 0; i < game.display.length; i++)
    bestOnDisplay = max(
      bestOnDisplay,
      worthOfAdding(rules.contracts[game.display[i]], <f32>rules.contracts[game.display[i]].payout),
    );
  for (let i = game.trailers.from(player); i < game.trailers.to(player); i++) {
    const trailer = rules.trailers[game.trailers[i].card];
    money += 0.7 * <f32>trailer.sells + ROOM * open * <f32>trailer.costs;
  }
  money += CASH * open * min(<f32>trucker.money, atlas.payout) + ON_DISPLAY * bestOnDisplay;
  if (!rules.unitCount) money += HELD_CARD * atlas.payout * <f32>game.cards.count(player);
  return money - tour.wage * min(turnsLeft[player], tour.horizon + atlas.haul);
}

function prospectsOfTeam(game: Haulage, team: i32): f32 {
  let total: f32 = 0;
  for (; team; team &= team - 1) total += prospects(game, ctz(team));
  return total;
}

export function estimate(game: Haulage, player: i32): f32 {
  let soonest: f32 = 0;
  measureFrom(game, player, game.round, 1);
  if (!game.over) {
    for (let each = 0; each < game.players; each++) turnsLeft[each] = turnsToFinish(game, each);
    soonest = min(horizonOf(game, player), horizonOf(game, game.leftOf(player)));
  }
  const team = teamOf(game, player);
  const result: f32 = (game.winners >> player) & 1 ? 0.5 : -0.5;
  if (team == everyone(game)) return worthAlone(game, team, result);
  let rival: f32 = -Infinity;
  for (let left = everyone(game) & ~team; left; left &= ~teamOf(game, ctz(left)))
    rival = max(rival, prospectsOfTeam(game, teamOf(game, ctz(left))));
  const swing = atlasOf(game.rules).payout * max<f32>(SWING + SWING_PER_TURN * sqrt(max<f32>(soonest, 0)), 0.1);
  const lead = (prospectsOfTeam(game, team) - rival) / swing;
  const leaning = lead / sqrt<f32>(1 + lead * lead);
  // A house rule may give the game to the poorer player. The margin still counts, as it is steadier than the result.
  return 0.5 + 0.5 * (game.over ? 0.5 * leaning + result : leaning);
}

/** With no rival to compare with, only differences between estimates mean anything. The end keeps what was in hand. */
function worthAlone(game: Haulage, team: i32, result: f32): f32 {
  const over = game.over;
  game.over = false;
  for (let each = 0; over && each < game.players; each++) turnsLeft[each] = turnsToFinish(game, each);
  const worth = prospectsOfTeam(game, team) + worthOfBoard(game);
  game.over = over;
  return worth / strategy.stake(game) + (over ? result : 0);
}
