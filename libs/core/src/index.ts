/* What TypeScript calls. An action crosses as its low and high word, which spares it a BigInt. */
import { Action, Offer, offer, offers, placeAmongOffers } from './actions';
import { Bot, choose } from './bots';
import { CHANCE_BYTES, Chance } from './chance';
import { EngineRules, Refusal, State, layOut, recount, setUp, whyNot } from './engine';
import { copyGame } from './game';
import { Entry, log } from './log';
import { Ints, NONE, Scratch, blank } from './memory';
import { act, listActions } from './play';
import { seedWhim } from './whim';

export { playOn } from './bots';
export { scoreOf, standingOf } from './engine';
export { viewOf } from './play';
export { imagine } from './search';

const botSeed = changetype<Chance>(memory.data(CHANCE_BYTES));

function joined(low: u32, high: u32): Action {
  return ((<u64>high) << 32) | low;
}

export function newRules(): EngineRules {
  const rules = changetype<EngineRules>(heap.alloc(offsetof<EngineRules>()));
  blank(rules, offsetof<EngineRules>());
  return rules;
}

export function allot(rules: EngineRules, words: i32): Ints {
  return rules.ints(words);
}

/** Once the rules are written: sizes a position and builds the tables. */
export function prepare(rules: EngineRules): void {
  rules.reserve(<i32>offsetof<State>());
  rules.chanceAt = rules.reserve(CHANCE_BYTES);
  layOut(rules);
  rules.visits = rules.ints(rules.boardSize);
  const empty = rules.empty;
  empty.rules = rules;
  empty.deciding = empty.trigger = empty.subject = empty.rule = empty.step = NONE;
  rules.table = rules.allot<State>(rules.positionBytes);
  rules.seen = rules.allot<State>(rules.positionBytes);
  rules.world = rules.allot<State>(rules.positionBytes);
  rules.trial = rules.allot<State>(rules.positionBytes);
}

export function free(rules: EngineRules): void {
  rules.freeAll();
  heap.free(changetype<usize>(rules.empty));
  heap.free(changetype<usize>(rules));
}

export function clear(rules: EngineRules): void {
  copyGame(rules.table, rules.empty);
}

export function start(rules: EngineRules, revision: i32, players: i32, seed: Ints, seedLength: i32): void {
  const game = copyGame(rules.table, rules.empty);
  game.revision = revision;
  game.players = players;
  game.chance.seed(seed, seedLength);
  setUp(game);
}

/** Once a position is written: works out all that follows from it. */
export function restore(game: State): void {
  game.chance.refill();
  recount(game);
}

export function legalActions(game: State): Scratch<Offer> {
  listActions(game);
  return offers;
}

/** NONE for a legal action. */
export function refusal(game: State, low: u32, high: u32): Refusal {
  if (game.over) return Refusal.GameOver;
  listActions(game);
  if (placeAmongOffers(joined(low, high)) != NONE) return NONE;
  const reason = whyNot(game, joined(low, high));
  return reason == NONE ? Refusal.NotNow : reason;
}

export function play(game: State, low: u32, high: u32): void {
  act(game, joined(low, high));
}

export function events(): Scratch<Entry> {
  return log;
}

export function seedBots(seed: Ints, seedLength: i32): void {
  botSeed.seed(seed, seedLength);
  seedWhim(botSeed);
}

/** Leaves the bot's choice as the only offer. */
export function think(game: State, bot: Bot, thought: f32): Scratch<Offer> {
  listActions(game);
  const action = choose(game, bot, thought);
  offers.length = 0;
  offer(action);
  return offers;
}
