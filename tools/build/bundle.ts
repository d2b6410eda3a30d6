import { readFileSync, rmSync } from 'node:fs';
import { build, type BuildOptions, type RolldownOutput } from 'rolldown';
import { writeNotices } from './notices';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: Record<string, string> };

/** Generated code that holds a package's work. */
const derived = {
  'libs/art/generated': 'node_modules/world-atlas/',
  'libs/core/generated': 'node_modules/assemblyscript/',
};

/**
 * Bundles into an emptied folder. `dependencies` stay outside a bundle for Node; all else goes in, with its licence.
 * `copied` names files from packages that the caller adds to the folder.
 */
export async function bundle(
  dir: string,
  { output, ...options }: BuildOptions,
  copied: string[] = [],
): Promise<RolldownOutput> {
  rmSync(dir, { recursive: true, force: true });
  const built = await build({
    tsconfig: 'tsconfig.base.json',
    external: options.platform === 'node' ? Object.keys(dependencies).map((name) => new RegExp(`^${name}($|/)`)) : [],
    // An import that is not found would otherwise be left for the user's machine to fail on.
    onLog: (level, log, pass) => pass(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    ...options,
    output: { dir, format: 'esm', chunkFileNames: '[name]-[hash].js', ...output },
  });
  const modules = built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
  const sources = Object.entries(derived).filter(([folder]) =>
    modules.some((id) => id.replaceAll('\\', '/').includes(folder)),
  );
  writeNotices(dir, [...modules, ...sources.map(([, source]) => source), ...copied]);
  return built;
}
