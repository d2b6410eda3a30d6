/* An action's text, both ways. Records store these texts, so they never change. */
import { End, FROM_PLAN, Kind, Tracker } from '@roadbook/core/race';
import type { SharedKind } from '@roadbook/core/shared';
import { sides, type Side } from '@roadbook/ruleset';
import type { Code } from '../codes';
import { footprintOf, type Catalogue } from './catalogue';

export type Type = Exclude<(typeof Kind)[number], (typeof SharedKind)[number]>;

export const costOf = (packed: number) => ({ gas: packed & 0xff, speed: packed >> 8 });

export function textOf({ kind, detail, item, extra }: Code, catalogue: Catalogue): string {
  const at = (index: number, up = 0, right = 0) => {
    const { row, column } = catalogue.cell(index);
    return `${row + up},${column + right}`;
  };
  const tile = () => catalogue.tiles.name(item);
  const type = Kind[kind] as Type;
  switch (type) {
    case 'flick':
    case 'draw':
      return `${type} ${item}`;
    case 'start':
      return `start ${End[detail]}`;
    case 'station':
      return 'take station';
    case 'pitStop':
      return `pit stop ${detail} gas ${item} speed`;
    case 'lift':
      return `lift ${at(item)}`;
    case 'place': {
      const turn = detail % FROM_PLAN;
      return `place ${tile()} at ${at(extra)}${turn ? ` turned ${turn * 90}` : ''}${detail < FROM_PLAN ? '' : ' from plan'}`;
    }
    case 'template': {
      const { rows, columns } = footprintOf(catalogue.cell(item), detail);
      return `template ${at(item)} to ${at(item, rows - 1, columns - 1)}`;
    }
    case 'score':
      return `add to ${Tracker[detail]}`;
    case 'pay':
      return `pay ${detail} gas ${item} speed`;
    case 'plan':
      return `plan ${tile()}`;
    case 'discard':
      return `discard ${tile()} from ${detail ? 'plan' : 'hand'}`;
    case 'drive': {
      const { gas, speed } = costOf(extra);
      return `drive to ${at(item)} from ${sides[detail]} for ${gas} gas ${speed} speed`;
    }
    case 'fill':
      return `fill ${Tracker[detail]}`;
    case 'move':
      return `move to ${at(item)} from ${sides[detail]}`;
    case 'take':
    case 'pass':
    case 'done':
    case 'stay':
      return type;
  }
}

/** A form's `detail`, `item` and `extra`, from the parts of its text. */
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
  move: [
    /^move to (\d+),(\d+) from ([NESW])$/,
    ([row, column, from], catalogue) => [sides.indexOf(from as Side), cellOf(catalogue, row, column)],
  ],
  stay: [/^stay$/, nothing],
  fill: [/^fill (gas|speed)$/, tracker],
};

export function codeOf(text: string, catalogue: Catalogue): Code | undefined {
  for (const [type, [form, read]] of Object.entries(forms)) {
    const parts = form.exec(text)?.slice(1);
    if (!parts) continue;
    const [detail, item, extra = 0] = read(parts, catalogue);
    return item === undefined ? undefined : { kind: Kind.indexOf(type as Type), detail, item, extra };
  }
}
