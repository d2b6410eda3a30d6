import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageFile } from '@roadbook/shipped/files';
import { marked, scratchFolder } from '@roadbook/testing';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { expect, onTestFinished, test } from 'vitest';

const variant = 'variant "Mine" of "auf-achse"\n';

/** An editor that has the last of these files open, with its cursor at the mark. */
async function editing(files, capabilities = {}) {
  const folder = scratchFolder();
  for (const [name, snippet] of Object.entries(files)) writeFileSync(join(folder, name), marked(snippet).text);
  const [name, snippet] = Object.entries(files).at(-1);
  const { text, ranges } = marked(snippet);
  const uri = pathToFileURL(join(folder, name)).href;
  const document = TextDocument.create(uri, 'roadbook', 1, text);
  const range = ranges[0] && { start: document.positionAt(ranges[0].start), end: document.positionAt(ranges[0].end) };

  const server = spawn(process.execPath, [packageFile('dist/node/roadbook.js'), 'lsp', '--stdio']);
  onTestFinished(() => void server.kill());
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const published = [];
  connection.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) => published.push(diagnostics));
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities });
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'roadbook', version: 1, text },
  });
  const ask = (method, more = {}) =>
    connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, position: range?.start, ...more });
  return { server, connection, document, uri, range, ask, latest: () => published.at(-1) };
}

test('an error is marked where it stands, and goes when its quick fix is applied', async () => {
  const { connection, uri, range, ask, latest } = await editing({
    'a.rules': `${variant}deck contracts { contract "Zürich" -> ⟦Grz⟧ goods 2 } # 🚚`,
  });
  await expect.poll(latest).toMatchObject([{ range, severity: 1, message: expect.stringContaining('mean Graz') }]);

  const [{ edit }] = await ask('codeAction', { range, context: { diagnostics: latest() } });
  await connection.sendNotification('textDocument/didChange', {
    textDocument: { uri, version: 2 },
    contentChanges: edit.changes[uri].map(({ range, newText }) => ({ range, text: newText })),
  });
  await expect.poll(latest).toEqual([]);
});

test.each([
  ['auf-achse', 'board { road Bern - Gr⟦⟧ }', 'Graz'],
  ['auf-achse', 'settings { start⟦⟧ }', 'starting_money'],
  ['halfway', 'rule "A" on turn { ⟦⟧ }', 'gain N gas'],
])('in a variant of %s, `%s` is completed with %s', async (base, line, wanted) => {
  const { ask } = await editing({ 'a.rules': `variant "Mine" of "${base}"\n${line}` });
  expect((await ask('completion')).map(({ label }) => label.replace(/: $/, ''))).toContain(wanted);
});

test('an effect is completed with a field for each of its slots', async () => {
  const capabilities = { textDocument: { completion: { completionItem: { snippetSupport: true } } } };
  const { ask } = await editing({ 'a.rules': `${variant}rule "A" on turn { ⟦⟧ }` }, capabilities);
  expect((await ask('completion')).map(({ textEdit }) => textEdit.newText)).toEqual(
    expect.arrayContaining(['gain ${1:N}', 'set ${1:UNIT} to ${2:N}', 'buy from ${1:DECK}', 'claim']),
  );
});

test('hovering over a setting explains it', async () => {
  const { ask, range } = await editing({ 'a.rules': `${variant}settings { ⟦dice⟧: 3 }` });
  expect(await ask('hover')).toMatchObject({ range, contents: { value: expect.stringContaining('dice rolled') } });
});

test('a city leads to its line in the shipped base', async () => {
  const { ask } = await editing({ 'a.rules': `${variant}rule "A" on pass at ⟦Graz⟧ { pay 1 }` });
  const { uri, range } = await ask('definition');
  expect(readFileSync(new URL(uri), 'utf8').split('\n')[range.start.line]).toMatch(/^ {2}city Graz at/);
});

test('an included file is read as part of the game that includes it', async () => {
  const { ask, latest } = await editing({
    'main.rules': `${variant}let toll = 5\ninclude "part.rules"`,
    'part.rules': 'rule "A" on pass at Graz { pay ⟦toll⟧ }',
  });
  await expect.poll(latest).toEqual([]);
  expect(await ask('definition')).toMatchObject({
    uri: expect.stringMatching(/main\.rules$/),
    range: { start: { line: 1 } },
  });
});

test('formatting tidies the text, and leaves a broken one alone', async () => {
  const options = { tabSize: 2, insertSpaces: true };
  const { ask, document } = await editing({ 'a.rules': `${variant}settings{dice:3} # more\n` });
  expect(TextDocument.applyEdits(document, await ask('formatting', { options }))).toContain(
    'settings { dice: 3 } # more',
  );
  expect(await (await editing({ 'a.rules': `${variant}settings{` })).ask('formatting', { options })).toEqual([]);
});

test('it shuts down when asked', async () => {
  const { connection, server } = await editing({ 'a.rules': variant });
  await connection.sendRequest('shutdown');
  await connection.sendNotification('exit');
  expect(await once(server, 'exit')).toEqual([0, null]);
});

test.each(['file://nas/share/a.rules', 'file:///a%2Fb.rules', 'untitled:1'])(
  '%s is checked, though it has no path',
  async (uri) => {
    const { connection, latest } = await editing({ 'a.rules': variant });
    await connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'roadbook', version: 1, text: `${variant}settings { dise: 1 }` },
    });
    await expect.poll(latest).toMatchObject([{ message: expect.stringContaining('dice') }]);
  },
);
