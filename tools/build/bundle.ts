import { readFileSync, rmSync } from 'node:fs';
import { build, type BuildOptions, type RolldownOutput } from 'rolldown';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: Record<string, string> };

/** Bundles into an emptied folder. `dependencies` stay outside a bundle for Node; all else goes in. */
export function bundle(dir: string, { output, ...options }: BuildOptions): Promise<RolldownOutput> {
  rmSync(dir, { recursive: true, force: true });
  return build({
    tsconfig: 'tsconfig.base.json',
    external: options.platform === 'node' ? Object.keys(dependencies).map((name) => new RegExp(`^${name}($|/)`)) : [],
    ...options,
    output: { dir, format: 'esm', chunkFileNames: '[name]-[hash].js', ...output },
  });
}
