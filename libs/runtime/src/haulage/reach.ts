import { limits } from '@roadbook/ruleset';
import { whole } from '../codes';
import type { Address } from '../core';
import type { Rulebook } from '../rulebook';
import { driveOf } from './actions';
import { catalogueOf, type Catalogue } from './catalogue';
import type { Reach } from './types';

export interface ReachQuery {
  from: string;
  /** The die's value. */
  steps: number;
  /** Spaces with a marker, and spaces with no room. */
  blocked?: readonly string[];
  full?: readonly string[];
}

interface HaulageExports {
  obstruct(game: Address, space: number, blocked: number): void;
  reachFrom(game: Address, origin: number, die: number): Address;
}

const catalogues = new WeakMap<object, Catalogue>();

/** Where an empty truck may stop. Both lists are sorted by id. */
export function reach(
  { machine, ruleset }: Rulebook<'haulage'>,
  { from, steps, blocked = [], full = [] }: ReachQuery,
): Reach {
  const catalogue = catalogues.get(ruleset) ?? catalogueOf(ruleset);
  catalogues.set(ruleset, catalogue);
  const [[origin], marked, crowded] = [[from], blocked, full].map((ids) => ids.map(catalogue.spaces.index));
  whole(steps, 'The steps', 1, limits.dieSides);

  const call = machine.core.call as typeof machine.core.call & HaulageExports;
  call.clear(machine.address);
  for (const space of marked) call.obstruct(machine.table, space, 1);
  for (const space of crowded) call.obstruct(machine.table, space, 0);
  const drives = machine.codes(call.reachFrom(machine.table, origin, steps)).map((code) => driveOf(code, catalogue));
  const stops = (exact: boolean) =>
    [...new Set(drives.filter((drive) => drive.exact === exact).map(({ space }) => space))].sort();
  return { exact: stops(true), short: stops(false) };
}
