/* The life of a game: its set-up's rules, its rounds and its turns. An engine fills a turn with stages of its own. */
import { SharedTrigger } from '../../generated/primitives/shared';
import { isLogged, note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Ending, SharedEvent, SharedStage } from './codes';
import { resetCounters } from './counters';
import { refillRow } from './decks';
import { endGame } from './ending';
import { engine } from './engine';
import { fire, fireHere } from './frames';
import { runScript } from './machine';
import { conclude } from './outcome';
import { resetUses } from './powers';
import { Resets } from './program';
import { Scripted } from './state';

function runQueued(game: Scripted): void {
  runScript(game);
  if (game.ending && !game.over) conclude(game);
}

/** Runs what is queued. True when the game can go on; false when it waits for a decision or is over. */
export function settle(game: Scripted): bool {
  if (game.running) runQueued(game);
  return !game.waiting;
}

/** Whether the turn that is ending is the last of its round. */
export function roundIsOver(game: Scripted): bool {
  return !game.anotherTurn && game.leftOf(game.active) == game.first;
}

function beginTurn(game: Scripted): void {
  const rules = game.program;
  const player = game.active;
  if (rules.resets) resetCounters(game, Resets.Turn);
  engine.beginTurn(game);
  if (game.misses[player] > 0) {
    game.misses[player]--;
    game.stage = SharedStage.Ended;
    return note(SharedEvent.MissedTurn, player);
  }
  if (isLogged(SharedEvent.Turn)) note(SharedEvent.Turn, player, game.round, engine.standing(game, player));
  for (let deck = 0; rules.hasOwnDecks && deck < rules.deckCount; deck++) refillRow(game, deck);
  fireHere(game, SharedTrigger.Turn, player);
}

function passTurn(game: Scripted): void {
  // A game that ends here shows this stage, as it did in the first release.
  game.stage = SharedStage.End;
  if (engine.endsAfterTurn(game)) return endGame(game, Ending.Usual);
  const roundEnds = roundIsOver(game);
  if (roundEnds && game.lastRoundBy != NONE) return endGame(game, Ending.Rule, game.lastRoundBy);
  if (roundEnds && game.round >= game.program.lastRound) return endGame(game, Ending.Limit);
  resetUses(game);
  game.round += i32(roundEnds);
  game.stage = roundEnds ? SharedStage.Round : SharedStage.Begin;
  game.extraTurn = game.anotherTurn;
  game.anotherTurn = false;
  game.steps = 0;
  if (!game.extraTurn) game.active = game.leftOf(game.active);
}

/** Takes the game through one of the shared stages. */
export function advance(game: Scripted): void {
  switch (game.stage) {
    case SharedStage.SetUp:
      // The engine's own set-up has nothing more to ask.
      game.round = 1;
      game.active = game.first;
      game.stage = SharedStage.SetUpRules;
      return;
    case SharedStage.SetUpRules:
      game.stage = SharedStage.SetUpDone;
      return fireHere(game, SharedTrigger.Setup, game.active);
    case SharedStage.SetUpDone:
      game.active = game.leftOf(game.active);
      game.stage = game.active == game.first ? SharedStage.Round : SharedStage.SetUpRules;
      return;
    case SharedStage.Round:
      resetCounters(game, Resets.Round);
      game.stage = SharedStage.Begin;
      return fire(game, SharedTrigger.Round, NONE, NONE);
    case SharedStage.Begin:
      return beginTurn(game);
    case SharedStage.End:
      engine.endTurn(game);
      fireHere(game, SharedTrigger.TurnEnd, game.active);
      if (game.running) game.stage = SharedStage.Ended;
      else passTurn(game);
      return;
    case SharedStage.Ended:
      return passTurn(game);
  }
}
