import { onPostgres } from '@roadbook/testing/rooms';
import { test } from 'vitest';
import { faults, playThroughLoss } from './failover';

onPostgres((fresh) => {
  test.concurrent.for(faults)('when one of two nodes %s, no answer is lost or doubled', async (fault, { expect }) => {
    const report = await playThroughLoss(await fresh(), fault);
    expect(report).toMatchObject({ lost: 0, extra: 0, astray: 0 });
    expect(report.outOfTurn).toBeGreaterThan(10);
  });
});
