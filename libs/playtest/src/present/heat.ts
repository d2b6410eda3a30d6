import type { EngineName, Ruleset } from '@roadbook/ruleset';
import type { Report } from '../analysis/report';
import type { Formatter } from '../analysis/formatter';
import type { Tally } from '../play/tally';
import type { HeatMap } from './heat-map';

interface HeatModule {
  heatMaps(ruleset: Ruleset, tally: Tally, formatter: Formatter): HeatMap[] | Promise<HeatMap[]>;
}

/** Apart from the adapters, so that a worker carries no art, and a page only that of the game at hand. */
const modules: Record<EngineName, () => Promise<HeatModule>> = {
  haulage: () => import('../haulage/heat'),
  race: () => import('../race/heat'),
};

export const heatMaps = async ({ plan: { ruleset }, tally }: Report, formatter: Formatter): Promise<HeatMap[]> =>
  (await modules[ruleset.engine]()).heatMaps(ruleset, tally, formatter);
