import { bundle } from './bundle';

await bundle('dist/library', { input: { index: 'libs/api/src/index.ts' } });
