// npm run bench:kill -- [--kills 100] [--database sqlite|postgres]
import { parseArgs } from 'node:util';
import { withDatabase } from './databases';
import { faults, playThroughLoss } from './failover';
import { playThroughKills } from './kills';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '100' },
    database: { type: 'string', multiple: true, default: ['sqlite', 'postgres'] },
  },
});

for (const kind of values.database) {
  const report = await withDatabase(kind, (database) => playThroughKills(database, Number(values.kills)));
  console.log(kind, JSON.stringify(report));
  if (report.lost + report.extra + report.astray > 0) process.exitCode = 1;
}

for (const fault of values.database.includes('postgres') ? faults : []) {
  const report = await withDatabase('postgres', (database) => playThroughLoss(database, fault));
  console.log(`one of two nodes ${fault}`, JSON.stringify(report));
  if (report.lost + report.extra + report.astray > 0 || report.roomWaitedMs > 10_000) process.exitCode = 1;
}
