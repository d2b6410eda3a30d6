/*
 * Compiles the core once for each engine, into a module that holds the WASM and one that names its enums and layouts.
 * `--check` only type-checks, `--names` keeps function names for a profiler, and an engine's name builds that one alone.
 * Plain JavaScript, because a TypeScript loader takes longer over the compiler's bundle than the build does.
 */
import { Buffer } from 'node:buffer';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import asc from 'assemblyscript/asc';
import { namesIn } from './core-names.js';

const source = 'libs/core/src';
const words = process.argv.slice(2);
const check = words.includes('--check');
const all = readdirSync(source).filter((name) => existsSync(`${source}/${name}/engine.ts`));
const named = all.filter((name) => words.includes(name));

const flags = '-O3 --enable simd --runtime minimal --noAssert --use abort= --disableWarning 235'.split(' ');
const output = check ? ['--noEmit'] : ['--outFile', 'core.wasm', ...(words.includes('--names') ? ['--debug'] : [])];

function write(name, text) {
  mkdirSync('libs/core/generated', { recursive: true });
  writeFileSync(`libs/core/generated/${name}.ts`, `${text}\n`);
}

/** One character for each byte, moved up to where the common ones need no escape. Base 64 gzips far worse. */
const asText = (bytes) => JSON.stringify(Buffer.from(bytes.map((byte) => byte + 35)).toString('latin1'));

for (const engine of named.length ? named : all) {
  const { error } = await asc.main([`${source}/index.ts`, `${source}/${engine}/index.ts`, ...flags, ...output], {
    stderr: process.stderr,
    transforms: check ? [] : [{ afterParse: (parser) => write(engine, namesIn(parser.sources)) }],
    readFile(name, base) {
      const path = resolve(base, name);
      if (path === resolve(source, 'engine.ts')) return `export * from './${engine}/engine';`;
      return existsSync(path) ? readFileSync(path, 'utf8') : null;
    },
    writeFile(name, bytes) {
      if (!name.endsWith('.wasm')) return;
      const decoded = `Uint8Array.from(${asText(bytes)}, (char) => char.charCodeAt(0) - 35)`;
      write(`${engine}-wasm`, `export const wasm = (): Uint8Array<ArrayBuffer> => ${decoded};`);
    },
  });
  if (error) throw error;
}
