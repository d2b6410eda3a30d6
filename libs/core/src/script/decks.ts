/* Every deck but the engine's stock: its pile, its row, its discards, and the cards that players hold. */
import { note, noteCard } from '../kernel/log';
import { List, NONE, Row, UNKNOWN, copy } from '../kernel/memory';
import { SharedEvent } from './codes';
import { forgetCard } from './counters';
import { CardStore, engine } from './engine';
import { addPending } from './frames';
import { Copies, Program, Timing } from './program';
import { HeldCard, Scripted } from './state';
import { Thing, Zone, addCandidate, cardThing, deckOf, holderOf, idOf, isHidden, zoneOf } from './things';

export function copiesOf<T extends Copies>(cards: Row<T>, first: i32, count: i32): i32 {
  let copies = 0;
  for (let card = first; card < first + count; card++) copies += cards[card].count;
  return copies;
}

export function gather<T extends Copies>(cards: Row<T>, first: i32, count: i32, into: List): void {
  into.length = 0;
  for (let card = first; card < first + count; card++) for (let i = 0; i < cards[card].count; i++) into.push(card);
}

export function layOutDecks(rules: Program): void {
  rules.heldCardsAt = rules.reserveHands<HeldCard>(copiesOf(rules.cards, 0, rules.cardCount));
  for (let i = 0; i < rules.deckCount; i++) {
    const deck = rules.decks[i];
    const copies = copiesOf(rules.cards, deck.firstCard, deck.cardCount);
    deck.pileAt = rules.reserveList(copies);
    deck.refusedAt = rules.reserveList(copies);
    deck.spentAt = rules.reserveList(copies);
    deck.rowAt = rules.reserveList(deck.shows);
  }
}

export function pileOf(game: Scripted, deck: i32): List {
  return game.part<List>(game.program.decks[deck].pileAt);
}

/** The cards that were refused or discarded unseen. */
export function refusedOf(game: Scripted, deck: i32): List {
  return game.part<List>(game.program.decks[deck].refusedAt);
}

export function spentOf(game: Scripted, deck: i32): List {
  return game.part<List>(game.program.decks[deck].spentAt);
}

export function rowOfDeck(game: Scripted, deck: i32): List {
  return game.part<List>(game.program.decks[deck].rowAt);
}

function reshuffle(game: Scripted, deck: i32): void {
  const pile = pileOf(game, deck);
  const spent = spentOf(game, deck);
  const refused = refusedOf(game, deck);
  for (let i = 0; i < spent.length; i++) forgetCard(game, deck, spent[i]);
  while (spent.length) pile.push(spent.pop());
  while (refused.length) pile.push(refused.pop());
  game.chance.shuffle(pile);
  if (pile.length) note(SharedEvent.DeckShuffled, game.scope.player, 0, deck);
}

function topCard(game: Scripted, deck: i32): i32 {
  const pile = pileOf(game, deck);
  if (!pile.length && game.program.decks[deck].reshuffles) reshuffle(game, deck);
  if (!pile.length) return NONE;
  game.final = true;
  return pile.pop();
}

/** A row that ran short fills up again as soon as cards come back. */
export function refillRow(game: Scripted, deck: i32): void {
  const row = rowOfDeck(game, deck);
  while (game.program.hasOwnDecks && row.length < row.capacity) {
    const card = topCard(game, deck);
    if (card == NONE) return;
    row.push(card);
    note(SharedEvent.CardShown, game.scope.player, card, deck);
  }
}

export function setUpDecks(game: Scripted): void {
  const rules = game.program;
  for (let deck = 0; deck < rules.deckCount; deck++) {
    gather(rules.cards, rules.decks[deck].firstCard, rules.decks[deck].cardCount, pileOf(game, deck));
    game.chance.shuffle(pileOf(game, deck));
    refillRow(game, deck);
  }
}

/** In a view a card may be unknown. It then counts as one that is kept. */
export function timingOf(game: Scripted, card: i32): Timing {
  return card == UNKNOWN ? Timing.Keep : game.program.cards[card].timing;
}

/** The card goes to the discards, and its effects are queued for the player. */
export function useCard(game: Scripted, deck: i32, card: i32, player: i32): void {
  spentOf(game, deck).push(card);
  addPending(game, cardThing(deck, card, Zone.Gone, player));
}

function isOwn(game: Scripted, deck: i32): bool {
  return game.program.decks[deck].reshuffles != 0;
}

function receive(game: Scripted, deck: i32, card: i32, player: i32, open: bool): Thing {
  if (timingOf(game, card) == Timing.Now) {
    useCard(game, deck, card, player);
    return cardThing(deck, card, Zone.Gone);
  }
  const cards = game.cards;
  let index = cards.to(player);
  cards.add(player);
  // A view lists the engine's deck apart, so its cards come first here too.
  for (; index > cards.from(player) && isOwn(game, cards[index - 1].deck) && !isOwn(game, deck); index--) {
    copy(cards[index], cards[index - 1], offsetof<HeldCard>());
  }
  const held = cards[index];
  held.card = card;
  held.deck = deck;
  held.open = open;
  return cardThing(deck, card, Zone.Held, player, !open);
}

export function heldThing(game: Scripted, player: i32, index: i32): Thing {
  const held = game.cards[index];
  return cardThing(held.deck, held.card, Zone.Held, player, !held.open);
}

function indexInHand(game: Scripted, card: Thing): i32 {
  const player = holderOf(card);
  if (zoneOf(card) != Zone.Held) return NONE;
  for (let i = game.cards.from(player); i < game.cards.to(player); i++)
    if (heldThing(game, player, i) == card) return i;
  return NONE;
}

function takeAway(game: Scripted, card: Thing): bool {
  const row = rowOfDeck(game, deckOf(card));
  const displayed = zoneOf(card) == Zone.Displayed;
  const index = displayed ? row.indexOf(idOf(card)) : indexInHand(game, card);
  if (index == NONE) return false;
  if (displayed) row.removeAt(index);
  else game.cards.remove(holderOf(card), index);
  return true;
}

class Decks extends CardStore {
  list(game: Scripted, deck: i32, zone: Zone, player: i32): void {
    const row = rowOfDeck(game, deck);
    for (let i = 0; zone == Zone.Displayed && i < row.length; i++) addCandidate(cardThing(deck, row[i], zone));
    if (zone != Zone.Held || player == NONE) return;
    for (let i = game.cards.from(player); i < game.cards.to(player); i++) {
      if (game.cards[i].deck == deck) addCandidate(heldThing(game, player, i));
    }
  }

  move(game: Scripted, card: Thing, to: i32): Thing {
    return takeAway(game, card) ? receive(game, deckOf(card), idOf(card), to, !isHidden(card)) : NONE;
  }

  discard(game: Scripted, card: Thing): bool {
    if (!takeAway(game, card)) return false;
    if (isHidden(card)) this.refuse(game, card);
    else spentOf(game, deckOf(card)).push(idOf(card));
    return true;
  }

  refill(game: Scripted, deck: i32): void {
    refillRow(game, deck);
  }

  reveal(game: Scripted, card: Thing): void {
    if (indexInHand(game, card) != NONE) game.cards[indexInHand(game, card)].open = true;
  }

  draw(game: Scripted, deck: i32, _player: i32): i32 {
    return topCard(game, deck);
  }

  keep(game: Scripted, card: Thing): void {
    const deck = deckOf(card);
    const timing = timingOf(game, idOf(card));
    const open = timing == Timing.Now || timing == Timing.Stays || game.program.decks[deck].open != 0;
    noteCard(SharedEvent.DrewCard, holderOf(card), idOf(card), !open, deck);
    receive(game, deck, idOf(card), holderOf(card), open);
  }

  refuse(game: Scripted, card: Thing): void {
    if (isOwn(game, deckOf(card))) refusedOf(game, deckOf(card)).push(idOf(card));
    else pileOf(game, deckOf(card)).putUnder(idOf(card));
  }
}

const decks = new Decks();

export function storeOf(deck: i32): CardStore {
  return deck == NONE ? engine.stock() : decks;
}
