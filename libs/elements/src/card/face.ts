import type { SvgNode } from '@roadbook/art';
import type { Kinded } from '@roadbook/ruleset';

export interface Face {
  /** What it may be called, the usual name first. */
  names: string[];
  /** What it is the face of, for its badges. */
  card: Kinded;
  draw(): SvgNode;
}
