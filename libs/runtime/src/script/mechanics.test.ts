/* Sentences of the manual that made-up games do not pin. */
import { hasMechanics } from '@roadbook/ruleset';
import { basicProgramOf, haulageInventory, programOf, raceInventory } from '@roadbook/ruleset/ir';
import { rulesFrom } from '@roadbook/testing';
import { AB, newYard, yard } from '@roadbook/testing/haulage-yard';
import { describe, expect, test } from 'vitest';
import { playOut, Rulebook } from '../index';

const eventsOf = (it, type) => it.log.filter((event) => event.type === type);
/** Round 1, once every truck has started in Aden. */
async function begun(rules, settings = '', players = 3) {
  const it = await newYard({ rules, settings }, players);
  return it.play(...Array(players).fill('start at Aden'));
}

describe('pass at any KIND', () => {
  const dues = 'counter seen for each place\nrule "Dues" on pass at any city { gain 1 seen }';

  test('fires in the order of the route on a board of 300 cities, with no via where there is one route', async () => {
    const towns = ['Aden', ...Array.from({ length: 296 }, (_, i) => `T${296 - i}`), 'Brill', 'Corby', 'Deal'];
    const roads = towns.slice(1).map((town, i) => `road ${towns[i]} - ${town}`);
    const board = [...towns.toSorted().map((town) => `city ${town}`), ...roads].join('\n');
    const it = await yard({ dice: [4, 4] }, { board, rules: dues });
    expect(it.options('drive').filter((text) => text.includes('via'))).toEqual([]);
    it.play('drive 4 to T293');
    expect(eventsOf(it, 'counterChanged').map(({ place }) => place)).toEqual(['T296', 'T295', 'T294', 'T293']);
  });

  test('lets the player pick where the routes to a stop differ', async () => {
    const board =
      'city Aden; city Brill; city Corby; city Deal\nroad Aden - Brill; road Aden - Corby; road Brill - Deal; road Corby - Deal';
    const it = await yard({ dice: [2, 2] }, { board, rules: dues });
    expect(it.options('drive 2 to Deal')).toEqual(['via Brill', 'via Corby']);
    it.play('drive 2 to Deal via Corby');
    expect(eventsOf(it, 'counterChanged').map(({ place }) => place)).toEqual(['Corby', 'Deal']);
  });
});

describe('rules that forbid', () => {
  const rules = 'rule "Snow" forbids pass at "Spur"';

  test('a forbidden place holds a truck up, and the refusal names the rule', async () => {
    const it = await yard({ dice: [4, 4], me: { space: 'Brill' } }, { rules });
    expect(it.options('drive 4').filter((text) => /Mill|Spur/.test(text))).toEqual(['short to Mill']);
    expect(it.game.reason('drive 4 to Spur~2')).toEqual({ code: 'forbidden', rule: 'Snow' });
    const forbidden = it.game.rulebook.forbidden(it.game.view(1));
    expect(forbidden.map(({ text, rule }) => [text, rule])).toEqual([['drive 4 to Spur~2', 'Snow']]);
  });

  test('a truck on a closed road may leave it', async () => {
    const it = await yard({ dice: [2, 2], me: { space: 'Spur~1' } }, { rules });
    expect(it.options('drive 2 to')).toEqual(['Brill~Mill~1', 'Deal']);
  });

  test('a player who must move and may not drive can end the turn', async () => {
    const it = await yard(
      { dice: [2, 3] },
      { settings: 'moving: required', rules: 'rule "Dry" forbids drive if steps > 0' },
    );
    expect([it.options('drive'), it.refusal('end turn')]).toEqual([[], null]);
  });
});

describe('several players', () => {
  test('a round rule takes them from one seat later each round', async () => {
    const it = await begun('rule "Dole" on round { for everyone { gain 1 } }');
    const order = () => eventsOf(it, 'gained').map(({ player }) => player);
    expect(order()).toEqual([1, 2, 3]);
    it.play('end turn', 'end turn', 'end turn');
    expect(order()).toEqual([2, 3, 1]);
  });

  test('in a tie nobody is the leader, or the last', async () => {
    const rules = 'action "Tax" { for the leader { pay 1 }; for the last { gain 1 } }';
    const taxed = async (...money) => {
      const [me, ...others] = money.map((money) => ({ money }));
      return (await yard({ me, others }, { rules })).play('use Tax').money;
    };
    expect(await taxed(50, 50, 10)).toEqual([50, 50, 11]);
    expect(await taxed(10, 50, 10)).toEqual([10, 49, 10]);
  });
});

describe('a round rule', () => {
  test("sees nothing of the last turn's dice, and can be saved after that turn bought trailers", async () => {
    const it = await begun('rule "Ask" on round { for seat 1 { if round = 2 { gain die 1; may { gain 5 } } } }', '', 2);
    it.play('end turn', 'buy trailer 4', 'end turn');
    expect(it.game.rulebook.resume(it.now).apply('accept').position().players[0].money).toBe(5005);
  });
});

describe('endings and teams', () => {
  const result = async (effect, settings = '') =>
    (
      await begun(
        `rule "Stake" on setup { gain seat * seat }\nrule "Late" on end { if round > 9 { win } }\naction "Stop" { ${effect} }`,
        settings,
        4,
      )
    ).play('use Stop');

  test.each([
    ['end the game', '', [4]],
    ['end the game', 'players: 4; teams: 2', [2, 4]],
    ['win', 'players: 4; teams: 2', [1, 3]],
    ['end the game', 'teams: 1', []],
    ['win', 'teams: 1', [1, 2, 3, 4]],
    ['everyone loses', '', []],
  ])('`%s` with "%s" makes the winners %j', async (effect, settings, winners) => {
    expect((await result(effect, settings)).game.result).toMatchObject({
      winners,
      ending: 'rule',
      rule: 'Stop',
      hitLimit: false,
    });
  });

  test('the last round is played out', async () => {
    const it = (await result('end the game after this round')).play('end turn', 'end turn', 'end turn');
    expect(it.game.result).toBeNull();
    expect(it.play('end turn').game.result).toMatchObject({ rounds: 1, rule: 'Stop' });
  });
});

test('rules that add read unchanged values, so their order does not matter', async () => {
  const rules = [
    'rule "Double" adds capacity to truck_capacity',
    'rule "More" adds 1 to truck_capacity if capacity = 6',
  ];
  for (const order of [rules, rules.toReversed()])
    expect((await yard({}, { rules: order.join('\n') })).me.capacity).toBe(13);
});

describe('cards at hand', () => {
  test("setting a hidden card's counter neither changes it nor shows it", async () => {
    const rules = 'counter tip for each contract\naction "Mark" { for each held contract { set tip to 3 } }';
    const it = (await begun(rules)).play('use Mark');
    expect(it.me.contracts.map(({ open }) => open)).toEqual([false, false, false]);
    expect(eventsOf(it, 'counterChanged')).toEqual([]);
  });

  test('a loop still reaches a hidden card that was shown while it waited', async () => {
    const rules = 'action "Dump" { for each held contract { for each held contract { gain goods }; discard it } }';
    expect((await begun(rules)).play('use Dump').me.contracts).toEqual([]);
  });

  test('equal contracts that were loaded in different rounds each have their own age', async () => {
    const rules = 'action "Spoil" { for each loaded contract if age > 2 { discard it } }';
    const it = await newYard({ rules, settings: 'truck_capacity: 8' });
    const { now } = it.play('start at Aden', 'start at Aden');
    const copies = it.game.rulebook.ruleset.contracts.flatMap(({ id, count }) =>
      id.startsWith(AB) ? Array(count).fill(id) : [],
    );
    now.players[0].contracts = [1, 4].map((loadedIn, i) => ({ id: copies[i], loadedIn, open: true }));
    const { players } = it.game.rulebook
      .resume({ ...now, round: 5 })
      .apply('use Spoil')
      .position();
    expect(players[0].contracts.map(({ loadedIn }) => loadedIn)).toEqual([4]);
  });
});

test.each(['auf-achse', 'halfway'])('the basic and the whole core play %s alike', async (name) => {
  const [basic, whole] = await Promise.all(
    ['', 'counter unused'].map(async (text) => Rulebook.open(await rulesFrom(`variant "Same" of "${name}"\n${text}`))),
  );
  expect(whole.module).not.toBe(basic.module);
  const start = { players: 3, seed: 'alike' };
  const { actions, result } = playOut(basic, { bots: ['greedy', 'random', 'greedy'], seed: start.seed, record: true });
  const [one, other] = [basic, whole].map((rulebook) => rulebook.replay({ ...start, actions }));
  expect(other.result).toEqual(result);
  expect(JSON.stringify(other.history(1))).toBe(JSON.stringify(one.history(1)));
});

describe('a card that stays', () => {
  const rules = `counter charges for each card from horns starts 2
    deck horns { 2x card "Horn" stays {
      action "Honk" 5 times a turn costs 1 charges { gain 100 * charges }
      on turn end { gain 1 charges; for each held card from horns { gain charges money } }
    } }
    rule "Deal" on setup { if seat = 1 { draw 2 from horns } }`;

  test('pays with its own counter, and each copy has its own action', async () => {
    const it = await begun(rules);
    const [before] = it.money;
    expect(it.options('use')).toEqual(['Honk', 'Honk (2)']);
    it.play('use Honk (2)', 'use Honk (2)');
    expect([it.money[0] - before, it.options('use'), it.refusal('use Honk (2)')]).toEqual([
      100,
      ['Honk'],
      'cannotAfford',
    ]);
  });

  test('reads the card at hand inside a `for` over its deck', async () => {
    const it = await begun(rules);
    const [before] = it.money;
    expect(it.play('end turn').money[0] - before).toBe(3 + 2 + (3 + 3));
  });
});

test.each([
  ['auf-achse', 'deck events { event "Home" now { if money > 0 { go to Bern } else { win } } }'],
  ['halfway', ''],
])('the basic and the whole compiler compile %s alike', async (name, text) => {
  const ruleset = await rulesFrom(`variant "Same" of "${name}"\n${text}`);
  const inventory = ruleset.engine === 'race' ? raceInventory(ruleset) : haulageInventory(ruleset);
  expect(hasMechanics(ruleset)).toBe(false);
  expect(basicProgramOf(ruleset, inventory)).toEqual({ ...programOf(ruleset, inventory), sets: [] });
});
