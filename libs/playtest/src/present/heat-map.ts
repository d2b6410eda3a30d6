import type { SvgNode } from '@roadbook/art';

export interface HeatMap {
  title: string;
  /** By space or cell. */
  counts: Float64Array;
  picture: SvgNode;
}
