import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { openRecord } from '@roadbook/runtime/record';
import { Guest } from '@roadbook/testing/guest';
import { freePort, limitFlags, serve } from '@roadbook/testing/serving';

export interface KillReport {
  kills: number;
  games: number;
  confirmed: number;
  /** Confirmed, but not at its place in the record. */
  lost: number;
  /** A person's, in the record, but not confirmed to them at that place. */
  extra: number;
  /** Clients whose last view is not the one that the record gives. */
  astray: number;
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

async function audit(guests: Guest[], report: KillReport) {
  const { record } = await guests[0].client.request('record', {});
  const ended = await openRecord(record);
  // The start is step 1, so the action after step N is the Nth.
  const unclaimed = guests.map(({ confirmed }) => [...confirmed]);
  let game = ended.rulebook.start({ players: 3, seed: record.seed });
  record.actions.forEach((action, i) => {
    const own = unclaimed[game.deciding! - 1];
    const forced = game.actions().join() === 'pass';
    if (own?.[0]?.step === i + 1 && own[0].action === action) own.shift();
    else if (own && !forced) report.extra++;
    game = game.apply(action);
  });
  report.confirmed += guests.flatMap(({ confirmed }) => confirmed).length;
  report.lost += unclaimed.flat().length;
  report.astray += guests.filter(({ view, game }) => {
    return !isDeepStrictEqual(
      [view, game.log],
      JSON.parse(JSON.stringify([ended.view(view.viewer), ended.history(view.viewer)])),
    );
  }).length;
  ended.rulebook.close();
}
