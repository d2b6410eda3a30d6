// The site: each `apps/web/src/PAGE/main.ts` becomes a page, with the style sheets of its library, or else of its folder.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { playOut, Rulebook } from '@roadbook/runtime';
import { shippedRuleset } from '@roadbook/shipped';
import { fontFiles, rendererFile } from '../../libs/print/src/site-files';
import { recipesIn } from '../../libs/studio/src/rules/recipes';
import { bundle } from './bundle';

const source = 'apps/web/src';
const out = 'dist/web';
const pages = readdirSync(source).filter((folder) => existsSync(`${source}/${folder}/main.ts`));

// Every address is relative and nothing is inline, so the site works under any path and a strict policy.
const page = (name: string) => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="light dark" />
    <meta name="description" content="Play route board games with friends and bots, or make your own." />
    <title>Roadbook</title>
    <link rel="icon" href="icon.svg" />
    <link rel="stylesheet" href="shell.css" />
    <link rel="stylesheet" href="${name}.css" />
    <script type="module" src="${name}.js"></script>
    <script type="module" src="roadbook/roadbook.js"></script>
  </head>
  <body>
    <site-header page="${name}"></site-header>
    <main></main>
    <noscript>Roadbook needs JavaScript.</noscript>
  </body>
</html>
`;

function stylesOf(folder: string): string {
  const files = readdirSync(folder).filter((file) => file.endsWith('.css'));
  return files.map((file) => readFileSync(`${folder}/${file}`, 'utf8')).join('\n');
}

const fonts = [
  ...Object.values(fontFiles).map((file) => `node_modules/dejavu-fonts-ttf/ttf/${basename(file)}`),
  ...['latin', 'latin-ext'].map(
    (subset) => `node_modules/@fontsource-variable/overpass/files/overpass-${subset}-wght-normal.woff2`,
  ),
];

/** For the gallery's replay. */
async function sampleGame() {
  const rulebook = await Rulebook.open(await shippedRuleset('auf-achse'));
  const players = ['Bot 1', 'Bot 2', 'Bot 3'].map((name) => ({ name, bot: 'greedy' as const }));
  const seed = 'gallery';
  const { actions } = playOut(rulebook, { bots: players.map(({ bot }) => bot), seed, record: true });
  return rulebook.replay({ players: players.length, seed, actions: actions! }).record(players);
}

await bundle(
  out,
  {
    platform: 'browser',
    input: Object.fromEntries(
      pages.flatMap((name) => [
        [name, `${source}/${name}/main.ts`],
        ...readdirSync(`${source}/${name}`)
          .filter((file) => file.endsWith('worker.ts'))
          .map((file) => [`${name}-${basename(file, '.ts')}`, `${source}/${name}/${file}`]),
      ]),
    ),
    output: { minify: true },
  },
  fonts,
);
for (const name of pages) writeFileSync(`${out}/${name === 'home' ? 'index' : name}.html`, page(name));
for (const name of [...pages, 'shell']) {
  const library = `libs/${name}/src`;
  writeFileSync(`${out}/${name}.css`, stylesOf(existsSync(library) ? library : `${source}/${name}`));
}
cpSync('apps/web/public', out, { recursive: true });
for (const font of fonts) cpSync(font, `${out}/fonts/${basename(font)}`);
cpSync('node_modules/@resvg/resvg-wasm/index_bg.wasm', `${out}/${rendererFile}`);
cpSync('dist/elements', `${out}/roadbook`, { recursive: true });
// The studio packs these into its zip for other sites.
writeFileSync(`${out}/roadbook-files.json`, JSON.stringify(readdirSync('dist/elements')));
writeFileSync(`${out}/recipes.json`, JSON.stringify(recipesIn(readFileSync('docs/recipes.md', 'utf8'))));
writeFileSync(`${out}/sample-game.json`, JSON.stringify(await sampleGame()));
