import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { followSteps, rulesFrom } from '@roadbook/testing';
import { expect, test } from 'vitest';

test('the tutorial makes the variant that it describes, with its report and its sheets', async () => {
  const folder = await followSteps('docs/tutorial.md');
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  expect((await rulesFrom(read('night-shift.rules'))).changes).toMatchObject({
    settings: { starting_money: 5000, unfinished_penalty: 0 },
    rules: ['Night toll', 'Overnight express'],
    parts: ['board', 'contracts', 'events'],
  });
  expect(read('report.html')).toContain('Strong coffee');
  expect(read('night-shift.pdf')).toMatch(/^%PDF-/);
});

test.each(['language'])('the commands on the %s page print what it shows', (page) => followSteps(`docs/${page}.md`));
