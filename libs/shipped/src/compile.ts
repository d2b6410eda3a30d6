/* The compiler, knowing the shipped games as bases. */
import { compile as compileWith } from '@roadbook/lang';
import { shippedBases } from './sources';

export { formatDiagnostic } from '@roadbook/lang';

export const compile: typeof compileWith = (content, options) =>
  compileWith(content, { bases: shippedBases, ...options });
