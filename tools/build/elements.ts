import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'rolldown';
import { bundle } from './bundle';
import { filesFor, holdToBudget } from './sizes';
import { squeezeTemplates } from './templates';

/** Lit's build for Node runs in a browser too. Nothing is rendered on a server, so it needs no more of a DOM than this. */
const emptyDom: Plugin = {
  name: 'empty-dom',
  resolveId: { filter: { id: /^@lit-labs\/ssr-dom-shim$/ }, handler: () => '\0empty-dom' },
  load: { filter: { id: /empty-dom$/ }, handler: () => 'export let HTMLElement = Object, customElements;' },
};

/** A page waits longer for the core than for a bot. */
const smallCore: Plugin = {
  name: 'small-core',
  resolveId: {
    filter: { id: /^@roadbook\/core\/.*-wasm$/ },
    handler: (id) => resolve(id.replace(/^@roadbook\/core(.*)-wasm/, 'libs/core/generated$1-small-wasm.ts')),
  },
};

/** These packages' builds for Node do not run in a browser. */
const portable = {
  jschardet: resolve('node_modules/jschardet/dist/jschardet.esm.min.js'),
  '@exodus/bytes': resolve('node_modules/@exodus/bytes'),
};

const options: BuildOptions = {
  tsconfig: 'tsconfig.base.json',
  input: { roadbook: 'libs/elements/src/index.ts', bots: 'libs/elements/src/session/thinker-worker.ts' },
  platform: 'neutral',
  resolve: { conditionNames: ['node', 'import', 'default'], mainFields: ['module', 'main'], alias: portable },
  plugins: [emptyDom, smallCore, squeezeTemplates],
  // A constant that is written out where it is used costs no export.
  optimization: { inlineConst: { mode: 'all' } },
  preserveEntrySignatures: 'allow-extension',
  // Only the entries do anything when they load, so an index file does not bring along all that it lists.
  treeshake: { moduleSideEffects: (id) => !/libs[\\/]/.test(id) || /elements[\\/]src[\\/]index\.ts$/.test(id) },
};

/** What a page asks for to play against a bot until one has won, by who needs it. A browser test checks what is really fetched. */
const needs = {
  bots: ['elements/src/session/thinker-worker.ts'],
  page: ['index.ts', 'game/open-local.ts', 'table/screen.ts', 'viewport/index.ts'].map(
    (file) => `elements/src/${file}`,
  ),
};
const games = [
  { title: 'Auf Achse', name: 'auf-achse', kind: 'haulage' },
  { title: 'Halfway', name: 'halfway', kind: 'race' },
].map(({ title, name, kind }) => ({
  title,
  kind,
  engine: [`runtime/src/${kind}/engine.ts`],
  table: [`elements/src/${kind}/index.ts`, `words/src/${kind}/index.ts`],
  alone: [`core/generated/${kind}-basic-small-wasm.ts`, `shipped/generated/${name}-ruleset.ts`],
}));

// Left alone, the bundler cuts all that into forty files, which gzip badly. A trial build shows which can be joined.
// It has a file for each module, so that none is taken for needed only because it shares a file with one that is.
const trial = await build({ ...options, output: { preserveModules: true }, write: false });
const groupOf = new Map<string, string>();
const modulesFor = (modules: string[]) => filesFor(trial, modules).flatMap(({ moduleIds }) => moduleIds);
const inBothGames = (part: 'engine' | 'table') =>
  games.map((game) => modulesFor(game[part])).reduce((some, others) => some.filter((id) => others.includes(id)));
const join = (name: string, ids: string[]) => {
  for (const id of ids) if (!groupOf.has(id)) groupOf.set(id, name);
};
// A map's outlines gzip better apart from code.
join('europe', [resolve('libs/art/generated/europe.ts')]);
join('engine', [...modulesFor(needs.bots), ...inBothGames('engine')]);
for (const { kind, engine } of games) join(`${kind}-engine`, modulesFor(engine));
join('elements', [...modulesFor(needs.page), ...inBothGames('table')]);
for (const { kind, table } of games) join(`${kind}-table`, modulesFor(table));

const built = await bundle('dist/elements', {
  ...options,
  output: {
    minify: true,
    comments: false,
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [{ debugName: 'needs', name: (id) => (id.endsWith('-worker.ts') ? null : groupOf.get(id)) }],
    },
  },
});
// `roadbook.js` also exports what its chunks share, and a bundler's user should see only the elements.
const classes = ['Board', 'Card', 'Game', 'Replay'].map((name) => `Roadbook${name}`);
writeFileSync('dist/elements/index.js', `export { ${classes.join(', ')} } from './roadbook.js';\n`);
const pages = games.map(({ title, engine, table, alone }) => [
  `A page that plays ${title} against a bot`,
  filesFor(built, [...needs.bots, ...needs.page, ...engine, ...table, ...alone]),
]);
holdToBudget(built, Object.fromEntries(pages), 100_000);
