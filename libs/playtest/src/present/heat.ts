import type { SvgNode } from '@roadbook/art';
import type { Report } from '../analysis/report';
import type { Voice } from '../analysis/voice';

export interface HeatMap {
  title: string;
  /** By space or cell. */
  counts: Float64Array;
  picture: SvgNode;
}

/** Loads only the art of the game at hand. */
export async function heatMaps({ plan: { ruleset }, tally }: Report, voice: Voice): Promise<HeatMap[]> {
  return ruleset.engine === 'haulage'
    ? (await import('../haulage/heat')).heatMaps(ruleset, tally, voice)
    : (await import('../race/heat')).heatMaps(ruleset, tally, voice);
}
