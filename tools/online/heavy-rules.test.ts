import { compile } from '@roadbook/shipped/compile';
import { expect, test } from 'vitest';
import { heavyRules } from './heavy-rules';

test.each(Object.keys(heavyRules))('the file that is heavy in its %s passes the checks', async (name) => {
  const { diagnostics } = await compile(heavyRules[name], {});
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
});
