/* An action's text, both ways. Records store these texts, so they never change. */
import { End, Kind, Tracker } from '@roadbook/core/race';
import { sides, type Side } from '@roadbook/ruleset';
import type { Code } from '../codes';
import { footprintOf, type Catalogue } from './catalogue';

type Type = (typeof Kind)[number];

/** Added to the turn of a tile that comes from the planning area, as in the core. */
export const FROM_PLAN = 4;

export const costOf = (packed: number) => ({ gas: packed & 0xff, speed: packed >> 8 });

export function textOf({ kind, small, medium, large }: Code, catalogue: Catalogue): string {
  const at = (index: number, up = 0, right = 0) => {
    const { row, column } = catalogue.cell(index);
    return `${row + up},${column + right}`;
  };
  const tile = () => catalogue.tiles.name(medium);
  const type = Kind[kind];
  switch (type) {
    case 'flick':
    case 'draw':
      return `${type} ${medium}`;
    case 'start':
      return `start ${End[small]}`;
    case 'station':
      return 'take station';
    case 'pitStop':
      return `pit stop ${small} gas ${medium} speed`;
    case 'lift':
      return `lift ${at(medium)}`;
    case 'place': {
      const turn = small % FROM_PLAN;
      return `place ${tile()} at ${at(large)}${turn ? ` turned ${turn * 90}` : ''}${small < FROM_PLAN ? '' : ' from plan'}`;
    }
    case 'template': {
      const { rows, columns } = footprintOf(catalogue.cell(medium), small);
      return `template ${at(medium)} to ${at(medium, rows - 1, columns - 1)}`;
    }
    case 'score':
      return `add to ${Tracker[small]}`;
    case 'pay':
      return `pay ${small} gas ${medium} speed`;
    case 'plan':
      return `plan ${tile()}`;
    case 'discard':
      return `discard ${tile()} from ${small ? 'plan' : 'hand'}`;
    case 'drive': {
      const { gas, speed } = costOf(large);
      return `drive to ${at(medium)} from ${sides[small]} for ${gas} gas ${speed} speed`;
    }
    case 'fill':
      return `fill ${Tracker[small]}`;
    default:
      return type;
  }
}

/** A form's `small`, `medium` and `large`, from the parts of its text. */
type Reader = (parts: string[], catalogue: Catalogue) => [number, number | undefined, number?];

const cellOf = (catalogue: Catalogue, row: string, column: string) => catalogue.index({ row: +row, column: +column });
const tracker: Reader = ([name]) => [Number(name === 'speed'), 0];
const split: Reader = ([gas, speed]) => [+gas, +speed];
const count: Reader = ([number]) => [0, +number];
const nothing: Reader = () => [0, 0];

// A tile's name can hold anything, so each form that has one ends in words of its own or has nothing after it.
const forms: Record<Type, [RegExp, Reader]> = {
  flick: [/^flick (\d+)$/, count],
  start: [/^start (left|right)$/, ([end]) => [Number(end === 'right'), 0]],
  draw: [/^draw (\d+)$/, count],
  station: [/^take station$/, nothing],
  pitStop: [/^pit stop (\d+) gas (\d+) speed$/, split],
  lift: [/^lift (\d+),(\d+)$/, ([row, column], catalogue) => [0, cellOf(catalogue, row, column)]],
  place: [
    /^place (.+) at (\d+),(\d+)(?: turned (90|180|270))?( from plan)?$/s,
    ([tile, row, column, degrees = '0', planned], catalogue) => [
      +degrees / 90 + (planned ? FROM_PLAN : 0),
      catalogue.tiles.find(tile),
      cellOf(catalogue, row, column),
    ],
  ],
  template: [
    /^template (\d+),(\d+) to (\d+),(\d+)$/,
    ([row, column, top, right], catalogue) => [
      (+top - +row + 1) | ((+right - +column + 1) << 4),
      cellOf(catalogue, row, column),
    ],
  ],
  score: [/^add to (gas|speed)$/, tracker],
  pay: [/^pay (\d+) gas (\d+) speed$/, split],
  plan: [/^plan (.+)$/s, ([tile], { tiles }) => [0, tiles.find(tile)]],
  discard: [
    /^discard (.+) from (hand|plan)$/s,
    ([tile, from], { tiles }) => [from === 'plan' ? FROM_PLAN : 0, tiles.find(tile)],
  ],
  take: [/^take$/, nothing],
  pass: [/^pass$/, nothing],
  done: [/^done$/, nothing],
  drive: [
    /^drive to (\d+),(\d+) from ([NESW]) for (\d+) gas (\d+) speed$/,
    ([row, column, from, gas, speed], catalogue) => [
      sides.indexOf(from as Side),
      cellOf(catalogue, row, column),
      +gas | (+speed << 8),
    ],
  ],
  stay: [/^stay$/, nothing],
  fill: [/^fill (gas|speed)$/, tracker],
};

export function codeOf(text: string, catalogue: Catalogue): Code | undefined {
  for (const [kind, type] of Kind.entries()) {
    const [form, read] = forms[type];
    const parts = form.exec(text)?.slice(1);
    if (!parts) continue;
    const [small, medium, large = 0] = read(parts, catalogue);
    return medium === undefined ? undefined : { kind, small, medium, large };
  }
}
