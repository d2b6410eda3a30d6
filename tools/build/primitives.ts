// The core's enums and settings, from the table of primitives. A row without its case in the core then fails the build.
import { mkdirSync, writeFileSync } from 'node:fs';
import {
  basic,
  limits,
  primitives,
  roles,
  sharedPrimitives as shared,
  type Primitives,
  type Setting,
} from '@roadbook/ruleset';

const pascal = (name: string) => name.replace(/(?:^|[_ ])(.)/g, (_, letter: string) => letter.toUpperCase());
const camel = (name: string) => name[0] + pascal(name).slice(1);
const enumOf = (name: string, members: readonly string[]) =>
  `export enum ${name} { ${members.map(pascal).join(', ')} }`;
const tables = { Effect: 'effects', Value: 'values', Trigger: 'triggers' } as const;

function fieldOf(name: string, { type }: Setting): string {
  if (type === 'range') return `  fewest${pascal(name)}: i32;\n  most${pascal(name)}: i32;`;
  const types = { number: 'i32', switch: 'Flag', choice: pascal(name), perPlayerCount: 'Ints' };
  return `  ${camel(name)}: ${types[type]};`;
}

/** A class with a field for each setting, and an enum for each choice. */
const classOf = (name: string, base: string, settings: (readonly [string, Setting])[]) => [
  ...settings.flatMap(([name, setting]) => (setting.type === 'choice' ? enumOf(pascal(name), setting.choices) : [])),
  `@unmanaged\nexport class ${name} extends ${base} {\n${settings.map((entry) => fieldOf(...entry)).join('\n')}\n}`,
];

/** Stored rules may use such an effect with no player at hand. It then does nothing. */
function needsPlayer(name: string, rows: Primitives['effects']): string {
  const keys = Object.keys(rows).filter((key) => rows[key].needs?.includes('player'));
  const tests = keys.map((key) => `effect == ${name}.${pascal(key)}`);
  return `export function needsPlayer(effect: i32): bool {\n  return ${tests.join(' || ')};\n}`;
}

function engineModule(table: Primitives): string[] {
  const own = (part: keyof typeof shared) => Object.keys(table[part]).filter((key) => !(key in shared[part]));
  const settings = own('settings').map((name) => [name, table.settings[name]] as const);
  return [
    "import { Flag, Ints } from '../../src/kernel/memory';",
    "import { modified } from '../../src/script/expressions';",
    "import { Program } from '../../src/script/program';",
    "import { Scripted } from '../../src/script/state';",
    "import { SharedEffect, SharedTrigger, SharedValue } from './shared';",
    ...Object.entries(tables).map(([name, part]) => enumOf(name, own(part)).replace(',', ` = Shared${name}.Count,`)),
    needsPlayer('Effect', Object.fromEntries(own('effects').map((key) => [key, table.effects[key]]))),
    enumOf('Modifiable', Object.keys(table.modifiable)),
    ...classOf('Settings', 'Program', settings),
    ...settings.flatMap(([name, setting]) =>
      name in table.modifiable && setting.type === 'number'
        ? `export function ${camel(name)}Of(game: Scripted, player: i32): i32 {
  const base = changetype<Settings>(game.program).${camel(name)};
  return game.program.modifiable ? modified(game, player, Modifiable.${pascal(name)}, base, ${setting.min}, ${setting.max}) : base;
}`
        : [],
    ),
  ];
}

const folder = 'libs/core/generated/primitives';
const write = (name: string, lines: string[]) => writeFileSync(`${folder}/${name}.ts`, `${lines.join('\n')}\n`);
const constant = (name: string) => name.replace(/[A-Z]/g, '_$&').toUpperCase();

mkdirSync(folder, { recursive: true });
write('shared', [
  ...Object.entries(tables).map(([name, part]) => enumOf(`Shared${name}`, [...Object.keys(shared[part]), 'count'])),
  needsPlayer('SharedEffect', shared.effects),
  enumOf('Role', Object.keys(roles)),
  ...Object.entries(limits).map(([name, most]) => `export const MAX_${constant(name)} = ${most};`),
]);
write('settings', [
  "import { Flag, Ints } from '../../src/kernel/memory';",
  "import { Rules } from '../../src/kernel/rules';",
  ...classOf('SharedSettings', 'Rules', Object.entries(shared.settings)),
]);
for (const [engine, table] of Object.entries(primitives)) write(engine, engineModule(table));

const beyondBasic = (['Effect', 'Value'] as const).flatMap((name) =>
  Object.values(primitives)
    .flatMap((table) => Object.keys(table[tables[name]]))
    .filter((key) => !basic[tables[name]].includes(key))
    .flatMap((key) => [`${name}.${pascal(key)}`, `Shared${name}.${pascal(key)}`]),
);
writeFileSync(`${folder}/mechanics.json`, JSON.stringify(beyondBasic));
