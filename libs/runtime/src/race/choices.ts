/* A legal action with all that a table shows of it. The figures are the core's. */
import { End, FROM_PLAN, Kind, Leg, Tile, Tracker } from '@roadbook/core/race';
import { sides } from '@roadbook/ruleset';
import { pack, unpack, type Code } from '../codes';
import { NONE, type Address } from '../core';
import { costOf, textOf, type Type } from './actions';
import { footprintOf, type Lookup } from './catalogue';
import type { Drive, Footprint, Placement, RaceChoice, Step } from './types';

function templatesOf({ item: tile, extra: cell }: Code, game: Address, { core, call, catalogue }: Lookup): Footprint[] {
  const words = core.scratch(call.templatesFor(game, tile, cell), 2);
  return Array.from({ length: words.length / 2 }, (_, at) => {
    const { detail, item } = unpack(words[2 * at], 0);
    return footprintOf(catalogue.cell(item), detail);
  });
}

function placementOf(code: Code, game: Address, lookup: Lookup): Placement {
  const { core, call, rules, catalogue } = lookup;
  const { detail, item: tile, extra: cell } = code;
  const turn = detail % FROM_PLAN;
  // The turns that lay it in a new way are the first one, two or four, a bit each.
  const period = Math.log2(core.struct(Tile, rules.tiles, tile).turns + 1);
  const origin = call.measuredFrom(game, tile, cell);
  return {
    type: 'place',
    tile: catalogue.tiles.name(tile),
    planned: detail >= FROM_PLAN,
    ...catalogue.cell(cell),
    turn,
    turns: [0, 1, 2, 3].filter((other) => other % period === turn),
    score: call.scoreFor(game, tile, cell),
    penalty: call.penaltyFor(game, tile, cell),
    measuredFrom: origin === NONE ? null : catalogue.cell(origin),
    templates: origin === NONE ? [] : templatesOf(code, game, lookup),
  };
}

function routeOf(code: Code, game: Address, { core, call, catalogue }: Lookup): Step[] {
  const legs = call.allLegs();
  const route: Step[] = [];
  for (let index = call.lastLeg(game, ...pack(code)); index;) {
    const { cell, from, reversed, passing, previous } = core.struct(Leg, legs, index);
    const { row, column } = catalogue.cell(cell);
    route.push({ row, column, from: sides[from], reversed: !!reversed, passing: !!passing });
    index = previous;
  }
  return route.reverse();
}

function driveOf(code: Code, game: Address, lookup: Lookup): Drive {
  const { call, catalogue } = lookup;
  const { detail, item: stop, extra } = code;
  return {
    type: 'drive',
    ...catalogue.cell(stop),
    from: sides[detail],
    ...costOf(extra),
    route: routeOf(code, game, lookup),
    fills: !!call.fills(game, stop),
    finishes: !!call.isFinish(game, stop),
  };
}

export function choiceOf(code: Code, game: Address, lookup: Lookup): RaceChoice {
  const { call, catalogue } = lookup;
  const { detail, item } = code;
  const text = textOf(code, catalogue);
  const type = Kind[code.kind] as Type;
  switch (type) {
    case 'flick':
      return { text, type, strength: item };
    case 'start':
      return { text, type, end: End[detail], ...catalogue.cell(call.cellAtEnd(game, detail)) };
    case 'draw':
      return { text, type, count: item };
    case 'pitStop':
    case 'pay':
      return { text, type, gas: detail, speed: item };
    case 'lift':
      return { text, type, tile: catalogue.tiles.name(call.tileOn(game, item)), ...catalogue.cell(item) };
    case 'place':
      return { text, ...placementOf(code, game, lookup) };
    case 'template':
      return { text, type, ...footprintOf(catalogue.cell(item), detail) };
    case 'score':
    case 'fill':
      return { text, type, tracker: Tracker[detail] };
    case 'plan':
      return { text, type, tile: catalogue.tiles.name(item) };
    case 'discard':
      return { text, type, tile: catalogue.tiles.name(item), planned: detail === FROM_PLAN };
    case 'drive':
      return { text, ...driveOf(code, game, lookup) };
    case 'move':
      return { text, type, ...catalogue.cell(item), from: sides[detail], route: routeOf(code, game, lookup) };
    case 'station':
    case 'take':
    case 'pass':
    case 'done':
    case 'stay':
      return { text, type };
  }
}
