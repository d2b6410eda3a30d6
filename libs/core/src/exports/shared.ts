/* What TypeScript calls, whichever engine it serves. An action crosses as its low and high word, which spares it a BigInt. */
import { Bot, choose } from '../bots/choose';
import { strategy } from '../bots/strategy';
import { prepareTrials } from '../bots/trial';
import { prepareTuning } from '../bots/tuning';
import { Listed, addAction, joined, legalActions } from '../kernel/actions';
import { seedBotRandom } from '../kernel/bot-random';
import { CHANCE_BYTES, Chance } from '../kernel/chance';
import { copyGame } from '../kernel/game';
import { Entry, log } from '../kernel/log';
import { Ints, NONE, Row, Scratch, blank } from '../kernel/memory';
import { engine } from '../script/engine';
import { resetWork } from '../script/expressions';
import { act, forbiddenBy, layOut, listActions, listUnforbidden, whyNot } from '../script/play';
import { amounts, canPay } from '../script/prices';
import { Cost, Program } from '../script/program';
import { isSecret } from '../script/questions';
import { placeAtHand } from '../script/scope';
import { Scope, Scripted } from '../script/state';
import { Thing } from '../script/things';

export { playOn } from '../bots/choose';
export {
  compareWith,
  effortSpent,
  endNow,
  gainSince,
  heldBy,
  hold,
  plainScoreOf,
  practise,
  thoughtEffort,
} from '../bots/practice';
export { imagine } from '../bots/search';
export { scoreOf } from '../script/expressions';
export { viewOf } from '../script/play';

const botSeed = changetype<Chance>(memory.data(CHANCE_BYTES));

export function newRules(words: i32): Program {
  const rules = changetype<Program>(heap.alloc(4 * words));
  blank(rules, 4 * words);
  return rules;
}

export function allot(rules: Program, words: i32): Ints {
  return rules.ints(words);
}

/** Once the rules are written. */
export function prepare(rules: Program): void {
  layOut(rules);
  prepareTrials(rules);
  prepareTuning(rules);
  strategy.prepare(rules);
}

export function free(rules: Program): void {
  rules.freeAll();
  heap.free(rules.empty);
  heap.free(changetype<usize>(rules));
}

export function clear(rules: Program): Scripted {
  return copyGame(rules.table, changetype<Scripted>(rules.empty));
}

export function start(rules: Program, revision: i32, players: i32, seed: Ints, seedLength: i32): void {
  const game = clear(rules);
  game.revision = revision;
  game.players = players;
  game.chance.seed(seed, seedLength);
  resetWork();
  engine.setUp(game);
}

/** Once a position is written. */
export function restore(game: Scripted): void {
  game.chance.refill();
  engine.recount(game);
}

export function listLegal(game: Scripted): Scratch<Listed> {
  listActions(game);
  return legalActions;
}

export function listIgnoringProhibitions(game: Scripted): Scratch<Listed> {
  listUnforbidden(game);
  return legalActions;
}

/** NONE for a legal action. */
export function refusal(game: Scripted, low: u32, high: u32): i32 {
  return whyNot(game, joined(low, high));
}

export function prohibition(game: Scripted, low: u32, high: u32): i32 {
  return forbiddenBy(game, joined(low, high));
}

export function play(game: Scripted, low: u32, high: u32): void {
  act(game, joined(low, high));
}

/** Whether the answers that were last listed are secret. */
export function answersAreSecret(): bool {
  return isSecret;
}

const outer = changetype<Scope>(memory.data(offsetof<Scope>()));

/** The amounts of a price: of an action for the active player, or else of a question's answer, which may be a card. */
export function amountsOf(game: Scripted, price: Row<Cost>, costs: i32, ofAction: bool, card: Thing): Ints {
  outer.setTo(game.scope);
  if (ofAction) game.scope.set(game.active, NONE, NONE);
  if (card != NONE) game.scope.item = card;
  if (game.program.unitCount) canPay(game, price, costs);
  game.scope.setTo(outer);
  return amounts;
}

export function placeAsked(game: Scripted): i32 {
  return placeAtHand(game);
}

export function isPlace(game: Scripted, place: i32): bool {
  return engine.subjectOf(game, place) != NONE;
}

export function standingOf(game: Scripted, player: i32): i32 {
  return engine.standing(game, player);
}

export function events(): Scratch<Entry> {
  return log;
}

export function seedBots(seed: Ints, seedLength: i32): void {
  botSeed.seed(seed, seedLength);
  seedBotRandom(botSeed);
}

/** Leaves the bot's choice as the only listed action. */
export function think(game: Scripted, bot: Bot, thought: f32): Scratch<Listed> {
  listActions(game);
  const action = choose(game, bot, thought);
  legalActions.length = 0;
  addAction(action);
  return legalActions;
}
