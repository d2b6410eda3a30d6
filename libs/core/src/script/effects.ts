/* The effects that every engine has. */
import { SharedEffect, needsPlayer } from '../../generated/primitives/shared';
import { Action, extraOf, kindOf } from '../kernel/actions';
import { note, noteSecret } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { saturated, sum } from '../kernel/numbers';
import { buyCard, discardCard, drawCards, giveCard, keepCard } from './cards';
import { Ending, SharedEvent, SharedKind } from './codes';
import { amountOf, change, claim, isFrozen, revealAnswers, transfer } from './counters';
import { declareOutcome, endGame } from './ending';
import { engine } from './engine';
import { evaluate, firstOf, playersOf, targetOf } from './expressions';
import { How, Step } from './program';
import { placeAtHand } from './scope';
import { firstInOrder, only } from './seats';
import { listPlayers } from './selection';
import { Scripted } from './state';
import { Zone, candidates, cardThing, idOf } from './things';

/** The step of the effect that is being performed. */
let current = NONE;

/** The effect is performed again with the answer, if there is one. */
export function askAbout(game: Scripted): void {
  game.question = current;
}

function missTurns(game: Scripted, player: i32, turns: i32): void {
  game.misses[player] = sum(game.misses[player], turns);
  if (turns) note(SharedEvent.WillMiss, player, 0, turns);
}

function takeAnotherTurn(game: Scripted, player: i32): void {
  if (player != game.active || !game.inTurn || game.extraTurn || game.anotherTurn) return;
  game.anotherTurn = true;
  note(SharedEvent.WillGoAgain, player);
}

function endByRule(game: Scripted, source: i32, now: bool): void {
  if (game.ending || (!now && game.lastRoundBy != NONE)) return;
  note(now ? SharedEvent.GameEnded : SharedEvent.LastRound, game.scope.player, source);
  if (now) endGame(game, Ending.Rule, source);
  else game.lastRoundBy = source;
}

function changeAt(game: Scripted, step: Step, amount: i32, setting: bool): void {
  const scope = game.scope;
  const place = scope.place;
  // Working out the change would read the card, and so show it.
  if (isFrozen(game, step.unit, step.unitOf)) return;
  if (step.place != NONE) scope.place = step.place;
  change(
    game,
    scope.player,
    step.unit,
    setting ? saturated(<i64>amount - amountOf(game, scope.player, step.unit, step.unitOf)) : amount,
    step.unitOf,
  );
  scope.place = place;
}

function payEach(game: Scripted, players: i32, unit: i32, amount: i32, collecting: bool): void {
  const player = game.scope.player;
  for (let seat = 0; seat < game.players; seat++) {
    const other = (firstInOrder(game) + seat) % game.players;
    if ((players >> other) & 1) transfer(game, collecting ? other : player, collecting ? player : other, unit, amount);
  }
}

function draw(game: Scripted, step: Step, count: i32, answer: Action): void {
  if (answer) game.step = NONE;
  const picks = answer
    ? keepCard(game, extraOf(answer))
    : drawCards(game, current, step.deck, count, step.second == NONE ? count : max(evaluate(game, step.second), 0));
  if (picks) askAbout(game);
}

function buy(game: Scripted, answer: Action): void {
  if (!answer) askAbout(game);
  else if (kindOf(answer) == SharedKind.Pick) buyCard(game, current, extraOf(answer));
}

function askNumber(game: Scripted, step: Step, answer: Action, secret: bool): void {
  if (!answer) return askAbout(game);
  const player = game.scope.player;
  noteSecret(SharedEvent.Answered, player, secret ? only(player) : 0, i32(secret), step.unit, extraOf(answer));
  if (secret) game.answersOf(player)[step.unit] = extraOf(answer);
  else changeAt(game, step, extraOf(answer), true);
}

function putPiece(game: Scripted, piece: i32, space: i32): void {
  if (space == game.pieces[piece]) return;
  game.pieces[piece] = space;
  note(SharedEvent.PieceMoved, game.scope.player, piece, space);
}

function movePiece(game: Scripted, step: Step, players: i32, steps: i32): void {
  const target = targetOf(step, players);
  if (target != NONE) putPiece(game, step.piece, engine.towards(game, game.pieces[step.piece], target, steps));
}

function putPieceThere(game: Scripted, piece: i32): void {
  const place = placeAtHand(game);
  if (place != NONE) putPiece(game, piece, engine.spaceOf(game, place));
}

function discardOwnCard(game: Scripted, card: i32): void {
  const me = game.scope.me;
  if (card != NONE && me != NONE) discardCard(game, cardThing(game.program.cards[card].deck, card, Zone.Held, me));
}

/** The players whom the effect's role names, once any pick is made. */
function aim(game: Scripted, step: Step, answer: Action): i32 {
  if (step.how == How.A) return only(idOf(extraOf(answer)));
  const players = playersOf(game, step);
  if (step.how == How.Each || !players) return players;
  candidates.length = 0;
  listPlayers(game, players);
  return only(idOf(candidates[game.chance.below(candidates.length)].thing));
}

/** `answer` is 0 until the effect has asked and been answered. */
// prettier-ignore
export function perform(game: Scripted, index: i32, answer: Action): void {
  const step = game.program.steps[(current = index)];
  if (step.role != NONE && step.how == How.A && !answer) return askAbout(game);
  const players = step.role == NONE ? 0 : aim(game, step, answer);
  const player = game.scope.player;
  // An effect that has its amount before it asks does not roll for it again.
  const signed = step.amount == NONE || (answer && step.role == NONE) ? 0 : evaluate(game, step.amount);
  const amount = max(signed, 0);
  if (player == NONE && needsPlayer(step.effect)) return;
  switch (step.effect) {
    case SharedEffect.MissTurns: return missTurns(game, player, amount);
    case SharedEffect.TakeAnotherTurn: return takeAnotherTurn(game, player);
    case SharedEffect.Win: return declareOutcome(game, player, step.source);
    case SharedEffect.EveryoneLoses: return declareOutcome(game, NONE, step.source);
    case SharedEffect.EndGame: return endByRule(game, step.source, true);
    case SharedEffect.EndAfterRound: return endByRule(game, step.source, false);
    case SharedEffect.GainUnit: return changeAt(game, step, amount, false);
    case SharedEffect.LoseUnit: return changeAt(game, step, -amount, false);
    case SharedEffect.SetUnit: return changeAt(game, step, signed, true);
    case SharedEffect.PayTo: return payEach(game, players, step.unit, amount, false);
    case SharedEffect.CollectFrom: return payEach(game, players, step.unit, amount, true);
    case SharedEffect.Claim: return claim(game, player);
    case SharedEffect.Release: return claim(game, NONE);
    case SharedEffect.DrawCards: return draw(game, step, amount, answer);
    case SharedEffect.BuyCard: return buy(game, answer);
    case SharedEffect.DiscardThisCard: return discardOwnCard(game, step.card);
    case SharedEffect.TakeIt: return giveCard(game, index, game.scope.item, player);
    case SharedEffect.GiveIt: return giveCard(game, index, game.scope.item, firstOf(players));
    case SharedEffect.DiscardIt: return discardCard(game, game.scope.item);
    case SharedEffect.Ask: return askNumber(game, step, answer, false);
    case SharedEffect.AskInSecret: return askNumber(game, step, answer, true);
    case SharedEffect.Reveal: return revealAnswers(game, step.unit);
    case SharedEffect.MovePiece: return movePiece(game, step, players, amount);
    case SharedEffect.PutPiece: return putPieceThere(game, step.piece);
  }
  engine.perform(game, step, amount, answer);
}
