import { openRecord } from '@roadbook/runtime/record';
import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { scratchFolder } from '@roadbook/testing';
import { begin, dial, guest, shuttle, startNode, take } from '@roadbook/testing/rooms';
import { describe, expect, test } from 'vitest';
import { openIfLight } from './game/light-rules';

const tolls = (count, name = 'Toll') =>
  `${shuttle}\nsettings { usual_ending: no }` +
  Array.from({ length: count }, (_, i) => `\nrule "${name} ${i}" on turn { gain 1 }`).join('');
/** Two to that power of events. */
const flood = (depth) => `${'for each city { '.repeat(depth)}gain 1${' }'.repeat(depth)}`;
/** Too heavy for the main thread, though the loop never runs. */
const heavy = `${shuttle}\nrule "Never" on turn { if round < 0 { ${flood(12)} } }`;

const plain = (json) => JSON.parse(JSON.stringify(json));
const recorded = async ({ client }) => openRecord((await client.request('record', {})).record);

async function botsOn(url, text, fields = {}) {
  const ann = guest(url);
  await ann.enter(
    await ann.lobby((lobby) => lobby.create({ rules: { text }, seats: ['random', 'random'], ...fields })),
  );
  await ann.client.request('start', {});
  return ann;
}

async function fetchAll(player) {
  while (player.game.earlier) await player.client.fetchEarlier();
  return player.game.log;
}

test('every shipped game is light, and heavy rules are not', async () => {
  for (const { name } of shippedGames)
    expect(await openIfLight(JSON.stringify(await shippedRuleset(name)))).toBeDefined();
  const { ann } = await begin((await startNode()).url, { rules: { text: heavy } });
  expect(await openIfLight(JSON.stringify(ann.client.rules.ruleset))).toBeUndefined();
});

test('heavy rules play as light ones do: refusals, undo, bots, a restart and the record', async () => {
  const options = { database: `${scratchFolder()}/rooms.db` };
  const node = await startNode(options);
  const ann = await botsOn(node.url, heavy, { name: 'Ann', seats: [null, 'greedy'] });
  await ann.until(({ view }) => view.actions.length > 1);
  await expect(ann.client.act('fly')).rejects.toMatchObject({ code: 'illegal', reason: 'unknownAction' });
  await ann.play(({ game }) => game.canUndo);
  await node.close();
  await startNode(options, node.port);
  await (await ann.enter()).client.undo();
  await ann.play();
  const ended = await recorded(ann);
  expect([ann.view, ann.game.log]).toEqual(plain([ended.view(1), ended.history(1)]));
});

describe('a long history', () => {
  test.each([
    ['many events', 'Toll'],
    ['large events', '€'.repeat(70)],
  ])('of %s comes in pages, which add up to all of it', async (_, name) => {
    const { url } = await startNode();
    const ann = await botsOn(url, tolls(1500, name), { set: { round_limit: '3' } });
    await ann.until(({ info }) => info.phase === 'over');
    const history = plain((await recorded(ann)).history(null));
    const late = await guest(url).enter(ann.client.room);
    expect(late.game.earlier).toBeGreaterThan(0);
    expect(Buffer.byteLength(JSON.stringify(late.frames.at(-1)))).toBeLessThan(510_000);
    expect(await fetchAll(late)).toEqual(history);
    expect(await fetchAll(ann)).toEqual(history);
  });

  test('of one action is cut too, and goes on after a lost connection', async () => {
    const text = `${shuttle}\nrule "Flood" on setup { ${flood(13)} }`;
    const { url } = await startNode();
    const { ann, bob } = await begin(url, { rules: { text }, seats: [null, null], set: { round_limit: '2' } });
    await take([ann, bob], 'start at Aden', 'start at Aden');
    expect(bob.frames.findLast(({ type }) => type === 'step').earlier).toBeGreaterThan(0);
    await take([ann, bob], 'drive 1 to Brill');
    bob.client.transport.drop();
    await Promise.all([ann.play(), bob.play()]);
    expect(await fetchAll(bob)).toEqual(plain((await recorded(bob)).history(2)));
  });
});

test.each([
  ['actions', 10],
  ['gameBytes', 300_000],
])('a game that nobody watches ends at the limit %s, and its record is kept', async (limit, value) => {
  const { url, logged } = await startNode({ limits: { [limit]: value, botPauseMs: 5, idleMs: 1 } });
  const ann = await botsOn(url, tolls(1500));
  ann.close();
  await expect.poll(() => logged.join()).toContain(`game ended at the limit ${limit}`);
  await ann.enter();
  expect(ann.info).toMatchObject({ phase: 'over', expired: true, spent: limit });
  expect(plain((await recorded(ann)).view(null))).toEqual(ann.view);
  await ann.client.request('rematch', {});
  expect(ann.info.spent).toBeUndefined();
});

test('an action that would make a view too large is refused, and the game ends before it', async () => {
  const pile = `deck pile { 500x card "A long title" stays { on end { gain 1 } } }`;
  const text = `${shuttle}\n${pile}\nrule "Deal" on turn { ${'draw 20 from pile; '.repeat(20)} }`;
  const { url } = await startNode({ limits: { viewBytes: 5000 } });
  const { ann, bob } = await begin(url, { rules: { text } });
  await take([ann, bob], 'start at Aden');
  await expect(bob.client.act('start at Aden')).rejects.toMatchObject({ code: 'roomWornOut' });
  expect(bob.info.spent).toBe('viewBytes');
  expect((await recorded(bob)).length).toBe(1);
});

test.each(['gameMs', 'viewBytes'])('a game that is past %s at its start does not begin', async (limit) => {
  const { url } = await startNode({ limits: { [limit]: 0 } });
  await expect(begin(url)).rejects.toMatchObject({ code: 'roomWornOut', reason: expect.stringContaining(limit) });
});

test('a room in debt waits alone, is told so, can chat, and does not hold up a shutdown', async () => {
  const node = await startNode({ limits: { sentBytesPerMinute: 200_000 } });
  const text = `${shuttle}\nrule "Flood" on turn { ${flood(13)} }`;
  const { room, ann, bob } = await begin(node.url, { rules: { text } });
  const tab = await dial(node.url);
  await tab.enter(room, ann.client.token);
  await take([ann, bob], 'start at Aden', 'start at Aden');
  await bob.until(({ info }) => info.slowed);
  const { step } = bob.game;
  const waiting = tab.ask('act', { step, action: 'drive 1 to Brill' });

  const others = await begin(node.url);
  await take([others.ann, others.bob], 'start at Aden', 'start at Aden', 'drive 1 to Brill');
  await bob.client.say('Slow today');
  expect([bob.game.step, others.ann.info.slowed]).toEqual([step, undefined]);
  await node.close();
  expect(await waiting).toMatchObject({ code: 'busy' });
});

test("a bot's time is its room's", async () => {
  const { url } = await startNode({ limits: { workMsPerMinute: 500 } });
  const ann = await botsOn(url, shuttle, { rules: { game: 'auf-achse' }, seats: Array(4).fill('search') });
  await ann.until(({ info }) => info.slowed || info.phase === 'over');
  expect(ann.info.slowed).toBe(true);
});

test('spectators who spend their budget do not slow the game', async () => {
  const { url } = await startNode({ limits: { sentBytesPerMinute: 40_000 } });
  const { room, ann, bob } = await begin(url);
  const spectator = await dial(url);
  await spectator.enter(room, 'a-spectator-of-this-room');
  for (let i = 0; i < 190; i++) void spectator.ask('history', { before: 1000 });
  await expect.poll(() => spectator.texts.join('').length).toBeGreaterThan(40_000);
  await Promise.all([ann, bob].map((player) => player.play(({ game }) => game.step > 5)));
  expect(ann.frames.filter(({ slowed }) => slowed)).toEqual([]);
});
