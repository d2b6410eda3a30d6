import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { parseXml } from '@rgrove/parse-xml';
import { packageFile } from '@roadbook/shipped/files';
import { examplesIn } from '@roadbook/testing';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';

test('the .vsix that the manual installs holds all that its extension names and requires', () => {
  const files = unzipSync(readFileSync(packageFile(/\S+\.vsix/.exec(examplesIn('docs/editors.md', 'sh')[0].text)[0])));
  const read = (name) => strFromU8(files[name]);
  const { main, version, contributes } = JSON.parse(read('extension/package.json'));
  expect(parseXml(read('extension.vsixmanifest')).root.name).toBe('PackageManifest');
  expect(version).toBe(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version);
  for (const name of [contributes.languages[0].configuration, contributes.grammars[0].path])
    expect(JSON.parse(read(`extension/${name}`))).toBeTypeOf('object');
  const required = Array.from(read(`extension/${main}`).matchAll(/\brequire\(["'`](.+?)["'`]\)/g), ([, name]) => name);
  expect(new Set(required.filter((name) => !isBuiltin(name)))).toEqual(new Set(['vscode']));
  expect(read('extension/licenses.txt')).toContain('vscode-languageclient');
});
