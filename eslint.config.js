import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import typescript from 'typescript-eslint';

/** What each project may import. The table in docs/architecture.md says why. */
const mayImport = {
  ruleset: [],
  core: ['ruleset'],
  storage: [],
  lang: ['ruleset'],
  shipped: ['ruleset', 'lang'],
  runtime: ['ruleset', 'core'],
  workers: ['ruleset', 'runtime'],
  words: ['ruleset', 'runtime', 'shipped'],
  art: ['ruleset', 'words'],
  sheets: ['ruleset', 'lang'],
  print: ['ruleset', 'words', 'art', 'shipped'],
  playtest: ['ruleset', 'runtime', 'words', 'art', 'shipped', 'workers'],
  protocol: ['ruleset', 'runtime', 'storage'],
  elements: ['ruleset', 'runtime', 'words', 'art', 'protocol', 'lang', 'shipped', 'storage', 'workers'],
  api: ['ruleset', 'runtime', 'words', 'lang', 'shipped'],
  shell: ['ruleset', 'words', 'print', 'elements', 'storage'],
  studio: [
    'ruleset',
    'runtime',
    'words',
    'art',
    'lang',
    'shipped',
    'sheets',
    'playtest',
    'elements',
    'shell',
    'storage',
    'workers',
  ],
  server: ['ruleset', 'runtime', 'words', 'protocol', 'lang', 'shipped', 'workers'],
};

/** The core's folders, and those that each may not import. */
const above = {
  kernel: ['script', 'haulage', 'race', 'bots', 'exports'],
  script: ['haulage', 'race', 'bots', 'exports'],
  haulage: ['race', 'bots', 'exports'],
  race: ['haulage', 'bots', 'exports'],
  bots: ['exports'],
};

export default typescript.config(
  { ignores: ['**/dist', '**/generated', '.nx'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      // AssemblyScript wants every engine's function to take the same arguments.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  // An engine's enums begin with the shared members.
  { files: ['libs/core/src/*/codes.ts'], rules: { '@typescript-eslint/prefer-literal-enum-member': 'off' } },
  ...Object.entries(above).map(([folder, others]) => ({
    files: [`libs/core/src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: `^(\\.\\./)+(${others.join('|')})/` }] }] },
  })),
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['libs/**/*.ts', 'apps/web/**/*.ts'],
    ignores: ['**/*.test.ts', 'libs/testing/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'AwaitExpression:not(:function *)',
          message: 'Safari gives out a module half loaded if it, or one that it imports, awaits at its top level.',
        },
      ],
    },
  },
  {
    files: ['libs/**/*.ts', 'apps/**/*.ts'],
    ignores: ['**/*.test.ts'],
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': [
        'error',
        {
          checkDynamicDependenciesExceptions: ['@roadbook/.*'],
          allow: ['../../../package.json', '../../../../package.json'],
          depConstraints: [
            ...Object.entries(mayImport).map(([sourceTag, tags]) => ({ sourceTag, onlyDependOnLibsWithTags: tags })),
            { sourceTag: 'top', onlyDependOnLibsWithTags: Object.keys(mayImport) },
          ],
        },
      ],
    },
  },
);
