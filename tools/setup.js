// Installs and builds whatever is missing or stale. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const versionOf = (name) => {
  const file = new URL(`node_modules/${name}/package.json`, root);
  return existsSync(file) && JSON.parse(readFileSync(file, 'utf8')).version;
};

function run(command) {
  // A global install from git hands its own settings down, and would have the build tools installed globally.
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  // Standard output belongs to the caller: the server's address, or the JSON of `npm pack`.
  const { status } = spawnSync(command, { cwd: fileURLToPath(root), env, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const { dependencies, devDependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
if (Object.entries({ ...dependencies, ...devDependencies }).some(([name, version]) => versionOf(name) !== version)) {
  run('npm install --include=dev --ignore-scripts --no-audit --no-fund');
}
run('npx --no -- nx run-many -t build --output-style=static');
