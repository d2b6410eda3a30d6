import { HeldTile, Laid, Race, Racer, Site } from '@roadbook/core/race';
import { sides } from '@roadbook/ruleset';
import type { OwnPlayer, Table } from '../codec';
import { playersIn, upTo } from '../codes';
import { NONE, type Address } from '../core';
import type { Lookup } from './catalogue';
import type * as json from './types';

export function readRacer(at: Address, player: number, { core, rules, catalogue }: Lookup): OwnPlayer<'race'> {
  const { tiles } = catalogue;
  const racer = core.struct(Racer, at + rules.racersAt, player);
  const { gas, speed, points, penalties, cell, from, finish, arrived, idle } = racer;
  const hand = core.hand(HeldTile, at + rules.handsAt, player);
  return {
    gas,
    speed,
    points,
    penalties,
    car: cell === NONE ? null : Object.assign(catalogue.cell(cell), { from: sides[from] ?? null }),
    hand: hand.map(({ card }) => tiles.nameOrNull(card)),
    open: hand.filter(({ open }) => open).map(({ card }) => tiles.name(card)),
    planned: core.hand(HeldTile, at + rules.plannedAt, player).map(({ card }) => tiles.name(card)),
    finish: finish === NONE ? null : catalogue.cell(finish).column,
    arrived,
    idle: !!idle,
  };
}

function readLaid(at: Address, { core, rules, catalogue }: Lookup): Pick<json.RaceTable, 'laid' | 'sites'> {
  const { laidCount, siteCount } = core.struct(Race, at);
  const stacks = new Map<number, json.Laid>();
  const built = new Set<number>();
  for (let i = laidCount - 1; i >= 0; i--) {
    const { cell, tile, turn } = core.struct(Laid, at + rules.laidAt, i);
    const { id, monument } = catalogue.ruleset.tiles[tile];
    const { row, column } = catalogue.cell(cell);
    if (monument) built.add(cell);
    else if (stacks.has(cell)) stacks.get(cell)!.push(id);
    else stacks.set(cell, [row, column, id, turn]);
  }
  const sites = Array.from({ length: siteCount }, (_, i) => {
    const { tile, corner, rows, columns } = core.struct(Site, at + rules.sitesAt, i);
    const site: json.Site = { tile: catalogue.tiles.name(tile), ...catalogue.cell(corner), rows, columns, built: [] };
    for (let row = site.row; row < site.row + rows; row++) {
      for (let column = site.column; column < site.column + columns; column++) {
        if (built.has(catalogue.index({ row, column }))) site.built.push([row, column]);
      }
    }
    return site;
  });
  return { laid: [...stacks.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]), sites };
}

export function readTable(at: Address, lookup: Lookup): Table<'race'> {
  const { core, call, rules, catalogue } = lookup;
  const { tiles } = catalogue;
  const game = core.struct(Race, at);
  const players = upTo(game.players);
  const passing = core.list(at + rules.passingAt);
  const slideOf = (player: number) =>
    (game.flicked >> player) & 1 ? core.struct(Racer, at + rules.racersAt, player).slide : null;
  return {
    engine: 'race',
    ...readLaid(at, lookup),
    flick: game.attempt
      ? { attempt: game.attempt, slides: players.map(slideOf), players: playersIn(game.contenders) }
      : null,
    placed: game.placed,
    amount: game.amount,
    atHand: game.atHand === NONE ? null : { tile: tiles.name(game.atHand), ...catalogue.cell(game.atCell) },
    offer:
      game.onOffer === NONE
        ? null
        : { tile: tiles.name(game.onOffer), penalty: call.penaltyIfTakenBy(at, game.deciding) },
    deck: core.list(at + rules.deckAt).length,
    ...(rules.marketSize > 0 && { market: core.list(at + rules.marketAt).map(tiles.name) }),
    ...(passing.length > 0 && { passing: passing.map((cell) => catalogue.cell(cell)) }),
    discards: core.list(at + rules.discardsAt).map(tiles.name),
    supply: game.supply,
    retired: game.retired,
  };
}

export function readSecrets(at: Address, { core, rules, catalogue }: Lookup): { deck: string[] } {
  return {
    deck: core
      .list(at + rules.deckAt)
      .reverse()
      .map(catalogue.tiles.name),
  };
}
