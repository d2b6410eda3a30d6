import { bundle } from './bundle';

await bundle('dist/library', { input: { index: 'libs/library/src/index.ts' } });
