/* An editor's view of a file, knowing the shipped games as bases. */
import { analyze as analyzeWith } from '@roadbook/lang/editor';
import { shippedBases } from './sources';

export const analyze: typeof analyzeWith = (content, options) =>
  analyzeWith(content, { bases: shippedBases, ...options });
