/* What is at hand, as scripts read it. */
import { NONE } from '../kernel/memory';
import { engine } from './engine';
import { Scripted } from './state';
import { Sort, Thing, idOf, isHidden, sortOf } from './things';

export function placeAtHand(game: Scripted): i32 {
  const scope = game.scope;
  if (scope.place == NONE) return scope.player == NONE ? NONE : engine.placeOf(game, scope.player);
  return engine.subjectOf(game, scope.place) == NONE ? NONE : scope.place;
}

let peeked: Thing = NONE;

/** The id of the item at hand, if it is of that sort and known. */
export function itemAtHand(game: Scripted, sort: Sort): i32 {
  const item = game.scope.item;
  if (sortOf(item) != sort) return NONE;
  if (isHidden(item)) peeked = item;
  return max(idOf(item), NONE);
}

/** The hidden card that was read since this was last asked, or NONE. The machine shows it to all. */
export function takePeeked(): Thing {
  const card = peeked;
  peeked = NONE;
  return card;
}

/** When a card has moved or been shown, the scopes that have it at hand follow. */
export function replaceItem(game: Scripted, before: Thing, after: Thing): void {
  if (game.scope.item == before) game.scope.item = after;
  if (game.triggerItem == before) game.triggerItem = after;
  for (let i = 0; i < game.depth; i++) if (game.frames[i].item == before) game.frames[i].item = after;
}
