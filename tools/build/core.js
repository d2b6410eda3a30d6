/*
 * Compiles the core for each engine, into modules that hold its WASM, whole and basic, and one that names its enums and layouts.
 * `--check` only type-checks, `--names` keeps function names for a profiler, and an engine's name builds that one alone.
 * Plain JavaScript, because a TypeScript loader takes longer over the compiler's bundle than the build does.
 */
import { Buffer } from 'node:buffer';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { keepBasic } from './core-basic.js';
import { engineNamesIn, namesIn } from './core-names.js';
import { checkSwitches } from './core-switches.js';

const source = 'libs/core/src/exports';
const words = process.argv.slice(2);
const check = words.includes('--check');
const all = readdirSync(source).flatMap((file) => (file === 'shared.ts' ? [] : file.replace('.ts', '')));
const named = all.filter((name) => words.includes(name));

const flags = '-O3 --enable simd --runtime minimal --noAssert --use abort= --disableWarning 235'.split(' ');
const output = check ? ['--noEmit'] : ['--outFile', 'core.wasm', ...(words.includes('--names') ? ['--debug'] : [])];

function write(name, text) {
  mkdirSync('libs/core/generated', { recursive: true });
  writeFileSync(`libs/core/generated/${name}.ts`, `${text}\n`);
}

/** One character for each byte, moved up to where the common ones need no escape. Base 64 gzips far worse. */
const asText = (bytes) => JSON.stringify(Buffer.from(bytes.map((byte) => byte + 35)).toString('latin1'));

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

async function compile(engine, name, steps) {
  const { error } = await asc.main([`${source}/shared.ts`, `${source}/${engine}.ts`, ...flags, ...output], {
    stderr: process.stderr,
    transforms: steps.map((step) => ({ afterParse: ({ sources }) => step(sources) })),
    writeFile(file, bytes) {
      if (!file.endsWith('.wasm')) return;
      const decoded = `Uint8Array.from(${asText(bytes)}, (char) => char.charCodeAt(0) - 35)`;
      write(name, `export const wasm = (): Uint8Array<ArrayBuffer> => ${decoded};`);
    },
  });
  if (error) throw error;
}

for (const engine of named.length ? named : all) {
  await compile(engine, `${engine}-wasm`, [checkSwitches, (sources) => check || writeNames(engine, sources)]);
  if (!check) await compile(engine, `${engine}-basic-wasm`, [keepBasic]);
}
