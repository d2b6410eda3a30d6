import { HeldTile, Laid, Race, Racer, Site } from '@roadbook/core/race';
import { InputError, limits, sides } from '@roadbook/ruleset';
import { maskOf, whole } from '../codes';
import { NONE, UNKNOWN, checkRoom, type Address, type Struct } from '../core';
import type { Catalogue, Lookup } from './catalogue';
import { checkDecision, checkTable } from './check';
import type * as json from './types';

type Written = json.RaceView | json.RacePosition;

function handOf({ hand, open }: json.Racer, known: boolean, { tiles }: Catalogue): Struct<typeof HeldTile>[] {
  const unmatched = open.map(tiles.index);
  const held = hand.map(known ? tiles.index : tiles.indexOrUnknown).map((card) => {
    const at = unmatched.indexOf(card);
    if (at >= 0) unmatched.splice(at, 1);
    return { card, open: Number(at >= 0) };
  });
  if (unmatched.length)
    throw new InputError(`The open tile "${tiles.name(unmatched[0])}" is not in its player's hand.`);
  return held;
}

function writePlayers(at: Address, table: Written, { core, rules, catalogue }: Lookup): void {
  const { settings } = catalogue.ruleset;
  table.players.forEach(({ gas, speed, points, penalties, car, finish, arrived, idle }, player) =>
    Object.assign(core.struct(Racer, at + rules.racersAt, player), {
      gas: whole(gas, 'Gas', 0, limits.tracker),
      speed: whole(speed, 'Speed', 0, limits.tracker),
      points: whole(points, 'The points'),
      penalties: whole(penalties, 'The penalty points'),
      cell: car ? catalogue.checkedIndex(car) : NONE,
      from: car?.from ? sides.indexOf(car.from) : NONE,
      finish: finish === null ? NONE : catalogue.checkedIndex({ row: catalogue.course.rows - 1, column: finish }),
      arrived: whole(arrived, 'The order of arrival', 0, table.players.length),
      idle: !!idle,
      slide: whole(table.flick?.slides[player] ?? 0, 'A slide', -2, 23),
    }),
  );
  const hands = table.players.map((racer, player) =>
    handOf(racer, 'secrets' in table || table.viewer === player + 1, catalogue),
  );
  core.setHands(HeldTile, at + rules.handsAt, hands, 'tiles in hand');
  const planned = table.players.map((racer) => {
    checkRoom(racer.planned.length, settings.planning_area, 'tiles in a planning area');
    return racer.planned.map((id) => ({ card: catalogue.tiles.index(id), open: 1 }));
  });
  core.setHands(HeldTile, at + rules.plannedAt, planned, 'planned tiles');
}

/** Covered tiles come before those that cover them. */
function laidOf({ laid, sites }: Written, catalogue: Catalogue): Struct<typeof Laid>[] {
  const entry = (row: number, column: number, tile: string, turn = 0) => ({
    cell: catalogue.checkedIndex({ row, column }),
    tile: catalogue.tiles.index(tile),
    turn: whole(turn, 'A turn', 0, 3),
  });
  return [
    ...laid.flatMap(([row, column, tile, turn, ...under]) => [
      ...under.reverse().map((covered) => entry(row, column, covered)),
      entry(row, column, tile, turn),
    ]),
    ...sites.flatMap(({ tile, built }) => built.map(([row, column]) => entry(row, column, tile))),
  ];
}

/** Any of them can end up in one pile, so all must fit there: those held, on their way, in the supply or yet to be dealt. */
function tilesAbout({ players, round, offer, decision, supply, market = [] }: Written, { ruleset }: Catalogue): number {
  const held = players.reduce((sum, { hand, planned }) => sum + hand.length + planned.length, market.length);
  const drawn = players.flatMap(({ drawn = [] }) => drawn).filter(({ deck }) => deck === 'tiles').length;
  const dealt = ruleset.settings.finish_tile === 'dealt' ? players.length : 0;
  const toCome = round ? 0 : players.filter(({ car }) => !car).length + 1 + dealt;
  return held + drawn + Number(!!offer || decision === 'template') + supply + toCome;
}

export function write(at: Address, table: Written, lookup: Lookup): void {
  const { core, rules, catalogue } = lookup;
  const { tiles } = catalogue;
  const { flick, atHand, offer, sites } = table;
  checkDecision(table);
  checkTable(table, catalogue);

  const laid = laidOf(table, catalogue);
  const deck =
    'secrets' in table
      ? table.secrets.deck.map(tiles.index).reverse()
      : Array<number>(whole(table.deck, 'The size of the deck', 0, limits.cards)).fill(UNKNOWN);
  const supply = whole(table.supply, 'The supply', 0, rules.station === NONE ? 0 : limits.cards);
  checkRoom(laid.length + deck.length + table.discards.length + tilesAbout(table, catalogue), rules.mostTiles, 'tiles');
  checkRoom(sites.length, rules.mostSites, 'monuments');

  writePlayers(at, table, lookup);
  core.setList(at + rules.deckAt, deck, 'tiles');
  core.setList(at + rules.discardsAt, table.discards.map(tiles.index), 'tiles');
  core.setList(at + rules.marketAt, table.market?.map(tiles.index) ?? [], 'tiles in the market');
  core.setList(at + rules.passingAt, table.passing?.map((cell) => catalogue.checkedIndex(cell)) ?? [], 'cells passed');
  core.setInts(
    at + rules.laidAt,
    laid.flatMap((entry) => Laid.map((field) => entry[field])),
  );
  sites.forEach((site, i) =>
    Object.assign(core.struct(Site, at + rules.sitesAt, i), {
      tile: tiles.index(site.tile),
      corner: catalogue.index(site),
      rows: site.rows,
      columns: site.columns,
    }),
  );
  Object.assign(core.struct(Race, at), {
    placed: whole(table.placed, 'The number of tiles placed'),
    amount: whole(table.amount, 'The amount'),
    supply,
    retired: whole(table.retired, 'The number of Starts that have left'),
    laidCount: laid.length,
    siteCount: sites.length,
    ...(atHand && { atHand: tiles.index(atHand.tile), atCell: catalogue.checkedIndex(atHand) }),
    ...(offer && { onOffer: tiles.index(offer.tile) }),
    ...(flick && {
      attempt: whole(flick.attempt, 'The attempt', 1, 5),
      contenders: maskOf(flick.players.map((player) => whole(player, 'A player', 1, table.players.length))),
      flicked: maskOf(flick.players.filter((player) => flick.slides[player - 1] !== null)),
    }),
  });
}
