import { readFile } from 'node:fs/promises';
import { compile, formatDiagnostic } from '@roadbook/shipped/compile';
import { shippedSource } from '@roadbook/shipped/sources';
import { serveJobs } from '@roadbook/workers/node';

export interface CompileJob {
  /** Only the host names a `path`. */
  source: { text: string; files?: Record<string, string> } | { shipped: string } | { path: string };
  set?: Record<string, string>;
}

/** `errors` are for the author. Anyone else gets the `messages`, which show no path and no source. */
export type Compiled = { json: string } | { errors: string; messages: string };

const mostErrors = 10;

async function compileSource({ source, set }: CompileJob) {
  if ('text' in source) {
    // Uploaded text reaches the shipped games and what came with it, and never the disk.
    const files = new Map(Object.entries(source.files ?? {}));
    return compile(source.text, { set, read: source.files && ((path) => files.get(path)) });
  }
  if ('shipped' in source) return compile((await shippedSource(source.shipped))!, { set });
  const read = (path: string) => readFile(path).catch(() => undefined);
  const bytes = await read(source.path);
  return bytes && compile(bytes, { file: source.path, read, set });
}

serveJobs(async (job: CompileJob): Promise<Compiled> => {
  const compiled = await compileSource(job);
  if (!compiled) return { errors: `Cannot read ${Object.values(job.source)}.`, messages: 'Its file cannot be read.' };
  if (compiled.ruleset) return { json: JSON.stringify(compiled.ruleset) };
  const errors = compiled.diagnostics.filter(({ severity }) => severity === 'error').slice(0, mostErrors);
  return {
    errors: errors.map((error) => formatDiagnostic(error)).join('\n'),
    messages: errors.map(({ message }) => message).join('\n'),
  };
});
