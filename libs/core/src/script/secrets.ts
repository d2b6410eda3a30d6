/* One routine blanks what a viewer may not know, and one fills the blanks with what might be there. */
import { botRandom, botShuffle } from '../kernel/bot-random';
import { List, NONE, UNKNOWN } from '../kernel/memory';
import { gather, pileOf, refusedOf, rowOfDeck, spentOf } from './decks';
import { engine } from './engine';
import { Timing } from './program';
import { ANSWERED, Scripted, UNANSWERED } from './state';
import { Zone, cardThing, deckOf, holderOf, idOf, seenBy } from './things';

function concealThings(things: List, viewer: i32): void {
  for (let i = 0; i < things.length; i++) things[i] = seenBy(viewer, things[i]);
}

export function conceal(game: Scripted, viewer: i32): void {
  const rules = game.program;
  engine.conceal(game, viewer);
  for (let deck = 0; deck < rules.deckCount; deck++) {
    pileOf(game, deck).fill(UNKNOWN);
    refusedOf(game, deck).fill(UNKNOWN);
  }
  for (let player = 0; player < game.players; player++) {
    if (player == viewer) continue;
    for (let i = game.cards.from(player); i < game.cards.to(player); i++)
      if (!game.cards[i].open) game.cards[i].card = UNKNOWN;
    for (let unit = 0; rules.hasSecretAnswers && unit < rules.unitCount; unit++) {
      if (game.answersOf(player)[unit] != UNANSWERED) game.answersOf(player)[unit] = ANSWERED;
    }
  }
  if (!game.running) return;
  game.scope.item = seenBy(viewer, game.scope.item);
  for (let i = 0; i < game.depth; i++) game.frames[i].item = seenBy(viewer, game.frames[i].item);
  concealThings(game.pending, viewer);
  concealThings(game.drawn, viewer);
}

export function strike(unseen: List, card: i32): void {
  const index = unseen.indexOf(card);
  if (index != NONE) unseen[index] = unseen.pop();
}

export function strikeAll(unseen: List, cards: List): void {
  for (let i = 0; i < cards.length; i++) strike(unseen, cards[i]);
}

/** Of the cards that are being picked from, strikes the known ones out, or else fills in the unknown. */
export function imagineDrawn(game: Scripted, deck: i32, unseen: List, filling: bool): void {
  const drawn = game.drawn;
  for (let i = 0; i < drawn.length && deckOf(drawn[i]) == deck; i++) {
    if (!filling) strike(unseen, idOf(drawn[i]));
    else if (idOf(drawn[i]) == UNKNOWN) drawn[i] = cardThing(deck, unseen.pop(), Zone.Drawn, holderOf(drawn[i]), true);
  }
}

function isHeldHidden(game: Scripted, card: i32): bool {
  return game.program.cards[card].timing != Timing.Now && game.program.cards[card].timing != Timing.Stays;
}

function imagineDeck(game: Scripted, deck: i32): void {
  const unseen = pileOf(game, deck);
  const pileSize = unseen.length;
  const held = game.cards;
  gather(game.program.cards, game.program.decks[deck].firstCard, game.program.decks[deck].cardCount, unseen);
  strikeAll(unseen, spentOf(game, deck));
  strikeAll(unseen, rowOfDeck(game, deck));
  for (let i = 0; i < held.length; i++) strike(unseen, held[i].card);
  imagineDrawn(game, deck, unseen, false);
  botShuffle(unseen);
  for (let i = 0; i < held.length; i++) {
    if (held[i].card != UNKNOWN || held[i].deck != deck) continue;
    let index = unseen.length - 1;
    while (index > 0 && !isHeldHidden(game, unseen[index])) index--;
    held[i].card = unseen.removeAt(index);
  }
  botShuffle(unseen);
  imagineDrawn(game, deck, unseen, true);
  const refused = refusedOf(game, deck);
  for (let i = 0; i < refused.length; i++) refused[i] = unseen.pop();
  unseen.length = pileSize;
}

/** A secret answer is taken to be anything from 0 up to the viewer's own. */
function imagineAnswers(game: Scripted): void {
  for (let unit = 0; unit < game.program.unitCount; unit++) {
    const least = max(game.program.units[unit].least, min(0, game.program.units[unit].most));
    let known = least;
    for (let player = 0; player < game.players; player++) known = max(known, game.answersOf(player)[unit]);
    for (let player = 0; player < game.players; player++) {
      if (game.answersOf(player)[unit] == ANSWERED) game.answersOf(player)[unit] = least + botRandom(known - least + 1);
    }
  }
}

export function imagineSecrets(game: Scripted): void {
  engine.imagine(game);
  for (let deck = 0; deck < game.program.deckCount; deck++) imagineDeck(game, deck);
  if (game.program.hasSecretAnswers) imagineAnswers(game);
}
