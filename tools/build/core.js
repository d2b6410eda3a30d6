/*
 * Compiles the core for each engine, into a module that names its enums and layouts and four that hold its WASM: whole and
 * basic, each small for a page and inlined for speed everywhere else.
 * `--check` only type-checks, `--names` keeps function names for a profiler, and an engine's name builds that one alone.
 * Plain JavaScript, because a TypeScript loader takes longer over the compiler's bundle than the build does.
 */
import { Buffer } from 'node:buffer';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { zlibAsync } from '@gfx/zopfli';
import asc from 'assemblyscript/asc';
import { deflate } from 'pako';
import { keepBasic, mechanicsExports } from './core-basic.js';
import { inlined, shrunk, withIndexesLast } from './core-forms.js';
import { engineNamesIn, namesIn } from './core-names.js';
import { checkSwitches } from './core-switches.js';

const source = 'libs/core/src/exports';
const words = process.argv.slice(2);
const check = words.includes('--check');
const all = readdirSync(source).flatMap((file) => (file === 'shared.ts' ? [] : file.replace('.ts', '')));
const named = all.filter((name) => words.includes(name));

const flags = '-O3 --shrinkLevel 1 --enable simd --runtime minimal --noAssert --use abort= --disableWarning 235'.split(
  ' ',
);
const output = check ? ['--noEmit'] : ['--outFile', 'core.wasm', ...(words.includes('--names') ? ['--debug'] : [])];

function write(name, text) {
  mkdirSync('libs/core/generated', { recursive: true });
  writeFileSync(`libs/core/generated/${name}.ts`, `${text}\n`);
}

/** Any text for the plain bytes gzips worse than this, which a server's gzip brings back to its deflated size. */
function writeWasm(name, deflated) {
  write(name, `export const deflated: string = '${Buffer.from(deflated).toString('base64')}';`);
}

function writeNames(engine, sources) {
  const isOwn = ({ normalizedPath }) => all.some((name) => normalizedPath.includes(name));
  write(
    'shared',
    namesIn(
      sources,
      sources.filter((source) => !isOwn(source)),
    ),
  );
  write(engine, `${namesIn(sources, sources.filter(isOwn))}\n${engineNamesIn(sources)}`);
}

async function compile(engine, name, steps, unused = []) {
  const { error } = await asc.main([`${source}/shared.ts`, `${source}/${engine}.ts`, ...flags, ...output], {
    stderr: process.stderr,
    transforms: steps.map((step) => ({ afterParse: ({ sources }) => step(sources) })),
    async writeFile(file, bytes) {
      if (!file.endsWith('.wasm')) return;
      // Zopfli is slow, and a twentieth smaller.
      writeWasm(`${name}-small-wasm`, await zlibAsync(withIndexesLast(shrunk(bytes, unused)), { numiterations: 5 }));
      writeWasm(`${name}-wasm`, deflate(withIndexesLast(inlined(bytes, unused)), { level: 9 }));
    },
  });
  // The compiler has said what is wrong.
  if (error) process.exit(1);
}

for (const engine of named.length ? named : all) {
  await compile(engine, engine, [checkSwitches, (sources) => check || writeNames(engine, sources)]);
  if (!check) await compile(engine, `${engine}-basic`, [keepBasic], mechanicsExports);
}
