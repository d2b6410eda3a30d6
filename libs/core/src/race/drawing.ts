/* Tiles come from the market or the deck, then from the discard pile, then from the table. */
import { FinishTile, maxDrawOf } from '../../generated/primitives/race';
import { Action, action, addAction, extraOf, kindOf } from '../kernel/actions';
import { note, noteCard } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Answer, SharedEvent, SharedKind } from '../script/codes';
import { pick } from '../script/questions';
import { Zone, cardThing, idOf } from '../script/things';
import { Ground } from './cell';
import { Decision, Event, Kind, Stage } from './codes';
import { give, hasStartFinish, holds } from './hands';
import { Race } from './state';
import { takeUp } from './table';

function reshuffle(game: Race, player: i32): void {
  while (game.discards.length) game.deck.push(game.discards.pop());
  game.chance.shuffle(game.deck);
  note(Event.Reshuffled, player);
}

function isDrawing(game: Race, tile: i32): bool {
  for (let i = 0; i < game.drawn.length; i++) if (idOf(game.drawn[i]) == tile) return true;
  return false;
}

let setAside = 0;

/** A second Start/Finish tile is set aside, until `putBack`. With NONE for `player`, any tile will do. */
export function topTile(game: Race, player: i32): i32 {
  while (game.deck.length || game.discards.length) {
    if (!game.deck.length) reshuffle(game, player == NONE ? game.active : player);
    const tile = game.deck.pop();
    game.final = true;
    if (tile != game.rules.startFinish || player == NONE || !(hasStartFinish(game, player) || isDrawing(game, tile)))
      return tile;
    setAside++;
  }
  return NONE;
}

export function putBack(game: Race): void {
  if (!setAside) return;
  for (; setAside; setAside--) game.deck.push(game.rules.startFinish);
  game.chance.shuffle(game.deck);
}

export function keepTile(game: Race, player: i32, tile: i32): void {
  give(game.hands, player, tile, false);
  noteCard(Event.Drew, player, tile, true);
}

/** Says how many of them the deck and the discard pile could not give. */
function drawFromDeck(game: Race, player: i32, count: i32): i32 {
  for (; count > 0; count--) {
    const tile = topTile(game, player);
    if (tile == NONE) break;
    keepTile(game, player, tile);
  }
  putBack(game);
  return count;
}

export function refillMarket(game: Race): void {
  while (game.market.length < game.market.capacity) {
    const tile = topTile(game, NONE);
    if (tile == NONE) return;
    game.market.push(tile);
    note(SharedEvent.CardShown, NONE, tile, NONE);
  }
}

/** Nobody has two Start/Finish tiles, or holds two stations. */
export function mayTake(game: Race, player: i32, tile: i32): bool {
  if (tile == game.rules.startFinish) return !hasStartFinish(game, player);
  return tile != game.rules.station || !holds(game, player, tile);
}

export function listMarket(game: Race, player: i32): void {
  const market = game.market;
  for (let i = 0; i < market.length; i++) {
    if (market.indexOf(market[i]) == i && mayTake(game, player, market[i]))
      addAction(pick(Answer.Thing, cardThing(NONE, market[i], Zone.Displayed)));
  }
  if (game.deck.length || game.discards.length) addAction(action(SharedKind.Decline));
}

/** Draws the `amount` that is due, and stops to ask for each tile that could come from the market. */
export function drawTiles(game: Race, player: i32): void {
  for (let i = 0; i < game.market.length && game.amount && !game.ending; i++) {
    if (mayTake(game, player, game.market[i])) return game.ask(player, Decision.Market);
  }
  game.amount = drawFromDeck(game, player, game.amount);
  // Only a turn's own draw goes on to lift tiles.
  if (game.running) game.amount = 0;
}

export function answerMarket(game: Race, player: i32, answer: Action): void {
  game.amount--;
  if (kindOf(answer) == SharedKind.Decline) {
    drawFromDeck(game, player, 1);
  } else {
    const tile = game.market.removeAt(game.market.indexOf(idOf(extraOf(answer))));
    give(game.hands, player, tile, true);
    note(SharedEvent.ReceivedCard, player, tile, NONE, NONE);
    refillMarket(game);
  }
  drawTiles(game, player);
}

export function dealsFinish(game: Race): bool {
  return game.rules.finishTile == FinishTile.Dealt && game.tile(game.rules.startFinish).count > 1;
}

export function deal(game: Race): void {
  for (let seat = 0; seat < game.players; seat++) {
    const player = (game.first + seat) % game.players;
    if (dealsFinish(game)) {
      give(game.hands, player, game.rules.startFinish, true);
      noteCard(Event.Drew, player, game.rules.startFinish, false);
    }
    drawFromDeck(game, player, max(3 + game.players, 6) - game.hands.count(player));
  }
  refillMarket(game);
}

export function mostDrawn(game: Race): i32 {
  return min(game.players, maxDrawOf(game, game.active));
}

function isLiftable(game: Race, cell: i32, startsOnly: bool): bool {
  const here = game.grid[cell];
  return !here.taken && (here.is(Ground.Start) || (!startsOnly && here.is(Ground.Road)));
}

function firstLiftable(game: Race, startsOnly: bool): i32 {
  const end = game.rules.cellAt(startsOnly ? 1 : game.rules.rows, 0);
  for (let cell = game.rules.width; cell < end; cell++) if (isLiftable(game, cell, startsOnly)) return cell;
  return NONE;
}

export function listLifts(game: Race): void {
  const startsOnly = !hasStartFinish(game, game.active) && firstLiftable(game, true) != NONE;
  const first = firstLiftable(game, startsOnly);
  if (first == NONE) return;
  const end = game.rules.cellAt(game.rules.rowOf(first) + 1, 0);
  for (let cell = first; cell < end; cell++)
    if (isLiftable(game, cell, startsOnly)) addAction(action(Kind.Lift, 0, cell));
}

export function lift(game: Race, cell: i32): void {
  const tile = takeUp(game, cell);
  const kept = tile != game.rules.startFinish || !hasStartFinish(game, game.active);
  if (kept) give(game.hands, game.active, tile, true);
  else game.retired++;
  game.amount--;
  note(kept ? Event.Lifted : Event.Retired, game.active, tile, game.rules.numberOf(cell));
}

/** Draws the `amount` that is still due, and stops for each tile that must be lifted. */
export function goOnDrawing(game: Race): void {
  drawTiles(game, game.active);
  if (game.waiting) return;
  if (game.amount && firstLiftable(game, false) != NONE) return game.ask(game.active, Decision.Lift);
  game.amount = 0;
  game.stage = Stage.Place;
}
