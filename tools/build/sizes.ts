import { gzip } from 'pako';
import type { OutputChunk, RolldownOutput } from 'rolldown';

const chunksOf = ({ output }: RolldownOutput) => output.filter((file) => file.type === 'chunk');

/** The files that a page loads when it asks for these modules. */
export function filesFor(built: RolldownOutput, modules: string[]): OutputChunk[] {
  const chunks = chunksOf(built);
  const loaded = new Set<OutputChunk>();
  for (const module of modules) {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(module)));
    if (!chunk) throw new Error(`No file of the build holds ${module}.`);
    loaded.add(chunk);
  }
  for (const { imports } of loaded) for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
  return [...loaded];
}

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

/** Prints the gzipped size of some files, and of each that is not tiny. Node's own zlib differs between machines. */
function report(title: string, files: OutputChunk[]): number {
  const sizes = files.map(({ fileName, code }) => ({ fileName, size: gzip(code).length }));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  console.error(`${title}: ${kB(total)} gzipped, in ${files.length} files`);
  for (const { fileName, size } of sizes.sort((a, b) => b.size - a.size)) {
    if (size >= 2000) console.error(`${kB(size).padStart(10)}  ${fileName}`);
  }
  return total;
}

/** Reports what each page loads and what is left to load on demand, and fails if a page is over its budget. */
export function holdToBudget(built: RolldownOutput, pages: Record<string, OutputChunk[]>, budget: number): void {
  const loaded = Object.values(pages).flat();
  report(
    'On demand',
    chunksOf(built).filter((chunk) => !loaded.includes(chunk)),
  );
  const most = Math.max(...Object.entries(pages).map(([page, files]) => report(page, files)));
  if (most > budget) throw new Error(`That is ${most - budget} bytes over the budget of ${kB(budget)}.`);
}
