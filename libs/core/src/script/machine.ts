/*
 * The only interpreter of rules. All its state is in the position, so a script that asks simply leaves the rest for later.
 * Steps lead only forward and loops go over fixed lists, so every script ends.
 */
import { MAX_EFFECT_WORK, MAX_WORK } from '../../generated/primitives/shared';
import { Action, detailOf, extraOf, kindOf, legalActions } from '../kernel/actions';
import { note, setCause } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { asItLies, revealCard } from './cards';
import { Answer, Ending, SharedDecision, SharedEvent, SharedKind } from './codes';
import { perform } from './effects';
import { endGame } from './ending';
import { addWork, evaluate, work } from './expressions';
import { addPending, openFrame, putAtHand } from './frames';
import { pay } from './prices';
import { How, Op, Timing } from './program';
import { isSecret, listAnswers } from './questions';
import { takePeeked } from './scope';
import { select } from './selection';
import { Scripted } from './state';
import { Sort, Thing, candidates, deckOf, holderOf, idOf, sortOf } from './things';

/** A rule is logged with its first effect or question, so one whose condition fails stays out of the log. */
let unannounced = NONE;
let unannouncedFor = NONE;

function announce(): void {
  if (unannounced != NONE) note(SharedEvent.RuleFired, unannouncedFor, unannounced);
  unannounced = NONE;
}

function beginRule(game: Scripted, due: Thing): void {
  const rule = game.program.rules[idOf(due)];
  // An earlier rule may have taken its card away.
  if (!game.copiesHeld(holderOf(due), rule.card)) return;
  game.scope.set(holderOf(due), game.triggerPlace, game.triggerItem);
  game.step = rule.firstStep;
  unannounced = rule.source;
  unannouncedFor = holderOf(due);
}

function beginCard(game: Scripted, used: Thing): void {
  const card = game.program.cards[idOf(used)];
  note(SharedEvent.UsedCard, holderOf(used), idOf(used), deckOf(used));
  game.scope.set(holderOf(used), NONE, card.timing == Timing.Delivery ? game.triggerItem : NONE);
  game.step = card.firstStep;
}

/** When a block has ended: goes on with its loop, or after it, or with the next rule or card. */
function resume(game: Scripted): void {
  if (!game.depth) {
    unannounced = NONE;
    if (!game.pending.length) return game.stopScript();
    const due = game.pending.pop();
    return sortOf(due) == Sort.Rule ? beginRule(game, due) : beginCard(game, due);
  }
  const frame = game.frames[game.depth - 1];
  const step = game.program.steps[frame.step];
  game.scope.setTo(frame);
  if (!frame.left) {
    game.depth--;
    game.step = step.next;
    return;
  }
  frame.left--;
  if (step.op != Op.For) return beginCard(game, game.pending.pop());
  putAtHand(game, asItLies(game, game.pending.pop()));
  game.step = step.body;
}

function beginLoop(game: Scripted, index: i32): void {
  const step = game.program.steps[index];
  select(game, step, true);
  if (!candidates.length || !openFrame(game, index)) return;
  if (step.how == How.Random) addPending(game, candidates[game.chance.below(candidates.length)].thing);
  else for (let i = candidates.length - 1; i >= 0; i--) addPending(game, candidates[i].thing);
}

function takeAnswer(game: Scripted, answer: Action): void {
  const index = game.question;
  const step = game.program.steps[index];
  game.question = NONE;
  setCause(step.source);
  if (step.op == Op.Effect) return perform(game, index, answer);
  if (step.op == Op.For) {
    if (openFrame(game, index)) addPending(game, extraOf(answer));
  } else if (kindOf(answer) == SharedKind.Decline) {
    game.step = step.otherwise;
  } else {
    const chosen = step.op == Op.May ? step : game.program.steps[extraOf(answer)];
    pay(game, chosen.price, chosen.costs);
    game.step = chosen.body;
  }
}

/** One answer is taken unasked, unless even that would tell the others something. */
function poseQuestion(game: Scripted): void {
  const before = legalActions.length;
  const count = listAnswers(game, true);
  const only = count ? legalActions[before].action : 0;
  legalActions.length = before;
  revealCard(game, takePeeked());
  if (count && kindOf(only) != SharedKind.Decline) announce();
  if (count > 1 || (count && isSecret)) game.ask(game.scope.player, SharedDecision.Question);
  else if (count) takeAnswer(game, only);
  else game.question = NONE;
}

/** The answers must be the last that were listed. */
export function answerQuestion(game: Scripted, player: i32, answer: Action): void {
  const step = game.program.steps[game.question];
  const type = detailOf(answer);
  if (kindOf(answer) == SharedKind.Decline) note(SharedEvent.Declined, player, step.source);
  else if (type == Answer.Accept) note(SharedEvent.Accepted, player, step.source);
  // Numbers, turns and purchases have events of their own.
  else if (!isSecret && (step.op != Op.Effect || step.role != NONE))
    note(SharedEvent.Chose, player, step.source, type, extraOf(answer));
  takePeeked();
  takeAnswer(game, answer);
  revealCard(game, takePeeked());
}

function takeStep(game: Scripted): void {
  const index = game.step;
  const step = game.program.steps[index];
  game.step = step.next;
  switch (step.op) {
    case Op.Effect:
      announce();
      setCause(step.source);
      addWork(MAX_EFFECT_WORK);
      perform(game, index, 0);
      break;
    case Op.If:
      game.step = evaluate(game, step.where) ? step.body : step.otherwise;
      break;
    case Op.For:
      if (step.how == How.A) game.question = index;
      else beginLoop(game, index);
      break;
    case Op.May:
    case Op.Choose:
      game.question = index;
      break;
    case Op.Answer:
  }
}

/** Until the script is done, or waits for a decision. */
export function runScript(game: Scripted): void {
  unannounced = NONE;
  takePeeked();
  while (game.running && !game.waiting) {
    if (game.question != NONE) poseQuestion(game);
    else if (game.step != NONE) takeStep(game);
    else resume(game);
    if (game.depth) revealCard(game, takePeeked());
    // The rules' bounds hold for one turn. Turns that everyone misses can add up to more.
    if (work > MAX_WORK) endGame(game, Ending.Limit);
  }
}
