/*
 * Installs and builds whatever is missing or stale, and is quiet unless that fails or it is given `--verbose`.
 * `--site` builds only what `roadbook serve` needs.
 * Plain JavaScript, since it runs before anything is installed.
 */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const verbose = process.argv.includes('--verbose');
const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined);
const { engines, dependencies, devDependencies } = JSON.parse(read('package.json'));

function checkNode() {
  const { node } = process.versions;
  const admits = (range) => {
    const oldest = range.replace(/^\D+/, '');
    const isRecent = node.localeCompare(oldest, 'en', { numeric: true }) >= 0;
    return isRecent && (range.startsWith('>=') || parseInt(node) === parseInt(oldest));
  };
  if (engines.node.split(' || ').some(admits)) return;
  console.error(`Roadbook needs Node.js ${engines.node}, and this is ${node}.`);
  process.exit(1);
}

function run(notice, command) {
  console.error(notice);
  // A global install from git hands its own settings down, and would have the build tools installed globally.
  const env = { ...process.env, npm_config_global: 'false', npm_config_location: 'project' };
  // Standard output belongs to the caller: the server's address, or the JSON of `npm pack`.
  const stdio = verbose ? ['ignore', 2, 2] : ['ignore', 'pipe', 'pipe'];
  const { status, stdout, stderr } = spawnSync(command, { env, shell: true, stdio, maxBuffer: Infinity });
  if (status === 0) return;
  console.error(`${stdout ?? ''}${stderr ?? ''}\nThis failed: ${command}`);
  process.exit(status ?? 1);
}

function install() {
  const isThere = ([name, version]) =>
    JSON.parse(read(`node_modules/${name}/package.json`) ?? '{}').version === version;
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isThere)) return;
  run('Installing the tools…', 'npm install --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run');
}

function filesIn(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(`${path}/${name}`)) : [path];
}

/** Changes whenever a source, or whenever a built file, is added, removed or written. */
function fingerprint(ofBuilt) {
  const settings = readdirSync('.').filter((name) => /^(LICENSE|(nx|package.*|tsconfig.*)\.json)$/.test(name));
  const hash = createHash('sha256');
  for (const file of ['apps', 'editors', 'libs', 'rules', 'tools', 'dist', ...settings].flatMap(filesIn)) {
    if (/^dist\/|\/generated\//.test(file) !== ofBuilt || file.endsWith('.test.ts')) continue;
    const { size, mtimeMs, ctimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs} ${ctimeMs}\n`);
  }
  return hash.digest('hex');
}

/** With nothing to do, nx still takes seconds and writes every built file again, so it is asked only after a change. */
function build() {
  const projects = process.argv.includes('--site') ? 'cli,web' : '*';
  const [stamp, sources] = ['.nx/built', fingerprint(false)];
  const stampFor = (built) => `${built} ${sources} ${fingerprint(true)}`;
  if (!verbose && [stampFor(projects), stampFor('*')].includes(read(stamp))) return;
  const notice = existsSync(stamp) ? 'Building what has changed…' : 'Building, which takes about a minute…';
  run(notice, `npx --no -- nx run-many -t build --projects="${projects}" --output-style=static`);
  mkdirSync('.nx', { recursive: true });
  writeFileSync(stamp, stampFor(projects));
}

checkNode();
install();
build();
