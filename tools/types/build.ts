// The types of the package's three entry points, each in one file, and the custom elements manifest.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';
import { declarationsOf } from './elements';
import { elementIn, manifestOf } from './manifest';

const out = 'dist/types';
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

const entries = { index: 'libs/api/src/index.ts', server: 'libs/server/src/public.ts' };
const bundles = generateDtsBundle(
  Object.values(entries).map((filePath) => ({ filePath, output: { noBanner: true, exportReferencedTypes: false } })),
  { preferredConfigPath: 'tsconfig.base.json' },
);
Object.keys(entries).forEach((name, index) => {
  const foreign = /(?:from |import\()['"](?!node:)([^'"]+)/.exec(bundles[index].replace(/\/\*[^]*?\*\//g, ''));
  if (foreign)
    throw new Error(`The types of ${name} lead to ${foreign[1]}, which a user of the package does not have.`);
  writeFileSync(`${out}/${name}.d.ts`, bundles[index]);
});

const defined = readFileSync('libs/elements/src/index.ts', 'utf8').matchAll(/import \{ Roadbook\w+ \} from '\.(.+)'/g);
const elements = [...defined].map(([, path]) => elementIn(`libs/elements/src${path}.ts`));
writeFileSync(`${out}/elements.d.ts`, declarationsOf(elements));
writeFileSync(`${out}/custom-elements.json`, JSON.stringify(manifestOf(elements, 'dist/elements/index.js'), null, 2));
