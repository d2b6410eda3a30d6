import { newYard, yard } from '@roadbook/testing/haulage-yard';
import { inSix, testRecipes, variantOf, withOtherLuck } from '@roadbook/testing/recipes';
import { summarize } from '@roadbook/words/summary';
import { expect } from 'vitest';

const variant = (recipe) => variantOf('auf-achse', recipe);

/** Unless told: player 1 is in Hamburg with a 3 and a 2, three steps from Hanover, and everyone has €5,000. */
const scene = (recipe, situation = {}) =>
  yard({ dice: [3, 2], ...situation }, variant(recipe), {
    mine: 'Hamburg',
    theirs: 'Warsaw',
    contract: 'Paris -> Zagreb',
  });

const endRound = (it) => it.play(...it.now.players.map(() => 'end turn'));
const payoutOf = (it, contract) => it.game.rulebook.ruleset.contracts.find(({ id }) => id === contract).payout;
const held = (it) => it.now.players.map(({ contracts }) => contracts.map(({ id }) => id));
const scores = (it) => it.game.result.seats.map(({ score }) => score);

function change(it, table, me = {}) {
  const { now } = it;
  it.game = it.game.rulebook.resume({ ...now, players: now.players.with(0, { ...it.me, ...me }), ...table });
  return it;
}

/** What `look` finds in the scene as it stands, once for each of many runs of luck. */
function tries(it, times, look) {
  return withOtherLuck(it.game, times).map((game) => look(Object.assign(it, { game })));
}

/** Two players have started in Hamburg, and each has kept the first of two cards. Then player 1 holds `card` instead. */
async function afterPicking(recipe, deck, card, me = {}) {
  const it = (await newYard(variant(recipe))).play('start at Hamburg', 'start at Hamburg');
  for (const player of [1, 2]) {
    expect(it.now.players[player - 1].drawn).toHaveLength(2);
    it.play(it.game.actions()[0]);
  }
  if (it.game.decision === 'freeDrive') it.play('stay');
  const players = it.now.players.map((player, i) => {
    expect(player.cards).toHaveLength(1);
    return { ...player, cards: i ? [] : [{ ...player.cards[0], deck, card }], ...(i === 0 && me) };
  });
  return change(it, { players, display: [], secrets: { ...it.now.secrets, pile: [] } });
}

/** With no display and no pile, delivering this as one's only contract ends the game. */
const last = 'Venice -> Hamburg';
const aboard = (id) => ({ id, loadedIn: 1, open: true });

testRecipes('auf-achse', {
  async Fuel(recipe) {
    const it = await scene(recipe);
    expect(it.play('drive 3 to Hanover').me.counters.fuel).toBe(21);
    expect(it.play('use Fill up').me).toMatchObject({ money: 4970, counters: { fuel: 24 } });

    const dry = await scene(recipe, { dice: [3, 4], me: { money: 0, counters: { fuel: 0 } } });
    expect(dry.game.reason('drive 4 to Hanover~Kassel~1')).toEqual({ code: 'forbidden', rule: 'Low on fuel' });
    expect(dry.play('drive 3 to Hanover').refusal('use Fill up')).toBe('cannotAfford');
  },

  async Loans(recipe) {
    const it = await scene(recipe, { me: { counters: { debt: 2 } } });
    expect(it.play('use Borrow').me).toMatchObject({ money: 7000, score: 1000, counters: { debt: 3 } });
    expect(endRound(it).money).toEqual([6880, 5000]);
    expect(it.refusal('use Borrow')).toBe('conditionFails');
    expect(it.play('use Repay').me).toMatchObject({ money: 4880, score: 880, counters: { debt: 2 } });
  },

  async 'A better engine'(recipe) {
    const it = await scene(recipe);
    expect(endRound(it.play('use Upgrade')).now.sides).toBe(7);
    expect(endRound(it.play('use Upgrade')).now.sides).toBe(8);
    expect(it.money).toEqual([5000 - 600 - 1200, 5000]);
    expect(it.play('end turn').now.sides).toBe(6);
  },

  async 'Heavy trucks are slower'(recipe) {
    const it = await scene(recipe, {
      me: { aboard: ['Amsterdam -> Vienna'] },
      others: [{ aboard: ['Amsterdam -> Zagreb'] }],
    });
    expect(it.now.players.map(({ load }) => load)).toEqual([7, 8]);
    expect([it.play('end turn').now.sides, it.play('end turn').now.sides]).toEqual([5, 6]);
  },

  async 'Chilled goods and reefers'(recipe) {
    const fish = 'Genoa -> Amsterdam';
    const it = await scene(recipe, { me: { space: 'Amsterdam', aboard: [fish, 'Zagreb -> Amsterdam'] } });
    expect(endRound(it).money).toEqual([4800, 5000]);
    expect(endRound(it.play('buy trailer 3')).me.money).toBe(3300);
    it.play(`unload ${fish}`, 'unload Zagreb -> Amsterdam');
    expect(it.me.money).toBe(3300 + payoutOf(it, fish) + 1000 + payoutOf(it, 'Zagreb -> Amsterdam'));
  },

  async 'Contraband and customs'(recipe) {
    const hot = 'Gdańsk -> Nuremberg';
    const it = await scene(recipe, { me: { space: 'Vienna', aboard: [hot, 'Bern -> Graz'] } });
    const ends = tries(it, 120, () => `${it.play('drive 3 to Prague~Brno~3').me.money} ${it.me.load}`);
    expect(new Set(ends)).toEqual(new Set(['5000 6', '4500 4']));
    expect(inSix(ends, '4500 4')).toBe(2);

    const through = await scene(recipe, { me: { space: 'Nuremberg', aboard: [hot] } });
    expect(through.play(`unload ${hot}`).me.money).toBe(5000 + payoutOf(it, hot) * 1.5);
  },

  async 'Prices that fall'(recipe) {
    const both = [last, 'Zagreb -> Hamburg'];
    const it = await scene(recipe, { round: 8, me: { aboard: both } });
    it.play(...both.map((id) => `unload ${id}`));
    expect(it.me.money).toBe(5000 + payoutOf(it, both[0]) + payoutOf(it, both[1]) - 300);
    expect([1, 2].map(() => endRound(it).now.places.Hamburg.counters.stock)).toEqual([2, 1]);
    expect(JSON.stringify(await summarize(it.game.rulebook.ruleset))).toContain('Subtract €300 × the stock here from');
  },

  async 'Sweeteners on unwanted contracts'(recipe) {
    const it = await scene(recipe, { display: ['Bern -> Graz'] });
    endRound(endRound(change(it, { cardCounters: {} })));
    it.roll(3, 2).play('drive 3 to Hanover', 'auction Bern -> Graz', 'pass');
    expect(it.money).toEqual([5100, 5000]);
  },

  async 'Open tenders'(recipe) {
    const it = await scene(recipe, { dice: [4, 2], display: ['Bern -> Graz', 'Hanover -> Kraków'] });
    it.play('drive 4 short to Hanover', 'accept');
    expect([it.me.money, it.now.display]).toEqual([4600, ['Bern -> Graz']]);
    expect(held(it)[0]).toContain('Hanover -> Kraków');
  },

  async 'Draw three contracts, keep one'(recipe) {
    const unused = ['Bern -> Graz', 'Berlin -> Lyon', 'Prague -> Paris', 'Lyon -> Warsaw'];
    const it = await scene(recipe, { unused, me: { aboard: [last, 'Zagreb -> Hamburg'], delivered: 1 } });
    expect(it.play(`unload ${last}`, 'accept').options('choose')).toEqual(unused.slice(0, 3).sort());
    expect(it.play('choose Berlin -> Lyon').me.money).toBe(4700 + payoutOf(it, last));
    expect(it.play('unload Zagreb -> Hamburg').game.decision).toBe('turn');
    expect(held(it)[0].sort()).toEqual(['Berlin -> Lyon', 'Paris -> Zagreb']);
  },

  async Depots(recipe) {
    const it = await scene(recipe, { others: [{ space: 'Hanover' }] });
    expect(it.play('use Open a depot').me).toMatchObject({ money: 4200, score: 4800 });
    expect(it.play('end turn').roll(3, 2).play('drive 3 to Hamburg').money).toEqual([4400, 4800]);
    expect(it.refusal('use Open a depot')).toBe('conditionFails');
  },

  async 'Toll roads'(recipe) {
    const it = await scene(recipe, { me: { space: 'Rostock' }, others: [{ space: 'Rostock' }] });
    it.play('drive 3 to Amber Road~3', 'accept', 'end turn');
    expect(it.roll(3, 2).play('drive 2 to Amber Road~2', 'end turn').money).toEqual([4650, 4850]);
    expect(it.roll(3, 2).play('drive 3 to Amber Road~6').money).toEqual([4650, 4850]);
  },

  async 'A tunnel'(recipe) {
    const it = await scene(recipe, { me: { space: 'Zürich' }, others: [{ space: 'Milan' }] });
    expect(it.game.reason('drive 2 to Milan via Tunnel')).toEqual({ code: 'forbidden', rule: 'Solid rock' });
    expect(it.play('use Dig the tunnel', 'drive 2 to Milan via Tunnel', 'end turn').money).toEqual([4000, 5000]);
    expect(it.refusal('use Dig the tunnel')).toBe('conditionFails');
    expect(it.roll(3, 2).play('drive 2 to Zürich via Tunnel').money).toEqual([4250, 4750]);
  },

  async 'Snow on the passes'(recipe) {
    const it = await scene(recipe, { me: { space: 'Munich' } });
    const days = tries(it, 30, () => `${endRound(it).now.counters.snow} ${it.roll(3).refusal('drive 3 to Brenner')}`);
    expect([...new Set(days)].sort()).toEqual(['1 null', '2 null', '3 null', '4 null', '5 forbidden', '6 forbidden']);
  },

  async 'City services'(recipe) {
    const it = await scene(recipe, { me: { space: 'Leipzig' } });
    const { game } = it.play('drive 3 to Berlin');
    const after = (service) => game.apply(`choose ${service}`).position();
    expect(after('Police escort')).toMatchObject({ decision: 'freeDrive', range: 3, players: [{ money: 4850 }, {}] });
    expect(after('Relief driver')).toMatchObject({ anotherTurn: true, players: [{ money: 4700 }, {}] });
    expect(after('Help in the yard').players[0].money).toBe(5100);
  },

  async Flights(recipe) {
    const it = await scene(recipe, { me: { space: 'Paris', aboard: ['Bern -> Graz'] } });
    expect(it.play('use Fly').options('choose')).toEqual(['Amsterdam', 'Milan', 'Vienna', 'Warsaw']);
    expect(it.play('choose Vienna').me).toMatchObject({ space: 'Vienna', money: 5000 - 600 - 4 * 150 });
  },

  async 'A bonus for each new city'(recipe) {
    const it = await scene(recipe, { others: [{ space: 'Hamburg' }] });
    for (const city of ['Hanover', 'Hanover', 'Hamburg', 'Kassel', 'Hanover'])
      it.roll(3, 2).play(`drive 3 to ${city}`, 'end turn');
    expect(it.money).toEqual([5200, 5100]);
  },

  async 'A patrol in a random city'(recipe) {
    const it = await scene(recipe, { me: { aboard: ['Bern -> Graz'] } });
    const rounds = tries(it, 60, () => [endRound(it).now.pieces.Police, ...it.money]);
    const near = (city) => ['Hamburg', 'Hanover', 'Rostock'].includes(city);
    expect(rounds).toEqual(rounds.map(([city]) => [city, near(city) ? 4800 : 5000, 5000]));
    expect(new Set(rounds.map(([city]) => near(city))).size).toBe(2);
  },

  async 'Take-that cards'(recipe) {
    const events = ['Slashed tyres', 'Poached customer', 'Turned signpost'];
    const it = await scene(recipe, { me: { events }, others: [{}, { space: 'Vienna' }] });
    it.play('play Slashed tyres', 'choose player 2', 'play Poached customer', 'choose player 3');
    it.play('play Turned signpost', 'choose player 3', 'move to Graz');
    expect(it.now.players).toMatchObject([{ money: 5400 }, { misses: 1 }, { money: 4600, space: 'Graz' }]);
  },

  async Shunting(recipe) {
    const it = await scene(recipe, { others: [{}, { space: 'Hanover' }] });
    expect(it.play('drive 3 to Hanover').now).toMatchObject({ deciding: 1, range: 2 });
    expect(it.play('move to Hanover~Kassel~2').now.players.map(({ space }) => space)).toEqual([
      'Hanover',
      'Warsaw',
      'Hanover~Kassel~2',
    ]);
  },

  async 'A patrol that hunts the leader'(recipe) {
    const it = await scene(recipe, { me: { space: 'Munich' }, others: [{ space: 'Brenner', money: 6000 }] });
    expect([endRound(it).now.pieces.Inspector, it.money]).toEqual(['Munich', [5000, 6000]]);
    expect([endRound(it).now.pieces.Inspector, it.money]).toEqual(['Nuremberg', [5000, 5400]]);
  },

  async 'Selling a contract to a rival'(recipe) {
    const it = await scene(recipe, { me: { contracts: ['Bern -> Graz', 'Berlin -> Lyon'] } });
    const { game } = it.play('use Sell a contract', 'choose Bern -> Graz', 'choose 700');
    expect(game.view(2).players[0].contracts.map(({ id }) => id)).toEqual(['Bern -> Graz', null]);
    expect(game.apply('decline').position().players).toMatchObject([{ money: 5000, contracts: [{}, {}] }, {}]);
    expect([game.deciding, it.play('accept').money]).toEqual([2, [5700, 4300]]);
    expect(held(it).map((ids) => ids.sort())).toEqual([['Berlin -> Lyon'], ['Bern -> Graz', 'Paris -> Zagreb']]);
  },

  async Doubles(recipe) {
    const it = await scene(recipe);
    const throws = tries(it, 150, () => {
      const { dice, anotherTurn, players } = it.play('end turn').now;
      const sort = dice[0] !== dice[1] ? 'plain' : dice[0] === 1 ? 'ones' : 'double';
      return `${sort} ${anotherTurn} ${players[1].money}`;
    });
    expect([...new Set(throws)].sort()).toEqual(['double true 5000', 'ones false 4800', 'plain false 5000']);
  },

  async 'Pushing your luck'(recipe) {
    const it = await scene(recipe, { dice: [7] });
    const dice = tries(it, 30, () => it.play('use Step on it').now.dice[0]);
    expect(new Set(dice)).toEqual(new Set([8, 9, 10, 0]));
    expect([it.roll(0).options('drive'), it.refusal('use Step on it')]).toEqual([[], 'conditionFails']);
  },

  async 'A draft of dice'(recipe) {
    const it = (await newYard(variant(recipe))).play('start at Hamburg', 'start at Hamburg');
    for (const passed of [2, 5]) {
      expect(it.roll(3, passed, 4).play('choose die 2').now.dice).toEqual([3, 0, 4]);
      expect(it.play('end turn').now.dice[0]).toBe(passed);
    }
  },

  async 'Drivers with powers'(recipe) {
    expect((await afterPicking(recipe, 'drivers', 'Packer')).me.capacity).toBe(9);
    const it = await afterPicking(recipe, 'drivers', 'Charmer', { contracts: [aboard(last)] });
    expect(it.play(`unload ${last}`).me.money).toBe(5250 + payoutOf(it, last));
    const early = endRound(await afterPicking(recipe, 'drivers', 'Early bird'));
    expect(early.now).toMatchObject({ decision: 'freeDrive', deciding: 1, range: 1 });
  },

  async 'A shop of upgrades'(recipe) {
    const it = await scene(recipe);
    const row = ['Satnav', 'Roof rack', 'Flask of coffee'];
    expect(it.now.decks.upgrades.row).toHaveLength(3);
    change(it, { decks: { upgrades: { ...it.now.decks.upgrades, row } } });
    for (const card of row) endRound(it.play('use Go shopping', `choose ${card}`));
    expect([it.me.money, it.me.capacity, it.now.dice.length]).toEqual([5000 - 900 - 900 - 300, 8, 3]);
    expect(it.play('play Flask of coffee').now.anotherTurn).toBe(true);
  },

  async 'Secret goals'(recipe) {
    for (const [goal, me, prize] of [
      ['Workhorse', { delivered: 5 }, 2000],
      ['Workhorse', { delivered: 4 }, 0],
      ['Road train', { trailers: ['4', '6'] }, 2000],
      ['From the coast', { deliveredKinds: { southbound: 2 } }, 2000],
      ['From the coast', { deliveredKinds: { southbound: 1 } }, 0],
    ]) {
      const it = await afterPicking(recipe, 'goals', goal, { ...me, contracts: [aboard(last)] });
      expect(it.game.view(2).players[0].cards[0].card).toBeNull();
      expect(scores(it.play(`unload ${last}`))).toEqual([5000 + payoutOf(it, last) + prize, 5000]);
    }
  },

  async 'Sealed bids'(recipe) {
    const it = await scene(recipe, { round: 7, display: ['Bern -> Graz', 'Berlin -> Lyon'], me: { money: 450 } });
    // Round 8 asks player 2 first.
    endRound(it).play('choose 300');
    expect(it.game.view(1).players[1]).toMatchObject({ answers: { offer: null }, counters: { offer: 0 } });
    expect(it.options('choose')).toEqual(['0', '100', '200', '300', '400']);
    expect(it.play('choose 400', 'choose Berlin -> Lyon').money).toEqual([50, 5000]);
    expect(held(it)[0]).toContain('Berlin -> Lyon');
  },

  async 'A secret vote'(recipe) {
    const { game } = endRound(await scene(recipe, { round: 9, others: [{ money: 9000 }, {}, {}] }));
    const moneyAfter = (...votes) =>
      votes
        .reduce((before, vote) => before.apply(`choose ${vote}`), game)
        .position()
        .players.map(({ money }) => money);
    expect(moneyAfter(1, 0, 1, 1)).toEqual([5300, 8100, 5300, 5300]);
    expect(moneyAfter(1, 0, 0, 1)).toEqual([5000, 9000, 5000, 5000]);
  },

  async 'Bonuses at the end'(recipe) {
    const it = await scene(recipe, {
      me: { space: 'Hanover', aboard: [last], contracts: [] },
      others: [{ delivered: 1, counters: { mileage: 2 } }],
    });
    it.play('drive 3 to Hamburg', `unload ${last}`);
    expect(scores(it)).toEqual([5000 + payoutOf(it, last) + 3000, 6500]);
  },

  async 'First to a sum, then home'(recipe) {
    const it = await scene(recipe, { me: { money: 15000, space: 'Hanover' }, others: [{ space: 'Hamburg' }] });
    expect(endRound(it).game.result).toBeNull();
    it.roll(3, 2).play('drive 3 to Hamburg', 'end turn');
    expect(it.game.result).toMatchObject({ winners: [1], ending: 'rule', rule: 'Retirement' });
  },

  async 'A fixed length'(recipe) {
    const it = await scene(recipe, { round: 29, unused: ['Bern -> Graz'], me: { aboard: [last], contracts: [] } });
    expect(held(endRound(it.play(`unload ${last}`)))[0]).toEqual(['Bern -> Graz']);
    expect(endRound(it).game.result).toMatchObject({ rounds: 30, winners: [1], rule: 'Closing time' });
  },

  async 'Two against two'(recipe) {
    const it = await scene(recipe, {
      me: { aboard: [last, 'Bern -> Graz'], contracts: [] },
      others: [{ money: 15000, space: 'Hamburg' }, { space: 'Hamburg' }, { money: -5000 }],
    });
    it.play('use Send money', 'use Hand over freight', 'choose Bern -> Graz');
    expect(it.now.players).toMatchObject([{ money: 4500, load: 6 }, { load: 0 }, { money: 5500, load: 4 }, {}]);
    expect(it.play(`unload ${last}`).game.result.winners).toEqual([1, 3]);
  },

  async 'Together against the clock'(recipe) {
    const me = { aboard: [last, 'Zagreb -> Hamburg'] };
    const it = await scene(recipe, { round: 35, me, others: [{ delivered: 4 }] });
    const { game } = it.play(`unload ${last}`);
    expect(game.apply('unload Zagreb -> Hamburg').result.winners).toEqual([1, 2]);
    expect(endRound(it).game.result).toMatchObject({ winners: [], rule: 'Out of time' });
  },

  async 'Alone against a target'(recipe) {
    const ending = async (round, money) =>
      endRound(await scene(recipe, { round, me: { money }, others: [] })).game.result;
    expect(await ending(39, 14999)).toBeNull();
    expect(await ending(40, 15000)).toMatchObject({ winners: [1], rule: 'Target met' });
    expect(await ending(40, 14999)).toMatchObject({ winners: [], rule: 'Season over' });
  },
});
