/* The answers to a script's question. They are never stored, and always worked out again from its step. */
import { MAX_ASKED_NUMBERS, SharedEffect } from '../../generated/primitives/shared';
import { Action, action, addAction, legalActions } from '../kernel/actions';
import { NONE } from '../kernel/memory';
import { Answer, SharedKind } from './codes';
import { rowOfDeck } from './decks';
import { engine } from './engine';
import { evaluate, holds, playersOf } from './expressions';
import { canPay } from './prices';
import { Op, Step } from './program';
import { listPlayers, select } from './selection';
import { Scripted } from './state';
import { Thing, Zone, addCandidate, candidates, cardThing, isHidden, shown } from './things';

export function pick(answer: Answer, which: i32 = 0): Action {
  return action(SharedKind.Pick, answer, 0, which);
}

/** Whether the answers that were last listed are for the asked player's eyes alone. */
export let isSecret = false;

/** Equal cards are one answer, and of an open and a hidden one it is the open. */
function isRepeated(index: i32): bool {
  const candidate = candidates[index].thing;
  for (let i = 0; i < candidates.length; i++) {
    const other = candidates[i].thing;
    if (other == candidate ? i < index : other == shown(candidate)) return true;
  }
  return false;
}

function listCandidates(mayRepeat: bool): void {
  for (let i = 0; i < candidates.length; i++) {
    if (isHidden(candidates[i].thing)) isSecret = true;
    if (!mayRepeat || !isRepeated(i)) addAction(pick(Answer.Thing, candidates[i].thing));
  }
}

/** With the card at hand, so that its price may read its counters. */
export function canBuy(game: Scripted, card: Thing, id: i32): bool {
  const item = game.scope.item;
  game.scope.item = card;
  const enough = canPay(game, game.program.cards[id].price, game.program.cards[id].costs);
  game.scope.item = item;
  return enough;
}

function listPurchases(game: Scripted, deck: i32): void {
  for (let i = 0; deck != NONE && i < rowOfDeck(game, deck).length; i++) {
    const id = rowOfDeck(game, deck)[i];
    if (canBuy(game, cardThing(deck, id, Zone.Displayed), id)) addCandidate(cardThing(deck, id, Zone.Displayed));
  }
  listCandidates(true);
  addAction(action(SharedKind.Decline));
}

function listNumbers(game: Scripted, step: Step): void {
  const counter = game.program.units[step.unit];
  const stride = step.third == NONE ? 1 : <i64>max(evaluate(game, step.third), 1);
  const most = min(evaluate(game, step.second), counter.most);
  let number = <i64>evaluate(game, step.amount);
  if (number < counter.least) number += ((counter.least - number + stride - 1) / stride) * stride;
  for (let count = 0; count < MAX_ASKED_NUMBERS && number <= most; count++, number += stride) {
    addAction(pick(Answer.Number, <i32>number));
  }
  isSecret = step.effect == SharedEffect.AskInSecret;
}

function listForEffect(game: Scripted, step: Step): void {
  if (step.role != NONE) {
    listPlayers(game, playersOf(game, step));
    listCandidates(false);
  } else if (step.effect == SharedEffect.DrawCards) {
    for (let i = 0; i < game.drawn.length; i++) addCandidate(game.drawn[i]);
    listCandidates(true);
  } else if (step.effect == SharedEffect.BuyCard) {
    listPurchases(game, step.deck);
  } else if (step.effect == SharedEffect.Ask || step.effect == SharedEffect.AskInSecret) {
    listNumbers(game, step);
  } else {
    engine.listAnswers(game, step);
  }
}

/** Adds them to the legal actions, and says how many there are. `beginning` is as for `select`. */
export function listAnswers(game: Scripted, beginning: bool): i32 {
  const steps = game.program.steps;
  const step = steps[game.question];
  const before = legalActions.length;
  isSecret = false;
  candidates.length = 0;
  if (game.scope.player == NONE) return 0;
  switch (step.op) {
    case Op.Effect:
      listForEffect(game, step);
      break;
    case Op.For:
      select(game, step, beginning);
      listCandidates(step.zone != NONE);
      break;
    case Op.May:
      if (canPay(game, step.price, step.costs)) addAction(pick(Answer.Accept));
      addAction(action(SharedKind.Decline));
      break;
    case Op.Choose:
      for (let i = step.body; i != NONE; i = steps[i].otherwise) {
        if (holds(game, steps[i].where) && canPay(game, steps[i].price, steps[i].costs))
          addAction(pick(Answer.Label, i));
      }
      break;
    case Op.If:
    case Op.Answer:
  }
  return legalActions.length - before;
}
