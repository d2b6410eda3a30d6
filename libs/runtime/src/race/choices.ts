/* A legal action with all that a table shows of it. The figures are the core's. */
import { End, Kind, Leg, Tile, Tracker } from '@roadbook/core/race';
import { sides } from '@roadbook/ruleset';
import { unpack, type Code } from '../codes';
import { NONE, type Address } from '../core';
import { FROM_PLAN, costOf, textOf } from './actions';
import { footprintOf, type Legend } from './catalogue';
import type { Drive, Footprint, Placement, RaceChoice, Step } from './types';

function templatesOf(
  { medium: tile, large: cell }: Code,
  game: Address,
  { core, call, catalogue }: Legend,
): Footprint[] {
  const words = core.scratch(call.templatesFor(game, tile, cell), 2);
  return Array.from({ length: words.length / 2 }, (_, at) => {
    const { small, medium } = unpack(words[2 * at], 0);
    return footprintOf(catalogue.cell(medium), small);
  });
}

function placementOf(code: Code, game: Address, legend: Legend): Placement {
  const { core, call, rules, catalogue } = legend;
  const { small, medium: tile, large: cell } = code;
  const turn = small % FROM_PLAN;
  // The turns that lay it in a new way are the first one, two or four, a bit each.
  const period = Math.log2(core.struct(Tile, rules.tiles, tile).turns + 1);
  const origin = call.measuredFrom(game, tile, cell);
  return {
    type: 'place',
    tile: catalogue.tiles.name(tile),
    planned: small >= FROM_PLAN,
    ...catalogue.cell(cell),
    turn,
    turns: [0, 1, 2, 3].filter((other) => other % period === turn),
    score: call.scoreFor(game, tile, cell),
    penalty: call.penaltyFor(game, tile, cell),
    measuredFrom: origin === NONE ? null : catalogue.cell(origin),
    templates: origin === NONE ? [] : templatesOf(code, game, legend),
  };
}

function driveOf({ small, medium: stop, large }: Code, game: Address, { core, call, catalogue }: Legend): Drive {
  const legs = call.allLegs();
  const route: Step[] = [];
  for (let index = call.lastLeg(game, small, stop, large); index;) {
    const { cell, from, reversed, passing, previous } = core.struct(Leg, legs, index);
    const { row, column } = catalogue.cell(cell);
    route.push({ row, column, from: sides[from], reversed: !!reversed, passing: !!passing });
    index = previous;
  }
  return {
    type: 'drive',
    ...catalogue.cell(stop),
    from: sides[small],
    ...costOf(large),
    route: route.reverse(),
    fills: !!call.fills(game, stop),
    finishes: !!call.isFinish(game, stop),
  };
}

export function choiceOf(code: Code, game: Address, legend: Legend): RaceChoice {
  const { call, catalogue } = legend;
  const { small, medium } = code;
  const text = textOf(code, catalogue);
  const type = Kind[code.kind];
  switch (type) {
    case 'flick':
      return { text, type, strength: medium };
    case 'start':
      return { text, type, end: End[small], ...catalogue.cell(call.cellAtEnd(game, small)) };
    case 'draw':
      return { text, type, count: medium };
    case 'pitStop':
    case 'pay':
      return { text, type, gas: small, speed: medium };
    case 'lift':
      return { text, type, tile: catalogue.tiles.name(call.tileOn(game, medium)), ...catalogue.cell(medium) };
    case 'place':
      return { text, ...placementOf(code, game, legend) };
    case 'template':
      return { text, type, ...footprintOf(catalogue.cell(medium), small) };
    case 'score':
    case 'fill':
      return { text, type, tracker: Tracker[small] };
    case 'plan':
      return { text, type, tile: catalogue.tiles.name(medium) };
    case 'discard':
      return { text, type, tile: catalogue.tiles.name(medium), planned: small === FROM_PLAN };
    case 'drive':
      return { text, ...driveOf(code, game, legend) };
    default:
      return { text, type };
  }
}
