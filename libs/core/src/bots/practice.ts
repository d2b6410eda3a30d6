/* What learning asks of the core: to play on, to change one holding, and to compare two positions. */
import { legalActions } from '../kernel/actions';
import { seedBotRandom } from '../kernel/bot-random';
import { logOnly } from '../kernel/log';
import { Ints, List } from '../kernel/memory';
import { Ending } from '../script/codes';
import { amountOf, change, claimsOf } from '../script/counters';
import { pileOf, refusedOf, spentOf, storeOf } from '../script/decks';
import { endGame } from '../script/ending';
import { engine } from '../script/engine';
import { work } from '../script/expressions';
import { listActions } from '../script/play';
import { CounterScope } from '../script/program';
import { Scripted } from '../script/state';
import { Zone, cardThing } from '../script/things';
import { settle } from '../script/turns';
import { Bot, choose } from './choose';
import { effort, spend } from './effort';
import { gainOf, measureFrom } from './gain';
import { actInRollout, beginRollout, hasReached } from './rollout';
import { Care, strategy } from './strategy';
import { Holding } from './tuning';

export function effortSpent(): f64 {
  return effort;
}

/** Of the default thought. */
export function thoughtEffort(): f32 {
  return strategy.rolloutBudget;
}

/** Greedy plays every seat, up to a player's turn in a round or until the effort spent comes to `limit`. */
export function practise(game: Scripted, round: i32, player: i32, limit: f64): void {
  logOnly(0);
  game.layout.cacheReach = true;
  beginRollout();
  while (!game.over && !hasReached(game, round, player) && effort < limit) {
    listActions(game);
    seedBotRandom(game.chance);
    actInRollout(game, legalActions.length > 1 ? choose(game, Bot.Greedy, 1) : legalActions[0].action);
    spend(<f32>work / 1000);
  }
  logOnly(<u64>-1);
}

/** As if a rule had ended the game. */
export function endNow(game: Scripted): void {
  if (!game.program.unitCount) return;
  logOnly(0);
  endGame(game, Ending.Rule);
  settle(game);
  logOnly(<u64>-1);
}

/** The score without a `score:`. */
export function plainScoreOf(game: Scripted, player: i32): i32 {
  return engine.score(game, player);
}

/** Of a unit of the player's, their claims or their missed turns. */
export function heldBy(game: Scripted, player: i32, holding: i32): i32 {
  const units = game.program.unitCount;
  if (!units) return 0;
  if (holding < units) return amountOf(game, player, holding);
  return holding == units + Holding.Claims ? claimsOf(game, player) : game.misses[player];
}

function dropOne(cards: List): bool {
  if (!cards.length) return false;
  cards.removeAt(0);
  return true;
}

/** The card takes the place of any other that nobody holds, so that the deck keeps its size. */
function deal(game: Scripted, player: i32, card: i32): bool {
  const deck = game.program.cards[card].deck;
  for (let i = game.cards.from(player); i < game.cards.to(player); i++) if (game.cards[i].card == card) return false;
  if (!dropOne(refusedOf(game, deck)) && !dropOne(pileOf(game, deck)) && !dropOne(spentOf(game, deck))) return false;
  storeOf(deck).keep(game, cardThing(deck, card, Zone.Drawn, player));
  return true;
}

/** `owner` is a player, or the place of a place's counter. A card is added, whatever the amount. False if that cannot be. */
export function hold(game: Scripted, owner: i32, holding: i32, amount: i32): bool {
  const rules = game.program;
  if (!rules.unitCount) return false;
  let done = true;
  logOnly(0);
  if (holding >= rules.unitCount + Holding.Card) done = deal(game, owner, holding - rules.unitCount - Holding.Card);
  else if (holding == rules.unitCount + Holding.Misses) game.misses[owner] = amount;
  else if (rules.units[holding].scope == CounterScope.Native)
    change(game, owner, holding, amount - amountOf(game, owner, holding));
  else game.part<Ints>(rules.units[holding].at)[owner] = amount;
  logOnly(<u64>-1);
  return done;
}

/** The position must stay as it is while `gainSince` is called. */
export function compareWith(game: Scripted, player: i32, round: i32): void {
  if (game.program.unitCount) measureFrom(game, player, round, 1);
}

export function gainSince(game: Scripted, player: i32): f32 {
  spend(<f32>game.players);
  return game.program.unitCount ? gainOf(game, player, Care.Everyone) : 0;
}
