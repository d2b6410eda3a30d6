import { setTimeout } from 'node:timers/promises';
import { Guest } from '@roadbook/testing/guest';
import { freePort, limitFlags, serve } from '@roadbook/testing/serving';
import { audit, type Audit } from './audit';

export interface KillReport extends Audit {
  kills: number;
  games: number;
}

/**
 * Rooms of two people and a bot play without a pause, while the server is killed and started again. Each game is
 * played to its end, and then its record is held against what each person was told.
 */
export async function playThroughKills(database: string, kills: number, rooms = 4): Promise<KillReport> {
  const limits = limitFlags({ botPauseMs: 0, messagesPerSecond: 100_000 });
  const flags = ['--port', String(await freePort()), '--database', database, ...limits];
  let server = await serve(flags);
  const report = { kills: 0, games: 0, confirmed: 0, lost: 0, extra: 0, astray: 0 };
  const guests = new Set<Guest>();
  let heard = 0;

  async function keepPlaying(game: string) {
    const pair = [new Guest(`${server.url}/play`), new Guest(`${server.url}/play`)];
    const [ann, bob] = pair;
    for (const guest of pair) guests.add(guest);
    const fields = { rules: { game }, seats: [null, null, 'greedy' as const] };
    await ann.enter(`room ${++report.games}`, { create: async () => fields });
    await bob.enter(ann.client.room);
    for (const guest of pair) await guest.client.join('');
    await ann.client.request('start', {});
    await Promise.all(pair.map((guest) => guest.play(() => void heard++)));
    await audit(pair, report);
    for (const guest of pair) if (guests.delete(guest)) guest.close();
    if (report.kills < kills) await keepPlaying(game);
  }

  async function keepKilling() {
    while (report.kills < kills) {
      // Only once play is in full swing again.
      const enough = heard + 50 + Math.random() * 200;
      for (const since = Date.now(); heard < enough; await setTimeout(2)) {
        if (Date.now() - since > 120_000) throw new Error('Play did not go on.');
      }
      await server.stop('SIGKILL');
      report.kills++;
      server = await serve(flags);
      for (const { client } of guests) client?.transport.wake();
    }
  }

  try {
    const games = Array.from({ length: rooms }, (_, i) => keepPlaying(i % 2 ? 'halfway' : 'auf-achse'));
    await Promise.all([keepKilling(), ...games]);
    return report;
  } finally {
    for (const guest of guests) guest.close();
    await server.stop();
  }
}
