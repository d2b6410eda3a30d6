import { limits } from '@roadbook/ruleset';
import { whole } from '../codes';
import type { Rulebook } from '../rulebook';
import { driveOf } from './actions';
import { catalogueOf, type Catalogue, type HaulageExports } from './catalogue';
import type { Reach } from './types';

export interface ReachQuery {
  from: string;
  /** The die's value. */
  steps: number;
  /** Spaces with a marker, and spaces with no room. */
  blocked?: readonly string[];
  full?: readonly string[];
}

const catalogues = new WeakMap<object, Catalogue>();

/** Where an empty truck may stop. Both lists are sorted by id. */
export function reach(
  { binding, ruleset }: Rulebook<'haulage'>,
  { from, steps, blocked = [], full = [] }: ReachQuery,
): Reach {
  const catalogue = catalogues.get(ruleset) ?? catalogueOf(ruleset);
  catalogues.set(ruleset, catalogue);
  const [[origin], marked, crowded] = [[from], blocked, full].map((ids) => ids.map(catalogue.spaces.index));
  whole(steps, 'The steps', 1, limits.dieSides);

  const call = binding.core.call as typeof binding.core.call & HaulageExports;
  call.clear(binding.address);
  for (const space of marked) call.obstruct(binding.table, space, 1);
  for (const space of crowded) call.obstruct(binding.table, space, 0);
  const drives = binding.codes(call.reachFrom(binding.table, origin, steps)).map((code) => driveOf(code, catalogue));
  const stops = (exact: boolean) =>
    [...new Set(drives.filter((drive) => drive.exact === exact).map(({ space }) => space))].sort();
  return { exact: stops(true), short: stops(false) };
}
