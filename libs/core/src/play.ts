import { Action, offers } from './actions';
import { CHANCE_BYTES } from './chance';
import { State, apply, concealCards, offerActions } from './engine';
import { copyGame } from './game';
import { NONE, blank } from './memory';

/** Fills `offers`. */
export function listActions(game: State): void {
  offers.length = 0;
  if (!game.over) offerActions(game);
}

/** The actions of this position must be the last that were listed, and this must be one of them. */
export function act(game: State, action: Action): void {
  const player = game.deciding;
  const drawn = game.chance.drawn;
  game.final = false;
  game.deciding = NONE;
  apply(game, player, action);
  if (game.deciding != player || game.chance.drawn != drawn) game.final = true;
}

/** A copy without what the viewer may not know. A spectator is NONE. */
export function viewOf(game: State, viewer: i32): State {
  const view = copyGame(game.rules.seen, game);
  blank(view.chance, CHANCE_BYTES);
  concealCards(view, viewer);
  return view;
}
