/* A game from outside: its legal actions, what one does, why another is refused, and who sees what. */
import { MAX_PLAYERS, MAX_ROW } from '../../generated/primitives/shared';
import { Action, indexOfAction, itemOf, kindOf, legalActions } from '../kernel/actions';
import { CHANCE_BYTES } from '../kernel/chance';
import { copyGame } from '../kernel/game';
import { NONE, blank } from '../kernel/memory';
import { Position } from '../kernel/rules';
import { SharedKind, SharedRefusal } from './codes';
import { layOutCounters } from './counters';
import { layOutDecks } from './decks';
import { engine } from './engine';
import { resetWork } from './expressions';
import { answerQuestion } from './machine';
import { playCard, useAction, whyNotPlay, whyNotUse } from './powers';
import { Program } from './program';
import { listAnswers } from './questions';
import { conceal } from './secrets';
import { Frame, Scope, Scripted } from './state';

/** Once the rules are written: sizes a position. */
export function layOut(rules: Program): void {
  rules.reserve(engine.stateBytes());
  rules.chanceAt = rules.reserve(CHANCE_BYTES);
  rules.missesAt = rules.reserveInts(MAX_PLAYERS);
  rules.scopeAt = rules.reserve(<i32>offsetof<Scope>());
  rules.framesAt = rules.reserve(<i32>offsetof<Frame>() * rules.mostFrames);
  rules.pendingAt = rules.reserveList(rules.mostPending + 1);
  rules.drawnAt = rules.reserveList(rules.mostFrames ? MAX_ROW : 0);
  rules.usesAt = rules.reserveInts(rules.actionCount * rules.mostPlayers);
  rules.piecesAt = rules.reserveInts(rules.pieceCount);
  changetype<Scripted>(rules.empty).layout = rules;
  engine.layOut(rules);
  layOutDecks(rules);
  layOutCounters(rules);
  const empty = changetype<Scripted>(rules.empty);
  empty.deciding = empty.endedBy = empty.lastRoundBy = NONE;
  empty.stopScript();
  for (let piece = 0; piece < rules.pieceCount; piece++) empty.pieces[piece] = rules.pieceStarts[piece];
  rules.visits = rules.ints(rules.boardSize);
  rules.table = rules.allot<Position>(rules.positionBytes);
  rules.seen = rules.allot<Position>(rules.positionBytes);
  rules.world = rules.allot<Position>(rules.positionBytes);
  rules.rollout = rules.allot<Position>(rules.positionBytes);
}

/** Fills `legalActions`. */
export function listActions(game: Scripted): void {
  legalActions.length = 0;
  if (game.over) return;
  if (game.question != NONE) listAnswers(game, false);
  else engine.listActions(game);
}

/** Does what the action itself does, and queues the script that it sets off. */
export function apply(game: Scripted, action: Action): void {
  const player = game.deciding;
  game.deciding = NONE;
  resetWork();
  if (game.question != NONE) answerQuestion(game, player, action);
  else if (game.program.actionCount && kindOf(action) == SharedKind.Use) useAction(game, itemOf(action));
  else if (kindOf(action) == SharedKind.Play) playCard(game, itemOf(action));
  else engine.apply(game, player, action);
}

/** The actions of this position must be the last that were listed, and this must be one of them. */
export function act(game: Scripted, action: Action): void {
  const player = game.deciding;
  const drawn = game.chance.drawn;
  game.final = false;
  apply(game, action);
  engine.proceed(game);
  if (game.deciding != player || game.chance.drawn != drawn) game.final = true;
}

/** Fills `legalActions` as they would be if no rule forbade anything. */
export function listUnforbidden(game: Scripted): void {
  const forbidden = game.program.forbidden;
  game.program.forbidden = 0;
  listActions(game);
  game.program.forbidden = forbidden;
}

/** Of an action that is not legal: the prohibition that is the cause, or NONE. */
export function forbiddenBy(game: Scripted, action: Action): i32 {
  if (!game.program.forbidden) return NONE;
  listUnforbidden(game);
  return indexOfAction(action) == NONE ? NONE : engine.forbiddenBy(game, action);
}

function whyNotLegal(game: Scripted, action: Action): i32 {
  const kind = kindOf(action);
  if (game.question != NONE)
    return kind == SharedKind.Pick || kind == SharedKind.Decline ? SharedRefusal.NoSuchAnswer : NONE;
  if (game.program.actionCount && kind == SharedKind.Use)
    return engine.isOwnTurn(game) ? whyNotUse(game, itemOf(action)) : NONE;
  if (kind == SharedKind.Play) return engine.isOwnTurn(game) ? whyNotPlay(game, itemOf(action)) : NONE;
  return forbiddenBy(game, action) != NONE ? SharedRefusal.Forbidden : engine.whyNot(game, action);
}

/** NONE for a legal action, which is then ready for `act`. */
export function whyNot(game: Scripted, action: Action): i32 {
  if (game.over) return SharedRefusal.GameOver;
  listActions(game);
  if (indexOfAction(action) != NONE) return NONE;
  const reason = whyNotLegal(game, action);
  return reason == NONE ? SharedRefusal.NotNow : reason;
}

/** A copy without what the viewer may not know. A spectator is NONE. */
export function viewOf(game: Scripted, viewer: i32): Scripted {
  const view = copyGame(game.layout.seen, game);
  blank(view.chance, CHANCE_BYTES);
  conceal(view, viewer);
  return view;
}
