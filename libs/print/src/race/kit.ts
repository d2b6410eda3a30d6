import { at, drawEmblem, el, livery, type Child, type SvgNode } from '@roadbook/art';
import {
  cellPicture,
  cellSize,
  drawCar,
  drawDial,
  drawMeasure,
  drawSpacer,
  drawTemplate,
  drawTile,
  drawTileBack,
  tableBox,
  tablePicture,
} from '@roadbook/art/race';
import { drawPresetTiles, drawTileMarks } from '@roadbook/art/mechanics';
import { courseOf, hasMechanics, powersOf, type RaceRuleset, type Tile } from '@roadbook/ruleset';
import { printWords } from '../words';
import { raceWords, type RaceWords } from '@roadbook/words/race';
import { overlaid, pieceOf, tileSide, times, type Kit, type KitOptions, type Piece } from '../kit';
import { ledger } from '../ledger';

const scale = tileSide / cellSize;

const cells = (columns: number, rows: number, drawing: Child) =>
  pieceOf({ width: columns * cellSize, height: rows * cellSize }, scale, drawing);
const areaOf = ({ monument }: Tile) => (monument ? monument.rows * monument.columns : 1);

/** The titles by which rules know tiles. */
const namedIn = (ruleset: RaceRuleset) =>
  new Set(
    powersOf(ruleset).flatMap(({ rules = [], actions = [], prohibitions = [] }) =>
      [...rules, ...actions, ...prohibitions].flatMap(({ at = [] }) => at),
    ),
  );

function tileMaker(ruleset: RaceRuleset, words: RaceWords) {
  const named = namedIn(ruleset);
  const faces = new Map<string, SvgNode>();
  return (tile: Tile, back: SvgNode, { player = 0, copy = 0, preset = false } = {}): Piece => {
    // Across the sets, a monument's pieces run through all the slices of its picture.
    const piece = tile.monument && (Math.max(0, player - 1) * tile.count + copy) % areaOf(tile);
    const face = `${tile.id} ${piece} ${preset}`;
    const name = tile.kind === 'road' && (preset || named.has(tile.title)) ? words.title(tile) : undefined;
    if (!faces.has(face))
      faces.set(
        face,
        cellPicture([
          drawTile({ ...tile, title: words.title(tile) }, { piece }),
          drawTileMarks(ruleset, tile, { preset, name }),
        ]),
      );
    const key = JSON.stringify([player, tile.title, tile.value, tile.roads, tile.monument, tile.is, preset, name]);
    const deck = player ? `tiles-${player}` : 'supply';
    return { width: tileSide, height: tileSide, face: faces.get(face)!, back, name: words.title(tile), key, deck };
  };
}

function dashboard(player: number, { max_gas, max_speed }: RaceRuleset['settings'], words: RaceWords): Piece[] {
  const { colour, ink } = livery(player);
  const panel = pieceOf(
    { width: 222, height: 112 },
    0.42,
    el('rect', { width: 222, height: 112, fill: colour }),
    at({ x: 6, y: 6 }, drawDial({ kind: 'gas', max: max_gas, label: words.gas })),
    at({ x: 116, y: 6 }, drawDial({ kind: 'speed', max: max_speed, label: words.speed })),
    el('g', { transform: 'translate(111 98) scale(1.6)' }, drawEmblem(player, ink)),
  );
  const marker = pieceOf(
    { width: 16, height: 16 },
    0.5,
    el('rect', { width: 16, height: 16, fill: colour }),
    at({ x: 8, y: 8 }, drawEmblem(player, ink)),
  );
  return [panel, pieceOf({ width: 38, height: 68 }, scale, at({ x: 19, y: 34 }, drawCar(player))), marker, marker];
}

/** Enough for every piece in the game to lie on one. A monument of one piece is whole at once, and needs none. */
function templates(tile: Tile, players: number): Piece[] {
  if (areaOf(tile) === 1) return [];
  const { rows, columns } = tile.monument!;
  const template = cells(columns, rows, drawTemplate(tile));
  return times(Math.ceil((tile.count * players) / areaOf(tile)), () => template);
}

export async function raceKit(ruleset: RaceRuleset, { language }: KitOptions): Promise<Kit> {
  const [words, print] = await Promise.all([raceWords.in(language, ruleset), printWords.in(language)]);
  const { tiles, settings } = ruleset;
  const players = times(settings.players.max, (i) => i + 1);
  const tileOf = tileMaker(ruleset, words);
  const sets = players.map((player) => {
    const back = cellPicture(drawTileBack(player));
    return tiles.flatMap((tile) => times(tile.count, (copy) => tileOf(tile, back, { player, copy })));
  });
  const plain = cellPicture(drawTileBack());
  const spare = { station: players.length + settings.extra_stations, start_finish: 1, road: 0, monument: 0 };
  const supply = tiles.flatMap((tile) => times(spare[tile.kind], () => tileOf(tile, plain)));
  const presets = (ruleset.board.tiles ?? []).map(({ tile }) =>
    tileOf(
      tiles.find(({ id }) => id === tile)!,
      plain,
      { preset: true },
    ),
  );
  const spacer = cells(1, 1, drawSpacer());
  const aids = [
    cells(1, settings.look_ahead, drawMeasure(settings.look_ahead)),
    ...tiles.flatMap((tile) => templates({ ...tile, title: words.title(tile) }, players.length)),
    ...players.map(() => spacer),
  ];
  const { width, height } = tableBox(courseOf(ruleset));
  const empty = tablePicture(ruleset, undefined, { finish: words.finish });
  const table = {
    width: width * scale,
    height: height * scale,
    // Rules may turn or lift a tile that lies there from the start, so the table only shows where it goes.
    face: overlaid(empty, el('g', { opacity: 0.45 }, drawPresetTiles(ruleset))),
  };
  // The first car home needs no points, but a rule may end the game.
  const countsPoints = settings.winner === 'best_score' || hasMechanics(ruleset);
  const points = countsPoints ? [ledger(print.parts.points, players, '0', print)] : [];
  return {
    needs: [print.dice(2, 4), ...points.map(() => print.pencil)],
    parts: [
      { name: 'sets', layout: 'cards', groups: sets },
      { name: 'supply', layout: 'cards', groups: [[...supply, ...presets]] },
      {
        name: 'dashboards',
        layout: 'loose',
        groups: [players.flatMap((player) => dashboard(player, settings, words))],
      },
      { name: 'aids', layout: 'loose', groups: [aids] },
      { name: 'points', layout: 'spread', groups: [points] },
      { name: 'table', layout: 'spread', groups: [[table]] },
    ],
  };
}
