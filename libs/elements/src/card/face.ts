import type { SvgNode } from '@roadbook/art';

export interface Face {
  /** What it may be called, the usual name first. */
  names: string[];
  draw(): SvgNode;
}
