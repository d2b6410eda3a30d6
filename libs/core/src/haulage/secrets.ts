import { List, NONE, UNKNOWN } from '../memory';
import { shuffleByWhim } from '../whim';
import { Timing } from './codes';
import { gather } from './set-up';
import { Haulage } from './state';

export function concealCards(game: Haulage, viewer: i32): void {
  game.pile.fill(UNKNOWN);
  game.eventDeck.fill(UNKNOWN);
  game.unused.length = 0;
  if (game.rules.openHands) return;
  for (let player = 0; player < game.players; player++) {
    if (player == viewer) continue;
    for (let i = game.events.from(player); i < game.events.to(player); i++) game.events[i].card = UNKNOWN;
    for (let i = game.contracts.from(player); i < game.contracts.to(player); i++) {
      if (!game.contracts[i].open) game.contracts[i].card = UNKNOWN;
    }
  }
}

function strike(unseen: List, card: i32): void {
  const index = unseen.indexOf(card);
  if (index != NONE) unseen[index] = unseen.pop();
}

function imagineContracts(game: Haulage): void {
  const unseen = game.unused;
  gather(game.rules.contracts, game.rules.contractKinds, unseen);
  strike(unseen, game.lot);
  for (let i = 0; i < game.display.length; i++) strike(unseen, game.display[i]);
  for (let i = 0; i < game.spentContracts.length; i++) strike(unseen, game.spentContracts[i]);
  for (let i = 0; i < game.contracts.length; i++) strike(unseen, game.contracts[i].card);
  shuffleByWhim(unseen);
  for (let i = 0; i < game.contracts.length; i++)
    if (game.contracts[i].card == UNKNOWN) game.contracts[i].card = unseen.pop();
  for (let i = 0; i < game.pile.length; i++) game.pile[i] = unseen.pop();
}

function imagineEvents(game: Haulage): void {
  const unseen = game.eventDeck;
  const deckSize = unseen.length;
  gather(game.rules.events, game.rules.eventKinds, unseen);
  for (let i = 0; i < game.spentEvents.length; i++) strike(unseen, game.spentEvents[i]);
  for (let i = 0; i < game.events.length; i++) strike(unseen, game.events[i].card);
  shuffleByWhim(unseen);
  for (let i = 0; i < game.events.length; i++) {
    if (game.events[i].card != UNKNOWN) continue;
    // A card that takes effect at once is never held.
    let index = unseen.length - 1;
    while (index > 0 && game.rules.events[unseen[index]].timing == Timing.Now) index--;
    game.events[i].card = unseen.removeAt(index);
  }
  shuffleByWhim(unseen);
  unseen.length = deckSize;
}

/** Fills a view's blanks with cards that the viewer has not seen. */
export function imagineCards(game: Haulage): void {
  imagineContracts(game);
  imagineEvents(game);
}
