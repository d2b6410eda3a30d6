import { drawEmblem, drawText, el, wrap } from '@roadbook/art';
import { drawChip } from '@roadbook/art/mechanics';
import type { Counter } from '@roadbook/ruleset';
import { chunks, times, type Piece } from '../kit';
import { colours } from '../prose';
import { chips, marker } from './markers';
import {
  cardCount,
  placeCount,
  cell,
  headingHeight,
  markAt,
  panel,
  panelWidth,
  placesOf,
  type Heading,
  type Printing,
} from './printing';

const [columns, side] = [10, 9];
/** A longer range is written down, not tracked. */
const longestTrack = 50;
const shaded = '#f1ead8';
const frame = { fill: 'none', stroke: colours.ink, 'stroke-width': 0.5 };

/** Boxes in rows of ten, of which the one at `start` is framed. */
function boxes(heading: Heading, texts: string[], start: number, help: string): Piece {
  const bottom = headingHeight + 2 + Math.ceil(texts.length / columns) * side;
  const lines = wrap(help, panelWidth - 4, { size: 2.6 });
  return panel(
    heading,
    bottom + 3 + lines.length * 3.2,
    texts.map((text, i) => {
      const [x, y] = [2 + (i % columns) * side, headingHeight + 2 + Math.floor(i / columns) * side];
      return [
        cell(x, y, side, side),
        i === start && el('rect', { x: x + 0.4, y: y + 0.4, width: side - 0.8, height: side - 0.8, ...frame }),
        text && drawText(text, { x: x + side / 2, y: y + 6, size: 4, width: side - 1, 'text-anchor': 'middle' }),
      ];
    }),
    lines.map((line, i) => drawText(line, { x: 2, y: bottom + 3.8 + i * 3.2, size: 2.6, fill: colours.faint })),
  );
}

const blanks = (first = '') => [first, ...times(39, () => '')];

/** One number: a track with a marker, or boxes to write in. */
function single(counter: Counter, { ruleset, rules, words }: Printing, player?: number): Piece[] {
  const { name, min, max, starts, resets } = counter;
  const heading = { title: rules.name(name), mark: drawChip(ruleset, name), player };
  const help = (text: string) => (resets ? `${text} ${words.resets[resets]}` : text);
  if (max - min >= longestTrack) return [boxes(heading, blanks(rules.number(starts)), 0, help(words.padHelp))];
  const numbers = times(max - min + 1, (i) => rules.number(min + i));
  return [boxes(heading, numbers, starts - min, help(words.trackHelp)), marker(drawChip(ruleset, name, player))];
}

/** A line for each place or card, to write numbers on. Where they are not known beforehand, the names are left blank. */
function sheets(counter: Counter, { ruleset, rules, words, players }: Printing): Piece[] {
  const [width, nameWidth, rowHeight, top] = [2 * panelWidth, 42, 7, headingHeight + 7];
  const known = counter.for === 'card' ? [] : placesOf(ruleset).map((place) => rules.place(place));
  const owners = counter.for === 'playerAndPlace' ? players : [0];
  const columnWidth = (width - nameWidth - 4) / owners.length;
  const unknown = counter.for === 'card' ? cardCount(ruleset, counter.deck) : placeCount(ruleset);
  return chunks(known.length ? known : times(Math.min(unknown, 96), () => ''), 32).map((names) =>
    panel(
      { title: rules.name(counter.name), mark: drawChip(ruleset, counter.name), width },
      top + names.length * rowHeight + 7,
      drawText(counter.for === 'card' ? words.card : words.place, { x: 3, y: top - 2, size: 3, fill: colours.faint }),
      owners.map(
        (player, i) =>
          player > 0 && markAt(2 + nameWidth + (i + 0.5) * columnWidth, top - 3.3, 0.4, drawEmblem(player)),
      ),
      names.map((name, row) => {
        const y = top + row * rowHeight;
        return [
          cell(2, y, nameWidth, rowHeight, shaded),
          name && drawText(name, { x: 3, y: y + 4.8, size: 3.4, width: nameWidth - 2 }),
          owners.map((_, i) => cell(2 + nameWidth + i * columnWidth, y, columnWidth, rowHeight)),
        ];
      }),
      drawText(rules.counter(counter), {
        x: 2,
        y: top + names.length * rowHeight + 4.4,
        size: 2.8,
        width: width - 4,
        fill: colours.faint,
      }),
    ),
  );
}

export function trackers(printing: Printing): Piece[] {
  return (printing.ruleset.counters ?? []).flatMap((counter) => {
    switch (counter.for) {
      case 'player':
        return printing.players.flatMap((player) => single(counter, printing, player));
      case 'table':
        return single(counter, printing);
      case 'playerAndPlace':
        return sheets(counter, printing);
      case 'place':
      case 'card': {
        // A pile of chips cannot be less than nothing, and nobody wants to set one out on every place.
        const some = counter.min || counter.starts ? [] : chips(counter, printing);
        return some.length ? some : sheets(counter, printing);
      }
    }
  });
}

/** Only for a game that is short, or whose rules ask which round it is. */
export function roundTracker({ ruleset, words }: Printing): Piece[] {
  const { round_limit } = ruleset.settings;
  // Rules stand in many places, and the value `round` is the only item of a list or amount with that text.
  const counts = round_limit <= longestTrack || /([[,]|"amount":)"round"[,\]}]/.test(JSON.stringify(ruleset));
  const rounds = times(Math.min(round_limit, longestTrack), (i) => `${i + 1}`);
  return counts ? [boxes({ title: words.round }, rounds, 0, words.roundHelp)] : [];
}

export const answerSlips = ({ players, words }: Printing): Piece[] =>
  players.map((player) => boxes({ title: words.secretAnswers, player }, blanks(), -1, words.slipHelp));
