import type { Plugin } from 'rolldown';
import { bundle } from './bundle';
import { holdToBudget } from './sizes';
import { squeezeTemplates } from './templates';

/** Lit's build for Node runs in a browser too. Nothing is rendered on a server, so it needs no more of a DOM than this. */
const emptyDom: Plugin = {
  name: 'empty-dom',
  resolveId: { filter: { id: /^@lit-labs\/ssr-dom-shim$/ }, handler: () => '\0empty-dom' },
  load: { filter: { id: /empty-dom$/ }, handler: () => 'export let HTMLElement = Object, customElements;' },
};

const built = await bundle('dist/elements', {
  input: { roadbook: 'libs/elements/src/index.ts', bots: 'libs/elements/src/session/thinker-worker.ts' },
  resolve: { conditionNames: ['node', 'import', 'default'] },
  plugins: [emptyDom, squeezeTemplates],
  output: { minify: true },
});

// A browser test holds this list to what a page really fetches.
const asked = [
  'elements/src/index.ts',
  'elements/src/game/open-local.ts',
  'elements/src/session/thinker-worker.ts',
  'elements/src/table/frame.ts',
  'elements/src/haulage/index.ts',
  'engine/src/haulage/engine.ts',
  'core/generated/haulage-wasm.ts',
  'words/src/haulage/index.ts',
  'shipped/generated/auf-achse.ts',
];
if (!process.env.X) holdToBudget(built, 'a page that plays Auf Achse against a bot', asked, 90_000);
