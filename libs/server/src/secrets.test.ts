import { randomSeed, Rulebook } from '@roadbook/runtime';
import { rulesFrom } from '@roadbook/testing';
import { begin, dial, onBothDatabases, shuttle, startNode, take } from '@roadbook/testing/rooms';
import { expect, test } from 'vitest';
import { keyOf } from './room/entries';
import { openStorage } from './storage';

const sprint = `
  game "Sprint" plays race
  settings { players: 2..2; finish_tile: dealt }
  board { table 5 x 7 }
  deck tiles {
    2x start_finish { paved N }
    16x tile "Straight" value 3 { paved N-S }
    tile "Curve" value 2 { paved N-E }
  }`;

/** Player 1 holds the secrets. `undo` and `ahead` are requests, and all else is an action. */
const scripts = {
  haulage: {
    text: shuttle,
    hand: (position) => position.players[0].contracts,
    script: [
      'start at Aden',
      'start at Aden',
      'drive 1 to Brill',
      'undo',
      'drive 1 to Brill',
      'auction Aden -> Brill',
    ].concat('ahead', 'bid 5', 'pass', 'end turn', 'drive 1 to Brill', 'discard', 'end turn'),
  },
  race: {
    text: sprint,
    hand: (position) => position.players[0].hand,
    script: ['flick 13', 'flick 1', 'start left', 'draw 2', 'plan Straight', 'undo', 'plan Straight'].concat(
      'discard Straight from hand',
      'take',
      'discard Straight from plan',
      'pass',
    ),
  },
};

/** Two seeds whose games tell player 2 the same story, though player 1 holds other cards. */
async function twins({ text, hand, script }) {
  const rulebook = await Rulebook.open(await rulesFrom(text));
  const seen = new Map();
  for (let seed = 0; ; seed++) {
    let game = rulebook.start({ players: 2, seed: `seed ${seed}` });
    for (const line of script.filter((line) => line !== 'ahead')) {
      game = line === 'undo' ? game?.undone : game?.refusal(line) === null ? game.apply(line) : null;
    }
    if (seed > 20_000) throw new Error('No two seeds fit the script.');
    if (!game) continue;
    const [story, secret] = [game.history(2), hand(game.position())].map((it) => JSON.stringify(it));
    if (seen.has(story) && seen.get(story).secret !== secret) return [seen.get(story).seed, `seed ${seed}`];
    seen.set(story, { seed: `seed ${seed}`, secret });
  }
}

/** All that player 1, player 2 and a spectator are sent, rejoining after every line included. */
async function framesOf(database, { text, script }, seed, answersAhead) {
  const { url } = await startNode({ database, seed: () => seed });
  const tokens = [randomSeed(), randomSeed(), randomSeed()];
  const maker = await dial(url);
  await maker.ask('hello', { version: 1 });
  const { room } = await maker.ask('create', { token: tokens[0], rules: { text } });
  for (const [i, name] of ['Ann', 'Bob'].entries()) {
    const { enter, ask } = await dial(url);
    await enter(room, tokens[i]);
    await ask('join', { name });
  }
  await maker.ask('enter', { room, token: tokens[0] });
  await maker.ask('start');

  const lines = [];
  const rejoined = [[], [], []];
  for (const token of tokens) await lines[lines.push(await dial(url)) - 1].enter(room, token);
  let step = 1;
  for (const line of script) {
    if (line === 'ahead') {
      for (const upTo of answersAhead ? [2, 4, null] : []) await lines[0].ask('ahead', { step, upTo });
    } else {
      // Everyone tries it, so that the refusals are compared too.
      const replies = [];
      for (const { ask } of lines)
        replies.push(await (line === 'undo' ? ask('undo', { step }) : ask('act', { step, action: line })));
      expect(replies.filter(({ type }) => type === 'ok')).toHaveLength(1);
      step++;
    }
    for (const [i, token] of tokens.entries()) {
      const tab = await dial(url);
      await tab.enter(room, token);
      await tab.ask('record');
      rejoined[i].push(...tab.texts);
      tab.socket.close();
    }
  }
  await Promise.all(lines.map(({ ask }) => ask('ping')));
  return lines.map(({ texts }, i) => [...texts, ...rejoined[i]]);
}

test.each([
  ['a number', 'ask offer from 1 to 2 in secret', '1', '2'],
  ['a card to keep', 'draw 2 from goals keep 1', 'Near', 'Far'],
  ['a hidden card', 'draw 2 from goals; discard a card from goals', 'Near', 'Far'],
])('two games that differ only in the secret pick of %s send the others the same frames', async (_, effect, a, b) => {
  const text = `${shuttle}
    counter offer
    deck goals { card "Near" secret { on end { gain offer money } }; card "Far" secret { on end { gain 100 } } }
    action "Scheme" { ${effect} }`;
  const framesAfter = (answer) => {
    const script = ['start at Aden', 'start at Aden', 'use Scheme', `choose ${answer}`, 'end turn'];
    return framesOf(':memory:', { text, script }, 'seed', false);
  };
  const [one, other] = [await framesAfter(a), await framesAfter(b)];
  expect(one[0].join()).toContain(`"action":"choose ${a}"`);
  expect(other.slice(1)).toEqual(one.slice(1));
});

onBothDatabases((fresh) => {
  test.each(Object.entries(scripts))(
    'two %s games that differ only in what a viewer may not know send that viewer the same frames',
    async (_, game) => {
      const seeds = await twins(game);
      const one = await framesOf(await fresh(), game, seeds[0], false);
      const other = await framesOf(await fresh(), game, seeds[1], true);
      expect(other[0]).not.toEqual(one[0]);
      expect(other[1]).toEqual(one[1]);
      expect(other[2]).toEqual(one[2]);
    },
  );

  test('no frame holds the seed before the end, no log line holds a secret, and no token is stored', async () => {
    const database = await fresh();
    const { url, logged, games, close } = await startNode({ database });
    const { ann, bob, room } = await begin(url, { listed: true });
    await ann.client.say('a private word');
    await take([ann, bob], 'start at Aden');
    await expect(ann.client.request('record', {})).rejects.toMatchObject({ code: 'notNow' });
    const lists = await ann.lobby((lobby) => Promise.all([lobby.rooms(), lobby.mine(), lobby.about()]));
    await Promise.all([ann.play(), bob.play()]);
    const { seed } = (await ann.client.request('record', {})).record;
    const tokens = [ann.client.token, bob.client.token];

    const sent = JSON.stringify([ann.frames, bob.frames, lists]);
    for (const secret of [seed, ...tokens, ...tokens.map(keyOf)]) expect(sent).not.toContain(secret);
    expect(logged.map((line) => JSON.parse(line).msg)).toEqual(['started', 'room opened', 'game started', 'game over']);
    const told = logged.join() + (await games.metrics());
    for (const secret of [seed, room, 'private word', ...tokens]) expect(told).not.toContain(secret);
    await close();
    const { storage } = await openStorage(database);
    const stored = JSON.stringify([await storage.log.read(room), await storage.overviews.of([room])]);
    await storage.close();
    expect(stored).toContain(keyOf(tokens[0]));
    for (const token of tokens) expect(stored).not.toContain(token);
  });
});
