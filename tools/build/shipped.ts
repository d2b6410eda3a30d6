// Makes two modules of each file in rules/, its text and its compiled game, so that neither needs a file system.
// What its comments say for the site goes into a module of its own.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { compile, formatDiagnostic } from '@roadbook/lang';
import type { Cover } from '@roadbook/shipped/covers';

const folder = 'libs/shipped/generated';
const names = readdirSync('rules')
  .flatMap((file) => /^(.+)\.rules$/.exec(file)?.[1] ?? [])
  .sort();
const json = JSON.stringify;
const write = (name: string, ...lines: string[]) => writeFileSync(`${folder}/${name}.ts`, `${lines.join('\n')}\n`);
const loaders = (kind: string, type: string) =>
  `export const ${kind}s: Record<string, () => Promise<{ default: ${type} }>> = {
${names.map((name) => `  ${json(name)}: () => import('./${name}-${kind}'),`).join('\n')}
};`;

function coverOf(source: string): Cover {
  const cover: Cover = { options: [] };
  for (const [, en, de, line] of source.matchAll(/^# en: (.+)\n(?:# de: (.+)\n)?(.*)/gm)) {
    const [, name, value] = /^let (\w+) = (\d+)/.exec(line) ?? [];
    if (de && name) cover.options.push({ name, value: Number(value), text: { en, de } });
    else if (de && /^(game|variant) /.test(line)) cover.pitch = { en, de };
    else throw new Error(`"# en: ${en}" needs "# de:" under it, and then a game, a variant or a let.`);
  }
  return cover;
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
const texts = names.map((name) => readFileSync(`rules/${name}.rules`, 'utf8'));
names.forEach((name, i) => write(`${name}-source`, `export default ${json(texts[i])} as string;`));
write('sources', loaders('source', 'string'));
write(
  'covers',
  `export const covers = ${json(Object.fromEntries(names.map((name, i) => [name, coverOf(texts[i])])))};`,
);

const bases = { names, read: (name: string) => texts[names.indexOf(name)] };
const importType = "import type { Ruleset } from '@roadbook/ruleset';";
const games: { name: string; title: string; engine: string; base?: string }[] = [];
const germanTitles: Record<string, string> = {};
for (const [i, name] of names.entries()) {
  const { ruleset, diagnostics } = await compile(texts[i], { file: `rules/${name}.rules`, bases });
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(diagnostic));
  if (!ruleset) process.exit(1);
  // The names load only for a page in their language.
  const { look: { names, ...look } = {}, ...bare } = ruleset;
  write(
    `${name}-ruleset`,
    importType,
    `export default ${json(Object.keys(look).length ? { ...bare, look } : bare)} as Ruleset;`,
  );
  write(
    `${name}-name`,
    "import type { Look } from '@roadbook/ruleset';",
    `export default ${json(names ?? {})} as Look['names'];`,
  );
  germanTitles[ruleset.title] = new Map(names?.de).get(ruleset.title) ?? ruleset.title;
  const base = games.find(({ title }) => title === ruleset.changes?.base)?.name;
  games.push({ name, title: ruleset.title, engine: ruleset.engine, base });
}
write('rulesets', importType, loaders('ruleset', 'Ruleset'));
write('names', "import type { Look } from '@roadbook/ruleset';", loaders('name', "Look['names']"));
write('titles', `export const germanTitles = new Map(${json(Object.entries(germanTitles))});`);
write('games', `export const games = ${json(games, null, 2)} as const;`);
