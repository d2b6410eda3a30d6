import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { NewRoom } from '@roadbook/protocol';
import { attach, type ServerOptions } from '@roadbook/server';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import { Guest } from './guest';
import { lacks } from './needs';
import { postgresFolder, startPostgres, type OwnPostgres } from './postgres';
import { scratchFolder } from './programs';
import { metricIn } from './serving';

/** Two cities a step apart and a die with one side: nothing public is left to chance, and every drive is an auction. */
export const shuttle = `
  game "Shuttle" plays haulage
  settings {
    players: 2..4; dice: 1; die_sides: 1; road_works: no; start_on: cities
    private_contracts: 1; public_contracts: 4; display: 2; round_limit: 20
  }
  board { city Aden; city Brill; road Aden - Brill }
  deck contracts {
    9x contract Aden -> Brill goods 1 pays 1000 bids 100 200 300 400 500
    2x contract Brill -> Aden goods 2 pays 2000 bids 100 200 300 400 500
  }`;

/** A file that the first release made. */
export const releasedSample = (name: string) => join(import.meta.dirname, `../../server/samples/version-1-${name}`);

/** A copy of the database that the first release made. */
export function releasedDatabase(): string {
  const copy = join(scratchFolder(), 'released.db');
  copyFileSync(releasedSample('rooms.sqlite'), copy);
  return copy;
}

/** Runs the same tests on each database. `fresh` gives the location of an empty one. */
export function onBothDatabases(tests: (fresh: () => Promise<string>) => void) {
  describe('on SQLite', () => tests(async () => join(scratchFolder(), 'rooms.db')));
  onPostgres(tests);
}

export function onPostgres(tests: (fresh: () => Promise<string>) => void) {
  describe.skipIf(lacks('PostgreSQL', postgresFolder))('on PostgreSQL', () => {
    let postgres: OwnPostgres;
    beforeAll(async () => void (postgres = await startPostgres()));
    afterAll(() => postgres.stop());
    tests(() => postgres.database());
  });
}

/** A game server in this process, which ends with the test. Its bots do not pause, and its clients may hurry. */
export async function startNode(options: ServerOptions = {}, port = 0) {
  const logged: string[] = [];
  const http = createServer((_, response) => response.end('the site'));
  const limits = { botPauseMs: 0, messagesPerSecond: 100_000, workMsPerMinute: 1e9, ...options.limits };
  const log = { write: (line: string) => logged.push(line) };
  const games = await attach(http, { database: ':memory:', log, ...options, limits });
  await once(http.listen(port, '127.0.0.1'), 'listening');
  port = (http.address() as AddressInfo).port;
  const url = `ws://127.0.0.1:${port}${options.path ?? '/play'}`;
  const close = async () => {
    http.close();
    await games.close();
    http.closeAllConnections();
  };
  onTestFinished(close);
  const metric = async (name: string) => metricIn(await games.metrics(), `roadbook_${name}`);
  return { url, port, http, games, logged, close, metric };
}

export function guest(url: string): Guest {
  const guest = new Guest(url);
  onTestFinished(() => guest.close());
  return guest;
}

/** Ann has made a room, of Shuttle unless told otherwise, and she and Bob sit in it. Bob may use another node. */
export async function gather(url: string, fields: Partial<NewRoom> = {}, bobsUrl = url) {
  const ann = guest(url);
  const room = await ann.lobby((lobby) => lobby.create({ rules: { text: shuttle }, name: 'Ann', ...fields }));
  await ann.enter(room);
  const bob = await guest(bobsUrl).enter(room);
  await bob.client.join('Bob');
  await ann.until(() => ann.info.seats.some((seat) => seat?.name === 'Bob'));
  return { room, ann, bob };
}

/** The same, with the game started. */
export async function begin(...setUp: Parameters<typeof gather>) {
  const table = await gather(...setUp);
  await table.ann.client.request('start', {});
  await table.bob.until(({ client }) => client.game);
  return table;
}

/** Takes actions in turn, each by whichever guest must decide, and waits until all have seen it. */
export async function take(guests: Guest[], ...actions: string[]) {
  for (const action of actions) {
    const actor = guests.find(({ view }) => view.actions.length > 0)!;
    await actor.client.act(action);
    await Promise.all(guests.map((guest) => guest.until(() => guest.game.step >= actor.game.step)));
  }
}

/** Shuttle from its start to Ann's first auction, where the player after her must bid. */
export async function openAuction(guests: Guest[]) {
  await take(guests, ...guests[0].info.seats.map(() => 'start at Aden'), 'drive 1 to Brill');
  await take(
    guests,
    guests[0].view.actions.find((action) => action.startsWith('auction'))!,
  );
}

type Frame = { type: string; id?: number | null } & Record<string, unknown>;

/** A bare socket, for saying what the real client never would. */
export async function dial(url: string, options?: ClientOptions) {
  const socket = new WebSocket(url, options);
  onTestFinished(() => socket.terminate());
  const texts: string[] = [];
  const waiting: ((reply: Frame) => void)[] = [];
  socket.on('message', (data) => {
    const frame = JSON.parse(texts[texts.push(String(data)) - 1]) as Frame;
    if ('id' in frame) waiting.shift()?.(frame);
  });
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.on('error', () => undefined);
  let id = 0;
  const send = (data: string | Buffer) =>
    new Promise<Frame>((resolve) => {
      waiting.push(resolve);
      socket.send(data);
    });
  const ask = (type: string, fields: object = {}) => send(JSON.stringify({ id: ++id, type, ...fields }));
  const enter = async (room: string, token: string) => {
    await ask('hello', { version: 1 });
    return ask('enter', { room, token });
  };
  return { socket, texts, closed, send, ask, enter };
}
