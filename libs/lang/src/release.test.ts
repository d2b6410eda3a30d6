/* No file changes its meaning. */
import { parseRuleset } from '@roadbook/ruleset/schema';
import { compile } from '@roadbook/shipped/compile';
import { released, releasedNames } from '@roadbook/testing/release';
import { expect, test } from 'vitest';

test.each(releasedNames)("%s compiles to the first release's rules, with the newer settings", async (name) => {
  const { text, ruleset: stored } = released(name);
  const { ruleset, diagnostics } = await compile(text);
  expect(diagnostics).toEqual([]);
  // Revision 2 corrects when a Finish may be laid.
  if (ruleset.engine === 'race') ruleset.settings.early_finish = true;
  expect(ruleset).toStrictEqual(parseRuleset(stored));
});
