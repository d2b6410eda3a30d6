/* What lies on the table, and how the grid keeps up with it. */
import { NONE } from '../kernel/memory';
import { forgetPlace } from '../script/counters';
import { Ground } from './cell';
import { Side, TileKind } from './codes';
import { RaceRules } from './rules';
import { has, opposite } from './sides';
import { Race, Racer } from './state';

/** Sets a cell's ground, once its roads are set, and tells its neighbours what they now face. */
export function setGround(game: Race, cell: i32, ground: Ground): void {
  const here = game.grid[cell];
  here.ground = <u8>ground;
  for (let side = 0; side < 4; side++) {
    const neighbour = game.grid[game.rules.beside(cell, side)];
    const shown = here.isEmpty ? 0 : has(here.ends, side) ? 0x01 : 0x10;
    neighbour.facing = <u8>(((<i32>neighbour.facing) & ~(0x11 << opposite(side))) | (shown << opposite(side)));
  }
}

function emptyGround(game: Race, cell: i32): Ground {
  const rules = game.rules;
  if (cell < rules.cellAt(2, 0) || rules.inLastRow(cell)) return Ground.Verge;
  for (let middle = cell - rules.width; middle <= cell + rules.width; middle += rules.width) {
    for (let near = middle - 1; near <= middle + 1; near++) {
      if (game.grid[near].is(Ground.Reserved) || game.grid[near].is(Ground.Built)) return Ground.Verge;
    }
  }
  return Ground.Open;
}

export function clearTable(game: Race): void {
  const rules = game.rules;
  for (let cell = 0; cell < rules.cellCount; cell++) game.grid[cell].ground = <u8>Ground.Outside;
  for (let column = 0; column < rules.columns; column++) {
    for (let row = 0; row < rules.rows; row++) {
      const cell = rules.cellAt(row, column);
      setGround(game, cell, emptyGround(game, cell));
    }
    game.grid[rules.cellAt(rules.rows, column)].ground = <u8>Ground.Beyond;
    game.grid[rules.cellAt(rules.rows - 1, column)].facing |= 0x10 << (<u8>Side.North);
  }
  for (let i = 0; i < rules.blockedCount; i++) setGround(game, rules.blocked[i], Ground.Blocked);
}

function isPreset(rules: RaceRules, tile: i32, cell: i32): bool {
  for (let i = 0; i < rules.presetCount; i++) if (rules.presets[i].cell == cell) return rules.presets[i].tile == tile;
  return false;
}

// prettier-ignore
function groundUnder(game: Race, tile: i32, cell: i32): Ground {
  switch (game.tile(tile).kind) {
    case TileKind.Road: return isPreset(game.rules, tile, cell) ? Ground.Preset : Ground.Road;
    case TileKind.Station: return Ground.Station;
    case TileKind.Monument: return Ground.Built;
    case TileKind.StartFinish: return cell < game.rules.cellAt(1, 0) ? Ground.Start : Ground.Finish;
  }
  return unreachable();
}

export function showTile(game: Race, tile: i32, cell: i32, turn: i32): void {
  game.grid[cell].tile = <u16>tile;
  game.grid[cell].show(game.tile(tile), turn);
  setGround(game, cell, groundUnder(game, tile, cell));
  if (tile == game.rules.station) game.stationsPlaced++;
}

export function lay(game: Race, tile: i32, cell: i32, turn: i32): void {
  if (game.grid[cell].hasTile) forgetPlace(game, cell);
  const laid = game.laid[game.laidCount++];
  laid.cell = cell;
  laid.tile = tile;
  laid.turn = turn;
  showTile(game, tile, cell, turn);
}

export function tileOn(game: Race, cell: i32): i32 {
  return cell != NONE && game.grid[cell].hasTile ? <i32>game.grid[cell].tile : NONE;
}

/** The tile directly under the top one, or NONE. */
export function tileUnder(game: Race, cell: i32): i32 {
  for (let i = game.laidCount - 1, depth = 0; i >= 0; i--) {
    if (game.laid[i].cell == cell && depth++) return game.laid[i].tile;
  }
  return NONE;
}

/** Takes the top tile away. Those under it go to the discard pile. */
export function takeUp(game: Race, cell: i32): i32 {
  const laid = game.laid;
  let kept = 0;
  for (let i = 0; i < game.laidCount; i++) {
    if (laid[i].cell == cell) {
      game.discards.push(laid[i].tile);
      continue;
    }
    laid[kept].cell = laid[i].cell;
    laid[kept].tile = laid[i].tile;
    laid[kept++].turn = laid[i].turn;
  }
  game.laidCount = kept;
  forgetPlace(game, cell);
  game.grid[cell].ends = game.grid[cell].road = 0;
  setGround(game, cell, emptyGround(game, cell));
  return game.discards.pop();
}

export function park(game: Race, racer: Racer): void {
  const here = game.grid[racer.cell];
  here.taken |= <u8>here.roadAt(racer.side);
}

export function pullOut(game: Race, racer: Racer): void {
  const here = game.grid[racer.cell];
  here.taken &= <u8>~here.roadAt(racer.side);
}
