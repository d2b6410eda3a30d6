import { onBothDatabases } from '@roadbook/testing/rooms';
import { expect, test } from 'vitest';
import { playThroughKills } from './kills';

onBothDatabases((fresh) => {
  test('kill -9 during play loses no confirmed action, and applies none twice', async () => {
    const report = await playThroughKills(await fresh(), 3, 2);
    expect(report).toMatchObject({ kills: 3, lost: 0, extra: 0, astray: 0 });
    expect(report.confirmed).toBeGreaterThan(100);
  });
});
