import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** The folder of the package that a module comes from; none for our own. */
const packageOf = (module: string) =>
  /^(.*node_modules\/(@[^/]+\/)?[^/]+)\//.exec(module.replaceAll('\\', '/').replace('\0', ''))?.[1];

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim());
  if (!texts.length && !license) throw new Error(`${name} states no licence, so it may not be bundled.`);
  return [
    `${name} ${version}`,
    ...(texts.length ? texts : [`Licence: ${license}. Author: ${author?.name ?? author ?? 'its contributors'}.`]),
  ].join('\n\n');
}

/** Writes our licence, and those of the packages that these modules or files come from, beside what was built from them. */
export function writeNotices(dir: string, modules: string[]): void {
  const folders = new Set(modules.flatMap((module) => packageOf(module) ?? []));
  const notices = new Set([...folders].filter((folder) => existsSync(`${folder}/package.json`)).map(noticeOf));
  const ours = `Roadbook\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
  writeFileSync(`${dir}/licenses.txt`, `${[ours, ...[...notices].sort()].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
