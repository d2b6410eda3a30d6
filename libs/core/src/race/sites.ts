/* Monuments' sites, and the measure that says where a monument or a station may go. */
import { Action, action, addAction, detailOf, itemOf } from '../kernel/actions';
import { note } from '../kernel/log';
import { NONE } from '../kernel/memory';
import { Ground } from './cell';
import { Event, Kind, Side } from './codes';
import { has } from './sides';
import { Race, Site } from './state';
import { setGround } from './table';

/** The last of `look_ahead` cells in a line that begins with `cell`; NONE unless they are all empty. */
export function endOfMeasure(game: Race, cell: i32, side: Side): i32 {
  for (let far = 1; game.grid[cell].isEmpty; far++) {
    if (far == game.rules.lookAhead) return cell;
    cell = game.rules.beside(cell, side);
  }
  return NONE;
}

/** The first side on which an open road end is `look_ahead` cells away and points at this cell, or NONE. */
export function sideMeasuredFrom(game: Race, cell: i32): Side {
  for (let side = 0; side < 4; side++) {
    const nearest = endOfMeasure(game, cell, side);
    if (nearest != NONE && has(game.grid[nearest].roadsIn, side)) return side;
  }
  return NONE;
}

function canHoldMonument(game: Race, cell: i32): bool {
  return game.grid[cell].is(Ground.Open) && !game.grid[cell].roadsIn;
}

/** It looks at the corner first and goes on from there, so the border stops it before it can leave the grid. */
function footprintFits(game: Race, corner: i32, rows: i32, columns: i32): bool {
  if (corner < 0) return false;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!canHoldMonument(game, corner + row * game.rules.width + column)) return false;
    }
  }
  return true;
}

function shapeFits(game: Race, cell: i32, rows: i32, columns: i32, listing: bool): bool {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const corner = cell - row * game.rules.width - column;
      if (!footprintFits(game, corner, rows, columns)) continue;
      if (!listing) return true;
      addAction(action(Kind.Template, rows | (columns << 4), corner));
    }
  }
  return false;
}

function tryTemplates(game: Race, tile: i32, cell: i32, listing: bool): bool {
  const rows = game.tile(tile).rows;
  const columns = game.tile(tile).columns;
  if (shapeFits(game, cell, rows, columns, listing)) return true;
  return rows != columns && shapeFits(game, cell, columns, rows, listing);
}

export function templateFits(game: Race, tile: i32, cell: i32): bool {
  return canHoldMonument(game, cell) && game.siteCount < game.rules.mostSites && tryTemplates(game, tile, cell, false);
}

export function listTemplates(game: Race, tile: i32, cell: i32): void {
  tryTemplates(game, tile, cell, true);
}

export function showSite(game: Race, site: Site): void {
  for (let row = -1; row <= site.rows; row++) {
    for (let column = -1; column <= site.columns; column++) {
      const cell = site.corner + row * game.rules.width + column;
      const within = <u32>row < <u32>site.rows && <u32>column < <u32>site.columns;
      if (within) game.grid[cell].tile = <u16>site.tile;
      if (within) setGround(game, cell, Ground.Reserved);
      else if (game.grid[cell].isEmpty) game.grid[cell].ground = <u8>Ground.Verge;
    }
  }
}

export function reserveSite(game: Race, tile: i32, template: Action): void {
  const site = game.sites[game.siteCount++];
  site.tile = tile;
  site.corner = itemOf(template);
  site.rows = detailOf(template) & 15;
  site.columns = detailOf(template) >> 4;
  showSite(game, site);
  note(Event.Reserved, game.active, tile, game.rules.numberOf(site.corner), detailOf(template));
}

/** How many cells are still to be built in the site that has this cell. */
export function piecesMissing(game: Race, cell: i32): i32 {
  const width = game.rules.width;
  for (let i = 0; i < game.siteCount; i++) {
    const site = game.sites[i];
    const offset = cell - site.corner;
    if (offset < 0 || offset / width >= site.rows || offset % width >= site.columns) continue;
    let missing = 0;
    for (let row = 0; row < site.rows; row++) {
      for (let column = 0; column < site.columns; column++) {
        missing += i32(game.grid[site.corner + row * width + column].is(Ground.Reserved));
      }
    }
    return missing;
  }
  return 0;
}
