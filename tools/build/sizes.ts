import { gzipSync } from 'node:zlib';
import type { OutputChunk, RolldownOutput } from 'rolldown';

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1).padStart(6)} kB`;

/**
 * Prints the gzipped size of each file that a page loads, given the modules that it asks for, and of those that load
 * on demand. Fails the build if the page is over its budget.
 */
export function holdToBudget({ output }: RolldownOutput, page: string, modules: string[], budget: number): void {
  const chunks = output.filter((file) => file.type === 'chunk');
  const loaded = new Set<OutputChunk>();
  for (const module of modules) {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.replaceAll('\\', '/').endsWith(module)));
    if (!chunk) throw new Error(`No file of the build holds ${module}.`);
    loaded.add(chunk);
  }
  for (const { imports } of loaded) for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);

  const report = (title: string, files: OutputChunk[]) => {
    const sizes = files.map(({ fileName, code }) => ({ fileName, size: gzipSync(code, { level: 9 }).length }));
    const total = sizes.reduce((sum, { size }) => sum + size, 0);
    console.error(`${kB(total)}  ${title}`);
    for (const { fileName, size } of sizes.sort((a, b) => b.size - a.size)) console.error(`  ${kB(size)}  ${fileName}`);
    return total;
  };
  report('gzipped, on demand', chunks.filter((chunk) => !loaded.has(chunk)));
  const total = report(`gzipped, for ${page}`, [...loaded]);
  if (total > budget) throw new Error(`That is ${total - budget} bytes over the budget of ${kB(budget).trim()}.`);
}
