import { Hands, NONE } from '../kernel/memory';
import { HeldTile, Race } from './state';

/** Open tiles come before their hidden twins, and unknown ones last. */
function rank(card: i32, open: bool): u32 {
  return ((<u32>card) << 1) | u32(!open);
}

/** Moves the tile at `index` down to its place among those before it. */
function sortIn(held: Hands<HeldTile>, player: i32, index: i32): void {
  const card = held[index].card;
  const open = held[index].open != 0;
  for (
    ;
    index > held.from(player) && rank(held[index - 1].card, held[index - 1].open != 0) > rank(card, open);
    index--
  ) {
    held[index].card = held[index - 1].card;
    held[index].open = held[index - 1].open;
  }
  held[index].card = card;
  held[index].open = open;
}

export function sortHand(held: Hands<HeldTile>, player: i32): void {
  for (let i = held.from(player) + 1; i < held.to(player); i++) sortIn(held, player, i);
}

export function give(held: Hands<HeldTile>, player: i32, tile: i32, open: bool): void {
  const added = held.add(player);
  added.card = tile;
  added.open = open;
  sortIn(held, player, held.to(player) - 1);
}

export function find(held: Hands<HeldTile>, player: i32, tile: i32): i32 {
  for (let i = held.from(player); i < held.to(player); i++) if (held[i].card == tile) return i;
  return NONE;
}

/** Whether this is the first of its kind in the player's hand: equal tiles give one action. */
export function isFirstOfKind(held: Hands<HeldTile>, player: i32, index: i32): bool {
  return index == held.from(player) || held[index].card != held[index - 1].card;
}

export function sourceOf(game: Race, planned: bool): Hands<HeldTile> {
  return planned ? game.planned : game.hands;
}

/** Of two equal tiles the open one goes, or the others would learn of the second. */
export function giveUp(game: Race, tile: i32, planned: bool): void {
  const held = sourceOf(game, planned);
  held.remove(game.active, find(held, game.active, tile));
}

export function holds(game: Race, player: i32, tile: i32): bool {
  return find(game.hands, player, tile) != NONE || find(game.planned, player, tile) != NONE;
}

export function tilesHeld(game: Race, player: i32): i32 {
  return game.hands.count(player) + game.planned.count(player);
}

/** Counting hand, planning area and a Finish laid. */
export function hasStartFinish(game: Race, player: i32): bool {
  return game.player(player).finish != NONE || holds(game, player, game.rules.startFinish);
}
