import {
  at,
  drawEmblem,
  toSvg,
  drawParagraph,
  drawText,
  el,
  livery,
  palette,
  type Child,
  type Size,
  type SvgNode,
} from '@roadbook/art';
import {
  cardSize,
  chartOf,
  drawBack,
  drawBoard,
  drawContract,
  drawEvent,
  drawTrailer,
  lookOf,
  type Chart,
  type Look,
} from '@roadbook/art/haulage';
import { MapMarks, whereabouts, withMarks } from '@roadbook/art/mechanics';
import { InputError, type Card, type HaulageRuleset } from '@roadbook/ruleset';
import { printWords, type PrintWords } from '../words';
import { cardScale as scale, overlaid, pieceOf, times, type Kit, type KitOptions, type Piece } from '../kit';
import { tilingOf } from '../layout';
import { componentsOf } from '../mechanics/printing';
import { ledger } from '../ledger';

/** Nearly three metres by two. */
const mostSheets = 100;

type Face = Pick<Piece, 'face' | 'name' | 'key'>;

function deckOf<C extends Card>(deck: string, cards: C[], back: SvgNode, faceOf: (card: C) => Face): Piece[] {
  return cards.flatMap((card) => {
    const piece = { ...pieceOf(cardSize, scale), ...faceOf(card), back, deck };
    return times(card.count, () => piece);
  });
}

/** Paper cannot light up a route, so each has a small map. Where nobody bids, it takes the place of the prices. */
function contractCards(ruleset: HaulageRuleset, chart: Chart, look: Look): Piece[] {
  const { auctions } = ruleset.settings;
  const box = auctions ? { x: 85, y: 29, width: 36, height: 36 } : { x: 6, y: 106, width: 114, height: 64 };
  const mapOf = whereabouts(chart, box);
  return deckOf('contracts', ruleset.contracts, drawBack('contracts', look), (card) => {
    const drawn = auctions ? drawContract(card, look, { width: 62 }) : drawContract({ ...card, bids: [] }, look);
    const face = withMarks(drawn, ruleset, card);
    // A new road elsewhere is no reason to print the card again.
    return { face: overlaid(face, mapOf(card)), key: toSvg(face), name: look.contract(card) };
  });
}

/** Where the sheets of a map meet, in the map's units. */
function seamsOf({ width, height }: Size, paper: Size, words: PrintWords) {
  const { columns, rows } = tilingOf({ width: width * scale, height: height * scale }, paper);
  if (columns * rows > mostSheets) throw new InputError(words.vastBoard(columns * rows, mostSheets));
  return [
    ...times(columns - 1, (i) => ({ x: ((i + 1) * width) / columns - 2, y: 0, width: 4, height })),
    ...times(rows - 1, (i) => ({ x: 0, y: ((i + 1) * height) / rows - 2, width, height: 4 })),
  ];
}

function truckCard(player: number, capacity: number, { drawTruck }: Look, words: PrintWords): Piece {
  const { colour, ink } = livery(player);
  const ground = el('rect', { ...cardSize, rx: 7, fill: colour });
  const enlarged = (y: number, by: number, drawing: Child) =>
    el('g', { transform: `translate(63 ${y}) scale(${by})` }, drawing);
  const front = pieceOf(
    cardSize,
    scale,
    ground,
    el('rect', { x: 7, y: 24, width: 112, height: 145, rx: 4, fill: palette.card }),
    drawText(words.player(player), { x: 63, y: 16.5, size: 11, bold: true, fill: ink, 'text-anchor': 'middle' }),
    enlarged(68, 3, drawTruck(player)),
    drawText(words.carries(capacity), {
      x: 63,
      y: 124,
      size: 16,
      width: 100,
      bold: true,
      fill: palette.ink,
      'text-anchor': 'middle',
    }),
    drawParagraph(words.loadHere, { x: 14, y: 132, width: 98, height: 30, size: 7.5, fill: palette.faint }),
  );
  return {
    ...front,
    name: words.player(player),
    back: pieceOf(cardSize, scale, ground, enlarged(88, 6, drawEmblem(player, ink))).face,
  };
}

const counter = (drawing: Child) => pieceOf({ width: 36, height: 32 }, 0.42, at({ x: 18, y: 16 }, drawing));

export async function haulageKit(ruleset: HaulageRuleset, { language, paper }: KitOptions): Promise<Kit> {
  const { title, settings, board, events, trailers } = ruleset;
  const [look, print] = await Promise.all([lookOf(ruleset, language), printWords.in(language, ruleset)]);
  const { drawJam, drawRoadWorks, drawTruck } = look;
  const chart = await chartOf(board, { look, seams: paper && ((sheet) => seamsOf(sheet, paper, print)) });
  const players = times(settings.players.max, (i) => i + 1);
  const components = componentsOf(ruleset);
  const counters = [
    ...players.map((player) => drawTruck(player)),
    ...(settings.road_works || components.has('roadWorks') ? [drawRoadWorks()] : []),
    ...(components.has('jam') ? players.flatMap((player) => times(2, () => drawJam(player))) : []),
  ];
  const map = {
    width: chart.width * scale,
    height: chart.height * scale,
    face: overlaid(drawBoard(chart, { title }), new MapMarks(chart, ruleset).badges),
    mayGrow: true,
    key: JSON.stringify([board, chart.labels.map(({ text }) => text), ruleset.look?.theme]),
  };
  const others = [
    ...deckOf('events', events, drawBack('events', look), (card) => ({
      face: withMarks(drawEvent(card, look), ruleset, card),
      name: `${look.name(card.title)}. ${look.event(card)}`,
    })),
    ...deckOf('trailers', trailers, drawBack('trailers', look), (card) => ({
      face: withMarks(drawTrailer(card, look), ruleset, card),
      name: look.trailer(card),
    })),
    ...players.map((player) => truckCard(player, settings.truck_capacity, look, print)),
  ];
  const opening = look.money(settings.starting_money);
  return {
    needs: [print.dice(settings.dice, settings.die_sides), print.pencil],
    parts: [
      { name: 'contracts', layout: 'cards', groups: [contractCards(ruleset, chart, look)] },
      { name: 'otherCards', layout: 'cards', groups: [others] },
      { name: 'board', layout: 'spread', groups: [[map]] },
      { name: 'ledger', layout: 'spread', groups: [[ledger(print.parts.ledger, players, opening, print)]] },
      { name: 'counters', layout: 'loose', groups: [counters.map(counter)] },
    ],
  };
}
