/*
 * House rules and cards. An effect fires no rule, so one script runs at a time, and four numbers in the position say
 * where it stands. An effect that asks for a decision simply leaves the rest for later.
 */
import { Effect, Event, State, Trigger, perform } from './engine';
import { evaluate, sum } from './expressions';
import { note } from './log';
import { NONE } from './memory';
import { endGame } from './turns';

export function listensFor(game: State, trigger: Trigger): bool {
  return (game.rules.triggers & (1 << trigger)) != 0;
}

/** Queues the house rules of a trigger. `subject` is what their `at` is compared with. */
export function fire(game: State, trigger: Trigger, subject: i32): void {
  if (!listensFor(game, trigger)) return;
  game.trigger = trigger;
  game.subject = subject;
  game.rule = 0;
}

export function queueCard(game: State, firstStep: i32): void {
  game.trigger = game.subject = NONE;
  game.step = firstStep;
}

/** Runs what is queued. True when the game can go on; false when it waits for a decision or is over. */
export function runScript(game: State): bool {
  if (game.rule != NONE || game.step != NONE) runSteps(game);
  return !game.waiting;
}

function runSteps(game: State): void {
  const rules = game.rules;
  // A rule is announced by its first deed, so one whose condition fails stays out of the log.
  let unannounced = NONE;
  while (!game.waiting) {
    if (game.step == NONE) {
      unannounced = nextRule(game);
      if (unannounced == NONE) return;
      game.step = rules.houseRules[unannounced].firstStep;
      continue;
    }
    const step = rules.steps[game.step];
    const amount = step.amount == NONE ? 0 : evaluate(game, step.amount);
    if (step.effect == Effect.If) {
      game.step = amount ? step.next : step.otherwise;
      continue;
    }
    if (unannounced != NONE) note(Event.RuleFired, game.active, unannounced);
    unannounced = NONE;
    game.step = step.next;
    carryOut(game, step.effect, max(amount, 0), step.city);
  }
}

function nextRule(game: State): i32 {
  while (game.rule != NONE && game.rule < game.rules.houseRuleCount) {
    const rule = game.rules.houseRules[game.rule++];
    if (rule.trigger == game.trigger && (rule.subject == NONE || rule.subject == game.subject)) return game.rule - 1;
  }
  return (game.rule = NONE);
}

function carryOut(game: State, effect: Effect, amount: i32, city: i32): void {
  if (effect == Effect.MissTurns) {
    const player = game.player(game.active);
    player.misses = sum(player.misses, amount);
    if (amount) note(Event.WillMiss, game.active, 0, amount);
  } else if (effect == Effect.TakeAnotherTurn) {
    if (game.extraTurn || game.anotherTurn) return;
    game.anotherTurn = true;
    note(Event.WillGoAgain, game.active);
  } else if (effect == Effect.Win) {
    endGame(game, 1 << game.active);
  } else {
    perform(game, effect, amount, city);
  }
}
