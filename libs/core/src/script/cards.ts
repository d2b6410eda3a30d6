/* What effects do with cards of any deck, the engine's stock included. */
import { MAX_ROW } from '../../generated/primitives/shared';
import { note, noteSecret } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { SharedEvent } from './codes';
import { storeOf } from './decks';
import { openFrame, reversePending } from './frames';
import { pay } from './prices';
import { replaceItem } from './scope';
import { only } from './seats';
import { Scripted } from './state';
import { Thing, Zone, candidates, cardThing, deckOf, holderOf, idOf, isCard, isHidden, shown, zoneOf } from './things';

export function revealCard(game: Scripted, card: Thing): void {
  if (!isHidden(card)) return;
  storeOf(deckOf(card)).reveal(game, card);
  replaceItem(game, card, shown(card));
  game.final = true;
  note(SharedEvent.RevealedCard, holderOf(card), idOf(card), deckOf(card));
}

/** A hidden card that a loop listed may have been shown before its turn came. */
export function asItLies(game: Scripted, card: Thing): Thing {
  if (!isHidden(card)) return card;
  let found = card;
  candidates.length = 0;
  storeOf(deckOf(card)).list(game, deckOf(card), zoneOf(card), holderOf(card));
  for (let i = 0; i < candidates.length; i++) {
    if (candidates[i].thing == card) return card;
    if (candidates[i].thing == shown(card)) found = shown(card);
  }
  return found;
}

function shownIfNeeded(game: Scripted, card: Thing, to: i32): Thing {
  if (!isHidden(card) || !storeOf(deckOf(card)).mustShow(game, card, to)) return card;
  revealCard(game, card);
  return shown(card);
}

/** Who may know a card that moves from its holder to another player; 0 for all. */
function witnesses(card: Thing, to: i32): i32 {
  return isHidden(card) ? only(holderOf(card)) | only(to) : 0;
}

/** `step` gets a frame, in which a card that takes effect at once then runs. */
export function giveCard(
  game: Scripted,
  step: i32,
  card: Thing,
  to: i32,
  event: SharedEvent = SharedEvent.ReceivedCard,
): void {
  if (!isCard(card) || to == NONE || holderOf(card) == to || !openFrame(game, step)) return;
  card = shownIfNeeded(game, card, to);
  const store = storeOf(deckOf(card));
  const moved = store.move(game, card, to);
  if (moved == NONE) return;
  replaceItem(game, card, moved);
  if (isHidden(card)) game.final = true;
  noteSecret(event, to, witnesses(card, to), idOf(card), deckOf(card), holderOf(card));
  store.refill(game, deckOf(card));
}

export function buyCard(game: Scripted, step: i32, card: Thing): void {
  const bought = game.program.cards[idOf(card)];
  const item = game.scope.item;
  game.scope.item = card;
  pay(game, bought.price, bought.costs);
  game.scope.item = item;
  giveCard(game, step, card, game.scope.player, SharedEvent.BoughtCard);
}

export function discardCard(game: Scripted, card: Thing): void {
  const store = storeOf(deckOf(card));
  if (!isCard(card)) return;
  card = shownIfNeeded(game, card, NONE);
  if (!store.discard(game, card)) return;
  replaceItem(game, card, isHidden(card) ? NONE : cardThing(deckOf(card), idOf(card), Zone.Gone));
  const player = holderOf(card) == NONE ? game.scope.player : holderOf(card);
  noteSecret(SharedEvent.CardDiscarded, player, witnesses(card, NONE), idOf(card), deckOf(card), holderOf(card));
  store.refill(game, deckOf(card));
}

/** Refuses the drawn cards that are left, and readies the kept ones that take effect at once. */
function endDraw(game: Scripted): void {
  const drawn = game.drawn;
  for (let i = 0; i < drawn.length; i++) storeOf(deckOf(drawn[i])).refuse(game, drawn[i]);
  drawn.length = game.keeping = 0;
  if (game.depth) reversePending(game, game.pending.length - game.frames[game.depth - 1].left);
}

/** True if the player must pick the next one to keep. */
export function keepCard(game: Scripted, card: Thing): bool {
  game.drawn.removeAt(game.drawn.indexOf(card));
  storeOf(deckOf(card)).keep(game, card);
  if (--game.keeping > 0 && game.drawn.length) return true;
  endDraw(game);
  return false;
}

/** True if the player must pick which to keep. */
export function drawCards(game: Scripted, step: i32, deck: i32, count: i32, keep: i32): bool {
  const player = game.scope.player;
  const drawn = game.drawn;
  if (!openFrame(game, step)) return false;
  while (drawn.length < min(count, MAX_ROW)) {
    const card = storeOf(deck).draw(game, deck, player);
    if (card == NONE) break;
    drawn.push(cardThing(deck, card, Zone.Drawn, player, true));
  }
  game.keeping = min(keep, drawn.length);
  if (game.keeping < drawn.length) note(SharedEvent.DrewToKeep, player, drawn.length, deck, game.keeping);
  if (!game.keeping) endDraw(game);
  while (game.keeping && game.keeping == drawn.length) keepCard(game, drawn[0]);
  return game.keeping > 0;
}
