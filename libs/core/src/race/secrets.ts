import { botRandom, botShuffle } from '../kernel/bot-random';
import { List, NONE, UNKNOWN } from '../kernel/memory';
import { imagineDrawn } from '../script/secrets';
import { Sort, idOf, sortOf } from '../script/things';
import { Decision } from './codes';
import { dealsFinish } from './drawing';
import { hasStartFinish, sortHand } from './hands';
import { Race } from './state';

export function concealTiles(game: Race, viewer: i32): void {
  game.deck.fill(UNKNOWN);
  const hands = game.hands;
  for (let player = 0; player < game.players; player++) {
    if (player == viewer) continue;
    for (let i = hands.from(player); i < hands.to(player); i++) if (!hands[i].open) hands[i].card = UNKNOWN;
    sortHand(hands, player);
  }
}

function countSeen(game: Race, tile: i32): void {
  if (tile >= 0) game.rules.unseen[tile]--;
}

/** Counts, for each kind, the tiles that are in the deck or hidden in a hand. */
export function countUnseen(game: Race): void {
  const rules = game.rules;
  for (let kind = 0; kind < rules.tileKinds; kind++) rules.unseen[kind] = game.tile(kind).count * game.players;
  for (let i = 0; i < game.hands.length; i++) countSeen(game, game.hands[i].card);
  for (let i = 0; i < game.planned.length; i++) countSeen(game, game.planned[i].card);
  for (let i = 0; i < game.discards.length; i++) countSeen(game, game.discards[i]);
  for (let i = 0; i < game.laidCount; i++) countSeen(game, game.laid[i].tile);
  for (let i = 0; i < game.market.length; i++) countSeen(game, game.market[i]);
  for (let i = 0; i < game.drawn.length; i++)
    if (sortOf(game.drawn[i]) == Sort.Stock) countSeen(game, idOf(game.drawn[i]));
  for (let i = 0; i < rules.presetCount; i++) rules.unseen[rules.presets[i].tile]++;
  countSeen(game, game.onOffer);
  if (game.decision == Decision.Template) countSeen(game, game.atHand);
  const startFinishes = game.tile(rules.startFinish).count;
  if (game.round) rules.unseen[rules.startFinish] += 1 - game.retired;
  else rules.unseen[rules.startFinish] = (startFinishes - 1 - i32(dealsFinish(game))) * game.players;
}

/** Nobody has two Start/Finish tiles. */
function takeFor(game: Race, player: i32, unseen: List): i32 {
  let index = unseen.length - 1;
  while (index > 0 && unseen[index] == game.rules.startFinish && hasStartFinish(game, player)) index--;
  return unseen.removeAt(index);
}

/** Fills a view's blanks with tiles that the viewer has not seen. */
export function imagineTiles(game: Race): void {
  const unseen = game.deck;
  const deckSize = unseen.length;
  let needed = deckSize;
  for (let i = 0; i < game.hands.length; i++) needed += i32(game.hands[i].card == UNKNOWN);
  for (let i = 0; i < game.drawn.length; i++)
    needed += i32(sortOf(game.drawn[i]) == Sort.Stock && idOf(game.drawn[i]) == UNKNOWN);
  countUnseen(game);
  unseen.length = 0;
  for (let kind = 0; kind < game.rules.tileKinds; kind++) {
    for (let i = 0; i < game.rules.unseen[kind] && unseen.length < unseen.capacity; i++) unseen.push(kind);
  }
  // A position that was written by hand need not add up.
  while (unseen.length < needed) unseen.push(botRandom(game.rules.tileKinds));
  botShuffle(unseen);
  for (let player = 0; player < game.players; player++) {
    for (let i = game.hands.from(player); i < game.hands.to(player); i++) {
      if (game.hands[i].card == UNKNOWN) game.hands[i].card = takeFor(game, player, unseen);
    }
    sortHand(game.hands, player);
  }
  botShuffle(unseen);
  imagineDrawn(game, NONE, unseen, true);
  unseen.length = deckSize;
}
