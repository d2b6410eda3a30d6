import { drawText, wrap, type Child } from '@roadbook/art';
import { cardSize, deckLook, drawBadge, drawChip } from '@roadbook/art/mechanics';
import type { Action } from '@roadbook/ruleset';
import { cardScale, chunks, tileSide, times, type Piece } from '../kit';
import { cell, headingHeight, markAt, panel, panelWidth, type Heading, type Printing } from './printing';

/** One line of a panel, drawn with its baseline at `y`. */
type Line = (y: number) => Child;

const [size, leading] = [3.1, 4.3];
const mostTicks = 20;

/** As many panels as the lines take. */
const listed = (heading: Heading, lines: Line[], step = leading): Piece[] =>
  chunks(lines, Math.floor(230 / step)).map((some) =>
    panel(
      heading,
      headingHeight + 3.5 + some.length * step,
      some.map((line, i) => line(headingHeight + 0.8 + (i + 1) * step)),
    ),
  );

const paragraph = (text: string, bold = false): Line[] =>
  wrap(text, panelWidth - 5, { size, bold }).map((line) => (y) => drawText(line, { x: 2.5, y, size, bold }));

/** An action that is limited for the game has a box to tick for each use. */
const ticks = ({ per, times: uses }: Action): Line[] =>
  per === 'game' && uses <= mostTicks ? [(y) => times(uses, (i) => cell(2.5 + i * 4.4, y - 2.8, 3.4, 3.4))] : [];

/** What a player may do beyond the usual, and what they may not. A card's own actions stand on the card. */
export function playerAids({ ruleset, rules, words, players }: Printing): Piece[] {
  const { actions = [], prohibitions = [] } = ruleset;
  const lines = [
    ...actions.flatMap((action) => [
      ...paragraph(rules.name(action.name), true),
      ...paragraph(rules.action(action)),
      ...ticks(action),
    ]),
    ...prohibitions.flatMap((rule) => [
      ...paragraph(rules.name(rule.name), true),
      ...paragraph(rules.prohibition(rule)),
    ]),
  ];
  return players.flatMap((player) => listed({ title: words.playerAid, player }, lines));
}

/** What the badges and chips on map, tiles and cards stand for. */
export function key({ ruleset, rules, words }: Printing): Piece[] {
  const { kinds = [], counters = [] } = ruleset;
  const entries = [
    ...kinds.map(({ name }) => ({ name, mark: drawBadge(ruleset, name) })),
    ...counters.map(({ name }) => ({ name, mark: drawChip(ruleset, name) })),
  ];
  const lines = chunks(entries, 2).map(
    (pair): Line =>
      (y) =>
        pair.map(({ name, mark }, i) => [
          markAt(6 + i * 46, y - 2.4, 0.38, mark),
          drawText(rules.name(name), { x: 11 + i * 46, y: y - 1.1, size: 3.6, width: 35 }),
        ]),
  );
  return listed({ title: words.key }, lines, 7.5);
}

/** A label as wide as a card or tile for each place of a row, with one for its pile and one for its discards. */
export function rowLabels({ ruleset, rules, words }: Printing): Piece[] {
  // A pale edge shows where to cut between two of them.
  const label = (heading: Heading & { width: number }) =>
    panel(heading, headingHeight, cell(0.3, 0.3, heading.width - 0.6, headingHeight - 0.6));
  const decks = (ruleset.decks ?? []).flatMap(({ name, shows = 0 }) => {
    const mark = markAt(0, 0, 0.65, deckLook(ruleset, name).emblem('#ffffff'));
    const places = [words.pile, ...times(shows, (i) => words.faceUp(i + 1)), words.discards];
    return places.map((place) =>
      label({ title: `${rules.name(name)}: ${place}`, mark, width: cardSize.width * cardScale }),
    );
  });
  const market = ruleset.engine === 'race' ? (ruleset.market ?? 0) : 0;
  return [...decks, ...times(market, (i) => label({ title: words.market(i + 1), width: tileSide }))];
}
