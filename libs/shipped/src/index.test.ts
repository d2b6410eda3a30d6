import { expect, test } from 'vitest';
import { shippedRuleset } from '.';

test("one caller's changes to a shipped game reach no other", async () => {
  (await shippedRuleset('auf-achse')).settings.players.max = 1;
  expect((await shippedRuleset('auf-achse')).settings.players.max).toBe(6);
});
