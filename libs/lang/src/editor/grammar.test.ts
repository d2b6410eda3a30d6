import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { shippedGames } from '@roadbook/shipped';
import { shippedSource } from '@roadbook/shipped/sources';
import { readPage } from '@roadbook/testing';
import { format } from 'prettier';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { expect, test } from 'vitest';
import { highlight } from '.';
import { textMateGrammar } from './textmate';

await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')));
const grammar = await new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => textMateGrammar(),
}).loadGrammar('source.roadbook');

function scopeAt(text, offset) {
  const start = text.lastIndexOf('\n', offset) + 1;
  const { tokens } = grammar.tokenizeLine(text.slice(start).split('\n')[0], null);
  return tokens.find(({ endIndex }) => endIndex > offset - start).scopes.at(-1);
}

const scopes = {
  comment: /^comment/,
  string: /^string/,
  number: /^constant.numeric/,
  space: /^constant.character/,
  property: /^support.type/,
  keyword: /^(keyword|support.function|constant.language)/,
};

test("the editor's file is the grammar that the table gives", async () => {
  const text = await format(JSON.stringify(textMateGrammar(), null, 2), { parser: 'json', printWidth: 120 });
  await expect(text).toMatchFileSnapshot('../../../../editors/vscode/roadbook.tmLanguage.json');
});

test.each([...shippedGames.map(({ name }) => name), 'every-form', 'every-form-race'])(
  'the TextMate grammar colours %s as the parser does',
  async (name) => {
    const text = (await shippedSource(name)) ?? readPage(`libs/lang/samples/${name}.rules`);
    // A setting's choices and a compass's letters are left plain.
    const isPlain = ({ start, end }) =>
      /^[NESW]$/.test(text.slice(start, end)) || /\w: $/.test(text.slice(start - 3, start));
    const wrong = highlight(text)
      .filter((token) => scopes[token.kind] && !isPlain(token) && !scopes[token.kind].test(scopeAt(text, token.start)))
      .map(({ start, end }) => text.slice(start, end));
    expect(wrong).toEqual([]);
  },
);

test('a count of copies is a number and a keyword', () => {
  expect([0, 1].map((at) => scopeAt('2x event', at).split('.')[0])).toEqual(['constant', 'keyword']);
});

test.each(['city Road', 'road To - Road', 'contract Atlanta -> Road'])('in "%s", Road is a name', (line) => {
  expect(scopeAt(line, line.length - 1)).toMatch(/^entity.name/);
});
