import { at, drawEmblem, drawParagraph, drawText, el, livery, palette, type Child, type SvgNode } from '@roadbook/art';
import {
  cardSize,
  chartOf,
  drawBack,
  drawBoard,
  drawContract,
  drawEvent,
  drawJam,
  drawRoadWorks,
  drawTrailer,
  drawTruck,
} from '@roadbook/art/haulage';
import { MapMarks, withMarks } from '@roadbook/art/mechanics';
import type { Card, HaulageRuleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { printWords, type PrintWords } from '../words';
import { ruleWords } from '@roadbook/words/rules';
import { cardScale as scale, pieceOf, times, type Kit, type Piece } from '../kit';
import { componentsOf } from '../mechanics/printing';
import { ledger } from './ledger';

function deck<C extends Card>(
  ruleset: HaulageRuleset,
  cards: C[],
  back: SvgNode,
  draw: (card: C) => SvgNode,
  nameOf: (card: C) => string,
): Piece[] {
  return cards.flatMap((card) => {
    const piece = { ...pieceOf(cardSize, scale), face: withMarks(draw(card), ruleset, card), back, name: nameOf(card) };
    return times(card.count, () => piece);
  });
}

function truckCard(player: number, capacity: number, words: PrintWords): Piece {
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
  return { ...front, back: pieceOf(cardSize, scale, ground, enlarged(88, 6, drawEmblem(player, ink))).face };
}

const counter = (drawing: Child) => pieceOf({ width: 36, height: 32 }, 0.42, at({ x: 18, y: 16 }, drawing));

export async function haulageKit(ruleset: HaulageRuleset, language: Language): Promise<Kit> {
  const { title, settings, board, contracts, events, trailers } = ruleset;
  const [words, print, chart] = await Promise.all([
    ruleWords(ruleset, language),
    printWords.in(language),
    chartOf(board),
  ]);
  const players = times(settings.players.max, (i) => i + 1);
  const components = componentsOf(ruleset);
  const counters = [
    ...players.map((player) => drawTruck(player)),
    ...(settings.road_works || components.has('roadWorks') ? [drawRoadWorks()] : []),
    ...(components.has('jam') ? players.flatMap((player) => times(2, () => drawJam(player))) : []),
  ];
  const sheet = drawBoard(chart, { title });
  const map = {
    width: chart.width * scale,
    height: chart.height * scale,
    face: el(sheet.tag, sheet.attributes, sheet.children, new MapMarks(chart, ruleset).badges),
    mayGrow: true,
    key: JSON.stringify(board),
  };
  const cards = {
    contracts: deck(
      ruleset,
      contracts,
      drawBack('contracts', words),
      (card) => drawContract(card, words),
      words.contract,
    ),
    events: deck(
      ruleset,
      events,
      drawBack('events', words),
      (card) => drawEvent(card, words),
      (card) => `${card.title}. ${words.event(card)}`,
    ),
    trailers: deck(ruleset, trailers, drawBack('trailers', words), (card) => drawTrailer(card, words), words.trailer),
    trucks: players.map((player) => truckCard(player, settings.truck_capacity, print)),
  };
  return {
    needs: [print.dice(settings.dice, settings.die_sides), print.pencil],
    parts: [
      { name: 'contracts', layout: 'cards', groups: [cards.contracts] },
      { name: 'otherCards', layout: 'cards', groups: [[...cards.events, ...cards.trailers, ...cards.trucks]] },
      { name: 'board', layout: 'spread', groups: [[map]] },
      { name: 'counters', layout: 'loose', groups: [counters.map(counter)] },
      { name: 'ledger', layout: 'spread', groups: [[ledger(players, words.money(settings.starting_money), print)]] },
    ],
  };
}
