import { bundle } from './bundle';
import { squeezeTemplates } from './templates';

await bundle('dist/elements', {
  input: { roadbook: 'libs/elements/src/index.ts', bots: 'libs/elements/src/session/thinker-worker.ts' },
  plugins: [squeezeTemplates],
  output: { minify: true },
});
