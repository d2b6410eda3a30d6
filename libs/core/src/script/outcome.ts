/* From the moment that the end is certain until the winners are known. */
import { SharedTrigger } from '../../generated/primitives/shared';
import { note } from '../kernel/log';
import { revealCard } from './cards';
import { Ending, SharedEvent } from './codes';
import { revealAnswers } from './counters';
import { heldThing, timingOf } from './decks';
import { NOBODY } from './ending';
import { engine } from './engine';
import { resetWork, scoreOf } from './expressions';
import { fireHere } from './frames';
import { runScript } from './machine';
import { Timing } from './program';
import { teamOf } from './seats';
import { Scripted } from './state';

function revealSecrets(game: Scripted): void {
  for (let unit = 0; unit < game.program.unitCount; unit++) revealAnswers(game, unit);
  for (let player = 0; player < game.players && game.program.hasOwnDecks; player++) {
    for (let i = game.cards.from(player); i < game.cards.to(player); i++) {
      if (timingOf(game, game.cards[i].card) == Timing.Secret) revealCard(game, heldThing(game, player, i));
    }
  }
}

function runEndRules(game: Scripted): void {
  const active = game.active;
  resetWork();
  for (let seat = 0; seat < game.players; seat++) {
    game.active = (game.first + seat) % game.players;
    fireHere(game, SharedTrigger.End, game.active);
    runScript(game);
  }
  game.active = active;
}

/** A team's score is the sum of its members'. */
function bestScorers(game: Scripted): i32 {
  let best = 0;
  let most = i64.MIN_VALUE;
  for (let player = 0; player < game.players; player++) {
    let score: i64 = 0;
    for (let team = teamOf(game, player); team; team &= team - 1) score += scoreOf(game, ctz(team));
    if (score >= most) best = (score > most ? 0 : best) | (1 << player);
    most = max(most, score);
  }
  return best;
}

function winnersOf(game: Scripted): i32 {
  if (game.winners & NOBODY) return 0;
  if (game.winners || game.program.teams == 1) return game.winners;
  let winners = 0;
  for (let own = engine.winners(game); own; own &= own - 1) winners |= teamOf(game, ctz(own));
  return winners ? winners : bestScorers(game);
}

export function conclude(game: Scripted): void {
  if (game.ending != Ending.Declared) engine.settleUp(game);
  revealSecrets(game);
  runEndRules(game);
  game.winners = winnersOf(game);
  game.over = true;
  for (let player = 0; player < game.players; player++) if ((game.winners >> player) & 1) note(SharedEvent.Won, player);
}
