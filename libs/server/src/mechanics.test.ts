import { randomSeed, Rulebook } from '@roadbook/runtime';
import { rulesFrom, scratchFolder } from '@roadbook/testing';
import { begin, dial, guest, shuttle, startNode, take } from '@roadbook/testing/rooms';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const rules = (more) => ({ rules: { text: `${shuttle}\n${more}` } });
const withSettings = (settings, more) => ({
  rules: { text: rules(more).rules.text.replace('players: 2..4', settings) },
});
const waits = (player) => player.lobby(async (lobby) => (await lobby.mine())[0].waitsForYou);
const starts = ['start at Aden', 'start at Aden'];
const beg = 'action "Beg" { for a rival { may pay 100 { for me { gain 100 } } } }';

test('a question to another player marks the game as waiting for them, and survives a restart', async () => {
  const options = { database: join(scratchFolder(), 'rooms.db') };
  const first = await startNode(options);
  const { ann, bob } = await begin(first.url, rules(beg));
  await take([ann, bob], ...starts, 'use Beg');
  expect([await waits(ann), await waits(bob)]).toEqual([false, true]);
  [ann, bob].forEach((player) => player.close());
  await first.close();
  await startNode(options, first.port);
  await Promise.all([ann.enter(), bob.enter()]);
  expect(bob.view).toMatchObject({ active: 1, prompt: { source: 'Beg' }, actions: ['accept', 'decline'] });
  await take([ann, bob], 'accept');
  expect(ann.view.players.map(({ money }) => money)).toEqual([5100, 4900]);
});

test("a question to another player runs on that player's timer", async () => {
  const { url } = await startNode();
  const { ann, bob } = await begin(url, { ...rules(beg), timer: 2 });
  await take([ann, bob], ...starts, 'use Beg');
  await ann.until(() => ann.view.deciding === 1);
  expect(ann.info.seats.map(({ away }) => away)).toEqual([undefined, 'timer']);
});

/** All that Ann, Bob and a spectator are sent while Ann takes these actions. */
async function framesOf(text, seed, actions) {
  const { url } = await startNode({ seed: () => seed });
  const tokens = [randomSeed(), randomSeed(), randomSeed()];
  const maker = await dial(url);
  await maker.ask('hello', { version: 1 });
  const { room } = await maker.ask('create', { token: tokens[0], rules: { text } });
  const lines = [];
  for (const [i, token] of tokens.entries()) {
    await lines[lines.push(await dial(url)) - 1].enter(room, token);
    if (i < 2) await lines[i].ask('join', { name: ['Ann', 'Bob'][i] });
  }
  await lines[0].ask('start');
  await Promise.all(lines.map(({ ask }) => ask('ping')));
  for (const { texts } of lines) texts.length = 0;
  for (const [i, action] of [...starts, ...actions].entries()) {
    expect(await lines[Number(i === 1)].ask('act', { step: i + 1, action })).toMatchObject({ type: 'ok' });
  }
  await Promise.all(lines.map(({ ask }) => ask('ping')));
  return lines.map(({ texts }) => texts);
}

/** The contracts are all alike, so that the seed changes nothing but the goals. */
const secrets = `${shuttle.replace(/2x contract Brill.*/, '')}
  counter offer
  deck goals { card "North" secret { on end { gain 1 } }; card "South" secret { on end { gain 2 } } }
  action "Draw" { draw 1 from goals }
  action "Pick" { draw 2 from goals keep 1 }
  action "Bid" { ask offer from 0 to 900 by 100 in secret }`;

async function seedThatDraws(card) {
  const rulebook = await Rulebook.open(await rulesFrom(secrets));
  return [...'abcdefghijkl'].find(
    (seed) => rulebook.start({ players: 2, seed }).position().secrets.decks.goals.pile[0] === card,
  );
}

test.each([
  ['card', ['North', 'South'], [['use Draw'], ['use Draw']]],
  [
    'pick',
    ['North', 'North'],
    [
      ['use Pick', 'choose North'],
      ['use Pick', 'choose South'],
    ],
  ],
  [
    'answer',
    ['North', 'North'],
    [
      ['use Bid', 'choose 0'],
      ['use Bid', 'choose 900'],
    ],
  ],
])('games that differ only in a secret %s send the others the same frames', async (_, tops, scripts) => {
  const [one, other] = await Promise.all(
    scripts.map(async (actions, i) => framesOf(secrets, await seedThatDraws(tops[i]), [...actions, 'end turn'])),
  );
  expect(other[0]).not.toEqual(one[0]);
  expect(other.slice(1)).toEqual(one.slice(1));
});

test.each([
  ['no winner', 'players: 2', 'everyone loses', []],
  ['teams', 'players: 4; teams: 2', 'win', [1, 3]],
  ['one player', 'players: 1; teams: 1', 'win', [1]],
])('a game with %s is played to its end, and has a record', async (_, settings, effect, winners) => {
  const ann = guest((await startNode()).url);
  const seats = [null, ...Array(settings.match(/\d/)[0] - 1).fill('greedy')];
  const game = withSettings(`${settings}; usual_ending: no`, `rule "Time" on turn { if round = 2 { ${effect} } }`);
  await ann.enter(await ann.lobby((lobby) => lobby.create({ ...game, name: 'Ann', seats })));
  await ann.client.request('start', {});
  await ann.play();
  const { record } = await ann.client.request('record', {});
  expect(record.result).toMatchObject({ winners, ending: 'rule', rule: 'Time' });
  expect(await waits(ann)).toBe(false);
});

test.each(['__proto__', 'constructor'])(
  'a counter, a place and an action named %s pass through patches',
  async (name) => {
    const more = `counter ${name}\naction "${name}" { claim; gain 2 ${name}; ask ${name} from 3 to 4 in secret }\naction "Show" { reveal ${name} }`;
    const text = rules(more).rules.text.replaceAll('Aden', `"${name}"`);
    const { ann, bob } = await begin((await startNode()).url, { rules: { text } });
    const seen = () => {
      const { places, players } = bob.view;
      return [places, players[0].counters, players[0].used, players[0].answers].map(
        (it) => Object.getOwnPropertyDescriptor(it, name)?.value,
      );
    };
    await take([ann, bob], `start at ${name}`, `start at ${name}`, `use ${name}`, 'choose 4');
    expect(seen()).toEqual([{ counters: {}, owner: 1 }, 2, 1, null]);
    await take([ann, bob], 'use Show');
    expect(seen()).toEqual([{ counters: {}, owner: 1 }, 4, 1, undefined]);
  },
);
