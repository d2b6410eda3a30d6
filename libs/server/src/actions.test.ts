import { randomSeed } from '@roadbook/runtime';
import { begin, dial, gather, guest, onBothDatabases, openAuction, startNode, take } from '@roadbook/testing/rooms';
import { expect, test } from 'vitest';

const bids = ({ game }) => game.log.filter(({ type }) => type === 'bid' || type === 'passed');

onBothDatabases((fresh) => {
  const node = async (options = {}) => startNode({ database: await fresh(), ...options });

  test('of simultaneous actions each is answered: one accepted, the others refused with a reason', async () => {
    const { url } = await node();
    const { ann, bob, room } = await begin(url);
    const tab = await dial(url);
    await tab.enter(room, ann.client.token);
    const { step } = ann.game;
    const codeOf = (request) =>
      request.then(
        () => 'ok',
        (error) => error.code,
      );
    const [first, second, other] = await Promise.all([
      codeOf(ann.client.act('start at Aden')),
      tab.ask('act', { step, action: 'start at Brill' }).then((reply) => reply.code ?? 'ok'),
      codeOf(bob.client.act('start at Brill')),
    ]);
    expect([first, second].sort()).toEqual(['ok', 'stale']);
    expect(['illegal', 'stale']).toContain(other);
    expect((await bob.enter()).game.step).toBe(step + 1);
  });

  test('an action applies once however often it is sent, and a stale one brings a resync', async () => {
    const { url } = await node();
    const { ann, bob } = await begin(url);
    const sent = { step: ann.game.step, action: 'start at Aden' };
    await Promise.all([1, 2, 3].map(() => ann.client.request('act', sent)));
    await bob.until(() => bob.view.actions.length);
    await take([ann, bob], 'start at Aden', 'end turn');
    await ann.client.request('act', sent);
    expect(ann.game.step).toBe(sent.step + 3);

    const { view, log } = ann.game;
    await expect(ann.client.request('act', { ...sent, action: 'end turn' })).rejects.toMatchObject({ code: 'stale' });
    expect(ann.frames.at(-1)).toMatchObject({ type: 'game', step: sent.step + 3, view });
    expect(ann.game.log).toEqual(log);
  });

  test('an illegal action is refused with the reason that the engine gives', async () => {
    const { ann, bob } = await begin((await node()).url);
    await take([ann, bob], 'start at Aden', 'start at Aden');
    await expect(ann.client.act('sell trailer')).rejects.toMatchObject({ code: 'illegal', reason: 'noTrailer' });
    await expect(bob.client.act('end turn')).rejects.toMatchObject({ code: 'illegal', reason: 'notYourDecision' });
  });

  test('an action made offline is sent when the connection is back, which brings only what was missed', async () => {
    const { ann, bob } = await begin((await node()).url);
    await take([ann, bob], 'start at Aden');
    const before = bob.frames.length;
    bob.client.transport.drop();
    expect(bob.client.connected).toBe(false);
    await bob.client.act('start at Brill');
    const caughtUp = bob.frames.slice(before).filter(({ type }) => type === 'game' || type === 'rules');
    expect(caughtUp).toMatchObject([{ type: 'game', events: [] }]);
    const { log } = bob.game;
    expect((await bob.enter()).game.log).toEqual(log);
  });

  test('a seat needs its token, whatever its name, and a wrong token changes nothing', async () => {
    const { url } = await node();
    const { ann, bob, room } = await gather(url, { name: '' });
    const eve = await guest(url).enter(room, { claim: randomSeed() });
    await expect(eve.client.join('', 1)).rejects.toMatchObject({ code: 'seatTaken' });
    await ann.client.request('start', {});
    await eve.until(({ client }) => client.game);
    await expect(eve.client.join('')).rejects.toMatchObject({ code: 'notNow' });
    await expect(eve.client.act('start at Aden')).rejects.toMatchObject({ code: 'noSeat' });
    await take([ann, bob], 'start at Brill');
    expect((await ann.enter()).info).toMatchObject({ you: 1, seats: [{ name: '', connected: true }, {}] });
  });

  test('undo takes back what is not final, for everyone, also those who were away meanwhile', async () => {
    const { url } = await node();
    const { ann, bob, room } = await begin(url);
    await take([ann, bob], 'start at Aden', 'start at Aden');
    const eve = await guest(url).enter(room);
    const before = [ann, bob, eve].map(({ game: { view, log } }) => ({ view, log }));
    await take([ann, bob, eve], 'drive 1 to Brill');
    expect([ann.game.canUndo, bob.game.canUndo]).toEqual([true, false]);
    await expect(bob.client.undo()).rejects.toMatchObject({ code: 'cannotUndo' });

    eve.client.transport.drop();
    const { step } = ann.game;
    for (let i = 0; i < 2; i++) await ann.client.request('undo', { step });
    await Promise.all([bob, eve].map((guest) => guest.until(() => guest.game.step === step + 1)));
    expect([ann, bob, eve].map(({ game: { view, log } }) => ({ view, log }))).toEqual(before);
  });

  test('undo never rolls again or reveals', async () => {
    const { ann, bob } = await begin((await node()).url);
    await take([ann, bob], 'start at Aden', 'start at Aden');
    await expect(bob.client.undo()).rejects.toMatchObject({ code: 'cannotUndo' });
    await take([ann, bob], 'drive 1 to Brill', 'discard');
    await expect(ann.client.undo()).rejects.toMatchObject({ code: 'cannotUndo' });
  });

  test('a seat that bids ahead goes no higher than it must, nor than it said, and in that auction only', async () => {
    const { url } = await node();
    const { ann, bob, room } = await gather(url);
    const cat = await guest(url).enter(room);
    await cat.client.join('Cat');
    await ann.client.request('start', {});
    const all = [ann, bob, cat];
    await Promise.all(all.map((guest) => guest.until(({ client }) => client.game)));
    await expect(cat.client.answerAhead(0)).rejects.toMatchObject({ code: 'notNow' });
    await openAuction(all);
    const { step } = cat.game;

    await cat.client.answerAhead(3);
    await ann.client.answerAhead(0);
    expect([ann, bob, cat].map(({ info }) => info.ahead)).toEqual([0, null, 3]);
    await bob.client.act('bid 1');
    await bob.until(() => bob.view.actions.length);
    await bob.client.act('bid 3');
    await cat.until(() => !cat.view.auction);
    expect(bids(cat).map(({ player, amount }) => [player, amount])).toEqual([
      [2, 100],
      [3, 200],
      [1, undefined],
      [2, 300],
      [3, undefined],
    ]);

    await Promise.all(all.map((guest) => guest.until(() => guest.game.step === cat.game.step)));
    await take(all, 'end turn', 'drive 1 to Brill');
    await take(
      all,
      bob.view.actions.find((action) => action.startsWith('auction')),
    );
    await expect(cat.client.request('ahead', { step, upTo: 5 })).rejects.toMatchObject({ code: 'stale' });
    expect([cat.info.ahead, cat.view.deciding]).toEqual([null, 3]);
  });

  test("a seat refuses all of this turn's discards ahead", async () => {
    const { ann, bob } = await begin((await node()).url, { rules: { game: 'halfway' } });
    await Promise.all([ann, bob].map((guest) => guest.play(({ view }) => view.round > 0)));
    const [active, other] = ann.view.active === 1 ? [ann, bob] : [bob, ann];
    await other.client.answerAhead(0);
    await active.client.act('draw 2');
    for (let i = 0; i < 2; i++) {
      await active.client.act(active.view.actions.find((action) => action.startsWith('discard')));
      await active.until(() => active.view.actions.length);
    }
    expect(active.game.log.filter(({ type }) => type === 'discarded')).toHaveLength(2);
    await active.play(({ view }) => view.active !== view.viewer);
    await other.until(() => other.info.ahead === null);
  });

  test('a seat that can only pass is passed for, but one that can only end its turn is not', async () => {
    const { ann, bob } = await begin((await node()).url, { set: { starting_money: '0', private_contracts: '0' } });
    await openAuction([ann, bob]);
    await ann.until(() => !ann.view.auction);
    expect(bids(ann)).toEqual([{ type: 'passed', player: 2 }]);
    if (ann.view.actions.length > 1) await ann.client.act(ann.view.actions.find((action) => action.startsWith('load')));
    await ann.client.say('Still my turn?');
    expect((await ann.enter()).view.actions).toEqual(['end turn']);
  });

  test('when the time is up a bot plays the seat, until its player is back', async () => {
    const { ann, bob } = await begin((await node()).url, { timer: 1 });
    await bob.until(() => bob.view.players[0].space);
    expect(bob.info.seats[0].away).toBe('timer');
    await ann.client.request('back', {});
    expect(ann.info.seats[0].away).toBeUndefined();
  });

  test('the server owns the deadline: neither a reload nor an undo sets it back', async () => {
    const { ann, bob } = await begin((await node()).url, { timer: 3600 });
    await take([ann, bob], 'start at Aden', 'start at Aden', 'drive 1 to Brill');
    const left = () => ann.frames.findLast((frame) => frame.left).left;
    const [atFirst, since] = [left(), Date.now()];
    await expect.poll(() => Date.now() - since).toBeGreaterThan(300);
    bob.close();
    await ann.enter();
    await ann.client.undo();
    await ann.client.act('drive 1 to Brill');
    expect(left()).toBeLessThan(atFirst - 250);
  });

  test('a bot plays for one who has left', async () => {
    const { ann, bob } = await begin((await node()).url);
    await bob.client.request('leave', {});
    await ann.play(({ view }) => view.round >= 2);
    await bob.client.request('back', {});
    await ann.play(({ view }) => view.deciding === 2);
    await bob.until(() => bob.game.step === ann.game.step);
    await bob.play(({ confirmed }) => confirmed.length > 0);
    expect(bob.confirmed).toHaveLength(1);
  });

  test('bots play on in a room that nobody is in, which then leaves memory and comes back from storage', async () => {
    const { url, metric } = await node({ limits: { idleMs: 1, botPauseMs: 2 } });
    const ann = guest(url);
    const fields = { rules: { game: 'auf-achse' }, set: { round_limit: '3' }, seats: ['greedy', 'greedy'] };
    await ann.enter(await ann.lobby((lobby) => lobby.create(fields)));
    await ann.client.request('start', {});
    ann.close();
    const inMemory = () => Promise.all(['rooms', 'timers', 'rulesets', 'connections'].map(metric));
    await expect.poll(inMemory).toEqual([0, 0, 0, 0]);
    expect((await ann.enter()).view.result).toMatchObject({ rounds: 3 });
  });
});
