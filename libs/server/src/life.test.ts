import { join } from 'node:path';
import { openRecord } from '@roadbook/runtime/record';
import { scratchFolder } from '@roadbook/testing';
import { guest, shuttle, startNode } from '@roadbook/testing/rooms';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';

const kinds = [
  'join',
  'join',
  'start',
  'act',
  'act',
  'act',
  'vanish',
  'return',
  'return',
  'leave',
  'forget',
  'move',
  'chat',
  'replace',
  'remove',
  'rematch',
  'timeOut',
  'restart',
  'finish',
];
const life = fc.record({
  named: fc.boolean(),
  timer: fc.constantFrom(undefined, 3600),
  rules: fc.constantFrom({ rules: { text: shuttle } }, { rules: { game: 'halfway' }, set: { round_limit: '2' } }),
  steps: fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(3), fc.integer({ min: 1, max: 4 })), {
    minLength: 50,
    maxLength: 50,
  }),
});

/** Bots act while people do, so any request may come too late. None may fail in another way. */
const expected = ['notNow', 'notHost', 'noSeat', 'roomFull', 'removed', 'stale', 'illegal'];
const attempt = (request) => request.catch((error) => expect(expected).toContain(error.code));

test.each(fc.sample(life, { seed: 10, numRuns: 12 }).map((it, i) => [i, it]))(
  'in the life %i of a room, those who remain can always finish the game, and every record can be fetched',
  async (seed, { named, timer, rules, steps }) => {
    let skipped = 0;
    const now = Date.now;
    vi.spyOn(Date, 'now').mockImplementation(() => now() + skipped);
    onTestFinished(() => void vi.restoreAllMocks());
    let games = 0;
    const options = {
      database: join(scratchFolder(), 'rooms.db'),
      seed: () => `${seed} ${games++}`,
      limits: { idleMs: 1 },
    };
    let node = await startNode(options);
    const people = [0, 1, 2, 3].map(() => guest(node.url));
    const fields = { ...rules, timer, name: 'Ann', seats: [null, null, null], room: named ? 'friday' : undefined };
    const room = await people[0].lobby((lobby) => lobby.create(fields));
    const present = new Set();
    const arrive = async (person, options) => present.add(await person.enter(room, options));
    const vanish = (person) => (person.close(), present.delete(person));
    const observer = await guest(node.url).enter(room);
    const settle = () =>
      observer.until(
        ({ info }) => info.watching + info.seats.filter((seat) => seat?.connected).length === present.size + 1,
      );

    /** Uses only what those who are connected may do. If no player is left, one comes back. */
    async function finish() {
      await settle();
      await Promise.all([observer, ...present].map(({ client }) => client.request('ping', {})));
      if (observer.info.phase !== 'playing') return;
      for (const person of people) if (![...present].some(({ info }) => info.you)) await arrive(person);
      const players = [...present].filter(({ info }) => info.you);
      await Promise.all(players.map(({ client }) => client.request('ping', {})));
      const manager = players.find(({ info }) => info.manages) ?? [...present].find(({ info }) => info.manages);
      for (const [i, seat] of observer.info.seats.entries()) {
        if (!seat.bot && !seat.away && !seat.connected)
          await attempt(manager.client.request('replace', { seat: i + 1 }));
      }
      await Promise.all(players.filter(({ info }) => !info.seats[info.you - 1].away).map((player) => player.play()));
      await observer.until(({ info }) => info.phase === 'over');
    }

    for (const person of people) await arrive(person);
    for (const [kind, who, seat] of steps) {
      const person = people[who];
      if (kind === 'restart' || kind === 'timeOut') {
        if (kind === 'timeOut') skipped += 3_600_000;
        // The clock has jumped under the server's timeouts, and an entry makes it look again.
        if (kind === 'timeOut') await observer.client.say('Tick');
        if (kind === 'timeOut')
          await observer.until(
            ({ info, client }) =>
              info.phase !== 'playing' || !client.game.deadline || client.game.deadline > Date.now(),
          );
        await node.close();
        node = await startNode(options, node.port);
        for (const it of [observer, ...present]) await it.enter(room);
      } else if (kind === 'finish') await finish();
      else if (kind === 'return' || !present.has(person))
        await arrive(person).then(() => attempt(person.client.request('back', {})));
      else if (kind === 'vanish') vanish(person);
      else if (kind === 'forget') {
        vanish(person);
        await person.lobby((lobby) => lobby.leave(room));
        people[who] = guest(node.url);
      } else if (kind === 'move' && person.info.you) {
        const claim = await person.client.allowClaim();
        vanish(person);
        await arrive((people[who] = guest(node.url)), { claim });
        expect(people[who].info.you).not.toBeNull();
      } else if (kind === 'join') await attempt(person.client.join('Bob'));
      else if (kind === 'chat') await attempt(person.client.say('Hello'));
      else if (kind === 'act') {
        const actor = [...present].find(({ client }) => client.game?.view.actions.length);
        if (actor) await attempt(actor.client.act(actor.view.actions[seat % actor.view.actions.length]));
      } else if (kind !== 'move') await attempt(person.client.request(kind, { seat }));
    }
    if (games === 0) {
      await arrive(people[0]);
      for (const person of present)
        await attempt(person.client.join('Cat').then(() => person.client.request('start', {})));
    }
    await finish();

    expect(games).toBeGreaterThan(0);
    for (let earlier = 0; earlier < games; earlier++) {
      const { record } = await observer.client.request('record', { earlier });
      expect(record.seed).toBe(`${seed} ${games - 1 - earlier}`);
      expect((await openRecord(record)).result).toEqual(record.result);
      // Only a named room that its players have deserted may be cleared in mid-game.
      if (!named) expect(record.result).not.toBeNull();
    }
    expect(node.logged.filter((line) => JSON.parse(line).level > 30)).toEqual([]);
  },
  60_000,
);
