import { Trigger } from '../../generated/primitives/race';
import { MAX_PLAYERS } from '../../generated/primitives/shared';
import { List, NONE } from '../kernel/memory';
import { setUpDecks } from '../script/decks';
import { Cell } from './cell';
import { Side, TileKind } from './codes';
import { dealsFinish } from './drawing';
import { prepareTile } from './fitting';
import { beginFlick } from './flick';
import { sortHand } from './hands';
import { Laid, RaceRules } from './rules';
import { showSite } from './sites';
import { HeldTile, Race, Racer, Site } from './state';
import { clearTable, lay, park, showTile } from './table';
import { proceed } from './turn';

function layOutGrid(rules: RaceRules): void {
  rules.cellCount = (rules.rows + 2) * rules.width;
  rules.strides = rules.ints(4);
  rules.strides[Side.North] = rules.width;
  rules.strides[Side.East] = 1;
  rules.strides[Side.South] = -rules.width;
  rules.strides[Side.West] = -1;
  rules.newestLeg = rules.ints(4 * rules.cellCount);
  rules.distances = rules.ints(4 * rules.cellCount);
  rules.placeCount = rules.cellCount;
  rules.passingAt = rules.reserveList(rules.listensFor(Trigger.Pass) ? rules.cellCount : 0);
  rules.gridAt = rules.reserve(<i32>offsetof<Cell>() * rules.cellCount);
}

export function layOutRace(rules: RaceRules): void {
  rules.boardSize = rules.rows * rules.columns;
  rules.lastRound = rules.roundLimit;
  rules.speeds = rules.ints(4);
  rules.speeds[1] = rules.gravelCost;
  rules.speeds[2] = rules.pavedCost;
  rules.speeds[3] = rules.highwayCost;
  // The stations, the extra Start, and what lies there from the start.
  let tiles = rules.mostPlayers + rules.extraStations + 1 + rules.presetCount;
  for (let kind = 0; kind < rules.tileKinds; kind++) {
    const tile = rules.tiles[kind];
    prepareTile(rules, tile);
    tiles += tile.count * rules.mostPlayers;
    if (tile.kind == TileKind.Monument) rules.mostSites += tile.count * rules.mostPlayers;
  }
  rules.mostTiles = tiles;
  rules.racersAt = rules.reserve(<i32>offsetof<Racer>() * MAX_PLAYERS);
  rules.handsAt = rules.reserveHands<HeldTile>(tiles);
  rules.plannedAt = rules.reserveHands<HeldTile>(rules.mostPlayers * rules.planningArea);
  rules.deckAt = rules.reserveList(tiles);
  rules.discardsAt = rules.reserveList(tiles);
  rules.marketAt = rules.reserveList(rules.marketSize);
  rules.laidAt = rules.reserve(<i32>offsetof<Laid>() * tiles);
  rules.sitesAt = rules.reserve(<i32>offsetof<Site>() * rules.mostSites);
  rules.unseen = rules.ints(rules.tileKinds);
  layOutGrid(rules);

  const empty = changetype<Race>(rules.empty);
  empty.atHand = empty.atCell = empty.onOffer = NONE;
  for (let player = 0; player < MAX_PLAYERS; player++) {
    const racer = empty.player(player);
    racer.cell = racer.from = racer.finish = NONE;
  }
  clearTable(empty);
}

/** Every tile that is shuffled into the deck: the sets without the Starts, and without the Finishes if those are dealt. */
function gatherTiles(game: Race, tiles: List): void {
  tiles.length = 0;
  for (let kind = 0; kind < game.rules.tileKinds; kind++) {
    const keptOut = kind == game.rules.startFinish ? 1 + i32(dealsFinish(game)) : 0;
    for (let i = (game.tile(kind).count - keptOut) * game.players; i > 0; i--) tiles.push(kind);
  }
}

export function setUpRace(game: Race): void {
  gatherTiles(game, game.deck);
  game.chance.shuffle(game.deck);
  setUpDecks(game);
  for (let i = 0; i < game.rules.presetCount; i++) {
    const preset = game.rules.presets[i];
    lay(game, preset.tile, preset.cell, preset.turn);
  }
  game.supply = game.rules.station == NONE ? 0 : game.players + game.rules.extraStations;
  beginFlick(game, (1 << game.players) - 1);
  proceed(game);
}

/** The grid follows from the sites, the tiles laid and the cars. */
export function recountRace(game: Race): void {
  for (let i = 0; i < game.siteCount; i++) showSite(game, game.sites[i]);
  for (let i = 0; i < game.laidCount; i++) showTile(game, game.laid[i].tile, game.laid[i].cell, game.laid[i].turn);
  for (let player = 0; player < game.players; player++) {
    if (game.player(player).cell != NONE) park(game, game.player(player));
    sortHand(game.hands, player);
    sortHand(game.planned, player);
  }
}
