/* Tiles come from the deck, then from the discard pile, then from the table. */
import { action, offer } from '../actions';
import { note, noteCard } from '../log';
import { NONE } from '../memory';
import { Ground } from './cell';
import { Decision, Event, FinishTile, Kind, Stage } from './codes';
import { give, hasStartFinish } from './hands';
import { Race } from './state';
import { takeUp } from './table';

function reshuffle(game: Race, player: i32): void {
  while (game.discards.length) game.deck.push(game.discards.pop());
  game.chance.shuffle(game.deck);
  note(Event.Reshuffled, player);
}

/** Says how many of them the deck and the discard pile could not give. */
export function drawTiles(game: Race, player: i32, count: i32): i32 {
  const startFinish = game.rules.startFinish;
  let setAside = 0;
  while (count > 0 && (game.deck.length || game.discards.length)) {
    if (!game.deck.length) reshuffle(game, player);
    const tile = game.deck.pop();
    game.final = true;
    if (tile == startFinish && hasStartFinish(game, player)) {
      setAside++;
      continue;
    }
    give(game.hands, player, tile, false);
    noteCard(Event.Drew, player, tile, true);
    count--;
  }
  for (let i = 0; i < setAside; i++) game.deck.push(startFinish);
  if (setAside) game.chance.shuffle(game.deck);
  return count;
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
    drawTiles(game, player, max(3 + game.players, 6) - game.hands.count(player));
  }
}

export function mostDrawn(game: Race): i32 {
  return min(game.players, game.rules.maxDraw);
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

export function offerLifts(game: Race): void {
  const startsOnly = !hasStartFinish(game, game.active) && firstLiftable(game, true) != NONE;
  const first = firstLiftable(game, startsOnly);
  if (first == NONE) return;
  const end = game.rules.cellAt(game.rules.rowOf(first) + 1, 0);
  for (let cell = first; cell < end; cell++) if (isLiftable(game, cell, startsOnly)) offer(action(Kind.Lift, 0, cell));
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
  game.amount = drawTiles(game, game.active, game.amount);
  if (game.amount && firstLiftable(game, false) != NONE) return game.ask(game.active, Decision.Lift);
  game.amount = 0;
  game.stage = Stage.Place;
}
