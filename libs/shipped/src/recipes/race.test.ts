import { halfway, offered, play, racer, scene, straights } from '@roadbook/testing/race-scene';
import { inSix, testRecipes, withOtherLuck } from '@roadbook/testing/recipes';
import { expect } from 'vitest';

const carAt = (row, column = 10) => ({ row, column, from: 'S' });
const tanked = { gas: 8, speed: 8 };
/** Player 1 is to drive, with gravel ahead as far as row 6. */
const driving = { decision: 'drive', laid: straights(10, 1, 6) };

const driveTo = (game, cell) => game.apply(offered(game, `drive to ${cell} `)[0]);
const trackers = (game) => game.position().players.map(({ gas, speed }) => [gas, speed]);
const idleTurn = ['draw 0', 'done', 'stay'];

/** Ends the turn that is under way, and plays the next ones with nothing drawn, laid or driven. */
function idle(game, turns = 1) {
  for (let left = turns; left > 0;) {
    game = game.apply(idleTurn.find((action) => !game.refusal(action)));
    if (game.events(null).some(({ type }) => type === 'turn')) left--;
  }
  return game;
}

/** A game of two whose flick is over and whose Starts are laid. */
async function started(recipe) {
  let game = (await halfway(recipe)).start({ players: 2, seed: 'recipe' });
  while (['flick', 'start'].includes(game.decision)) game = game.apply(game.actions()[0]);
  return game;
}

function change(game, table) {
  return game.rulebook.resume({ ...game.position(), ...table });
}

/** Takes the cards out of their deck, so that a scene's players can hold them. */
function holding(game, deck, cards, open) {
  const { players, secrets } = game.position();
  return change(game, {
    players: players.with(0, { ...players[0], cards: cards.map((card) => ({ deck, card, open })) }),
    secrets: { ...secrets, decks: { [deck]: { pile: [], refused: [] } } },
  });
}

testRecipes('halfway', {
  async 'A slipstream'(rules) {
    const laid = [...straights(10, 1, 9), ...straights(12, 1, 4)];
    const game = await scene({ rules, laid, players: [{ car: carAt(9) }, { car: carAt(4, 12) }, {}] });
    expect(trackers(idle(game, 3)).map(([, speed]) => speed)).toEqual([0, 2, 3]);
  },

  async 'Boost now, overheat later'(rules) {
    const once = idle(play(await scene({ rules, players: [{ counters: { heat: 1 } }] }), 'use Boost'), 2);
    expect(racer(once)).toMatchObject({ speed: 3, misses: 0, counters: { heat: 2 } });
    expect(racer(idle(play(once, 'draw 0', 'use Boost')))).toMatchObject({
      speed: 6,
      misses: 1,
      counters: { heat: 0 },
    });
  },

  async 'Cars with powers'(rules) {
    const picking = await started(rules);
    expect(racer(picking, picking.deciding).drawn).toHaveLength(2);
    expect(racer(picking.apply(picking.actions()[0]), picking.deciding).cards).toHaveLength(1);

    const laid = [...straights(10, 1, 2), ...straights(10, 3, 3, 'Highway straight'), [4, 10, 'Station', 0]];
    const game = await scene({ rules, ...driving, laid, players: [tanked] });
    const driven = (car, cell) => driveTo(holding(game, 'cars', [car], true), cell);
    expect(racer(driven('Roadster', '3,10'))).toMatchObject({ gas: 5, speed: 4 });
    expect(racer(driven('Buggy', '3,10'))).toMatchObject({ gas: 7, speed: 3 });
    expect(racer(play(driven('Camper', '4,10'), 'fill gas')).gas).toBe(16);
  },

  async 'Item cards'(rules) {
    const game = await scene({ rules, ...driving, players: [tanked, { ...tanked, car: carAt(3) }] });
    expect(['2,10', '4,10'].map((cell) => racer(driveTo(game, cell)).cards.length)).toEqual([1, 0]);

    const items = ['Nitro', 'Siphon', 'Oil slick'];
    const played = play(holding(game, 'items', items, false), ...items.map((item) => `play ${item}`));
    expect(trackers(played)).toEqual([
      [11, 11],
      [5, 5],
    ]);
  },

  async 'Speed limits on corners'(rules) {
    const laid = [...straights(10, 1, 1), [2, 10, 'Gravel curve', 0]];
    const game = await scene({ rules, ...driving, laid, players: [tanked] });
    expect(['1,10', '2,10'].map((cell) => racer(driveTo(game, cell)).speed)).toEqual([7, 4]);
  },

  async Rain(rules) {
    const game = await scene({ rules, ...driving, active: 2, players: [tanked] });
    const days = withOtherLuck(game, 90).map((before) => {
      const day = play(idle(before), 'draw 0');
      return `${day.position().counters.rain}: ${offered(day, 'drive to 2,10 ')[0]}`;
    });
    const [dry, wet] = ['0: drive to 2,10 from S for 2 gas 2 speed', '1: drive to 2,10 from S for 2 gas 6 speed'];
    expect(new Set(days)).toEqual(new Set([dry, wet]));
    expect(inSix(days, wet)).toBe(2);
  },

  async 'Roads that their builder owns'(rules) {
    const game = await scene({ rules, players: [{ hand: ['Gravel straight', 'Gravel straight'] }, tanked] });
    const built = play(game, ...[1, 2].flatMap((row) => [`place Gravel straight at ${row},12`, 'add to speed']));
    expect(trackers(driveTo(play(idle(built), 'draw 0'), '2,12'))).toEqual([
      [2, 4],
      [4, 6],
    ]);
  },

  async 'A market of tiles'(rules) {
    const game = await started(rules);
    const { market, deck } = game.position();
    const drawn = play(game, 'draw 1', `choose ${market[3]}`);
    expect(racer(drawn, game.deciding).open).toEqual([market[3]]);
    expect([market.length, drawn.position().market.length, drawn.position().deck]).toEqual([4, 4, deck - 1]);
  },

  async 'Flags to pass in order'(rules) {
    const laid = [
      ...straights(10, 1, 3),
      [4, 10, 'First flag', 0],
      ...straights(10, 5, 7),
      [8, 10, 'Gravel curve', 0],
      [8, 11, 'Second flag', 0],
      ...straights(11, 9, 11),
    ];
    const flagsAfter = async (row, cell) => {
      const game = await scene({ rules, ...driving, laid, players: [{ gas: 12, speed: 12, car: carAt(row) }] });
      return racer(driveTo(game, cell)).counters.flags;
    };
    expect([await flagsAfter(3, '5,10'), await flagsAfter(3, '9,11'), await flagsAfter(5, '9,11')]).toEqual([1, 2, 0]);

    const finishes = async (flags, round) => {
      const game = await scene({ rules, laid, round, players: [{ hand: ['Start/Finish'], counters: { flags } }] });
      return offered(game, 'place Start/Finish').length;
    };
    expect([await finishes(1, 20), await finishes(2, 20), await finishes(0, 21)]).toEqual([0, 1, 1]);
  },

  async 'Turning a tile'(rules) {
    const laid = [...straights(10, 1, 1), [2, 10, 'Gravel curve', 0], [1, 12, 'Gravel curve', 0]];
    const game = play(await scene({ rules, laid, players: [tanked] }), 'use Turn a tile');
    expect(game.actions()).toEqual(['choose 1,10', 'choose 2,10']);
    const turned = play(game, 'choose 2,10');
    expect(turned.position().laid).toContainEqual([2, 10, 'Gravel curve', 1]);
    expect(racer(turned).gas).toBe(6);
  },

  async 'A road that crumbles'(rules) {
    const game = await scene({ rules, ...driving, players: [tanked] });
    const rows = (now) => now.position().laid.flatMap(([row]) => row || []);
    const out = idle(driveTo(game, '4,10'));
    expect(rows(out)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(rows(idle(driveTo(play(out, 'draw 0'), '2,10')))).toEqual([1, 2, 4, 5, 6]);
  },

  async Ramming(rules) {
    const ramming = async (speed) =>
      driveTo(
        await scene({
          rules,
          ...driving,
          players: [
            { gas: 8, speed },
            { ...tanked, car: carAt(3) },
          ],
        }),
        '2,10',
      );
    expect((await ramming(3)).decision).toBe('turn');
    const game = await ramming(4);
    expect(game.position()).toMatchObject({ deciding: 1, decision: 'freeDrive', amount: 2 });
    expect(racer(play(game, 'move to 5,10 from S'), 2)).toMatchObject({ gas: 7, speed: 8, car: carAt(5) });
  },

  async 'Side bets'(rules) {
    const betting = await started(rules);
    expect(betting.actions()).toEqual(['choose 1', 'choose 2']);
    expect(betting.apply('choose 2').view(null).players[betting.deciding - 1].answers).toEqual({ bet: null });

    const players = [{ answers: { bet: 2 } }, { answers: { bet: 1 }, car: carAt(2) }];
    const third = idle(await scene({ rules, ...driving, round: 3, players }), 2);
    expect(trackers(third).flat()).toEqual([0, 0, 0, 0]);
    expect(trackers(idle(third, 2)).flat()).toEqual([4, 4, 0, 0]);
  },
});
