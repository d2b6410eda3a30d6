/* What must hold at every decision of every shipped game. */
import { playOut } from '.';
import { shippedGames, shippedRuleset } from '@roadbook/shipped';
import { auditors } from '@roadbook/testing/harness';
import { beforeAll, describe, expect, test } from 'vitest';
import { Refused, Rulebook } from './index';
import { openRecord, parseRecord } from './record-file';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const viewersOf = (game) => [null, ...Array.from({ length: game.players }, (_, i) => i + 1)];
const spread = (list, count) => list.filter((_, i) => i % Math.ceil(list.length / count) === 0);

/** Greedy with a random action now and then, so that games both end and stray. */
function play(rulebook, players, seed) {
  const games = [rulebook.start({ players, seed })];
  for (let game = games[0]; !game.result; games.push(game)) {
    const bot = game.length % 5 === 4 ? 'random' : 'greedy';
    game = game.apply(rulebook.think(game.view(game.deciding), { bot, seed: `${seed} ${game.length}` }));
  }
  return games;
}

describe.each(shippedGames)('$name', ({ name, engine }) => {
  const auditor = auditors[engine];
  let ruleset, rulebook, matches, moments;

  beforeAll(async () => {
    ruleset = await shippedRuleset(name);
    rulebook = await Rulebook.open(ruleset);
    const { min, max } = ruleset.settings.players;
    matches = [min, max].map((players) => play(rulebook, players, `${name} ${players}`));
    // Rare decisions get as much attention as common ones.
    const all = matches.flat().map((game) => ({ game, decision: game.view(null).decision }));
    const decisions = [...new Set(all.map(({ decision }) => decision))];
    moments = decisions.flatMap((wanted) =>
      spread(
        all.filter(({ decision }) => decision === wanted),
        8,
      ).map(({ game }) => game),
    );
  });

  test('nothing is created or lost, and no standing rule is broken', () => {
    for (const games of matches) {
      const pieces = auditor.pieces(games[0].position(), ruleset).join('\n');
      for (const game of games) {
        const position = game.position();
        expect(auditor.pieces(position, ruleset).join('\n')).toBe(pieces);
        expect(auditor.faults(position, ruleset)).toEqual([]);
      }
    }
  });

  test('every listed action has a name of its own, and applies', () => {
    for (const game of moments.filter(({ result }) => !result)) {
      const actions = game.actions();
      expect(new Set(actions).size).toBe(actions.length);
      expect(rulebook.choices(game.view(game.deciding)).map(({ text }) => text)).toEqual(actions);
      expect(actions.every((action) => game.apply(action).length === game.length + 1)).toBe(true);
    }
  });

  test('any other action is refused, for the same reason by the game and by the view, and changes nothing', () => {
    const others = [
      ...spread([...new Set(moments.flatMap((game) => spread(game.actions(), 6)))], 80),
      '',
      'bid 99999',
      ' pass',
      '__proto__',
    ];
    for (const game of moments) {
      const before = game.position();
      const legal = new Set(game.actions());
      const illegal = others.filter((action) => !legal.has(action));
      expect(illegal.filter((action) => !game.refusal(action))).toEqual([]);
      for (const action of spread(illegal, 4)) {
        expect(() => game.apply(action)).toThrow(Refused);
        if (!game.result) expect(rulebook.refusal(game.view(game.deciding), action)).toBe(game.refusal(action));
      }
      expect(game.position()).toEqual(before);
    }
  });

  test('a position survives JSON, and plays on as the unbroken game does', () => {
    for (const games of matches) {
      const { actions } = games.at(-1).record(
        viewersOf(games[0])
          .slice(1)
          .map(() => ({ name: '' })),
      );
      actions.forEach((action, i) => {
        const next = rulebook.resume(throughJson(games[i].position())).apply(action);
        expect(JSON.stringify([next.position(), next.events(1)])).toBe(
          JSON.stringify([games[i + 1].position(), games[i + 1].events(1)]),
        );
      });
    }
  });

  test('a record replays', async () => {
    for (const game of matches.flatMap((games) => [games.at(-1), games[games.length >> 1]])) {
      const record = game.record(
        viewersOf(game)
          .slice(1)
          .map((player) => ({ name: `Player ${player}` })),
      );
      const replayed = await openRecord(parseRecord(JSON.stringify(record)));
      expect(replayed.position()).toEqual(game.position());
      expect(replayed.history(1)).toEqual(game.history(1));
    }
  });

  test('a view holds no secret, and only the deciding player has actions', () => {
    for (const game of moments) {
      for (const viewer of viewersOf(game)) {
        const other = auditor.otherSecrets(game.position(), viewer, ruleset);
        other.secrets.chance = { key: 'f'.repeat(64), drawn: 3 };
        expect(JSON.stringify(rulebook.resume(other).view(viewer))).toBe(JSON.stringify(game.view(viewer)));
        expect(game.view(viewer).actions).toEqual(viewer === game.deciding ? game.actions() : []);
      }
    }
  });

  test("a player's view is a spectator's with their own part", () => {
    for (const game of moments) {
      const { shared, own } = game.views();
      const whole = own.map(({ player, actions }, i) => {
        return { ...shared, viewer: i + 1, players: shared.players.with(i, player), actions };
      });
      expect([shared, ...whole]).toEqual([null, ...own.map((_, i) => i + 1)].map((viewer) => game.view(viewer)));
      expect(game.decision).toBe(shared.decision);
    }
  });

  test('events hold no secret', () => {
    for (const game of matches.map((games) => games.at(-1))) {
      for (const viewer of viewersOf(game)) {
        expect(
          game.history(viewer).filter((event) => event.player !== viewer && auditor.leaks(event, ruleset)),
        ).toEqual([]);
      }
    }
  });

  test('what a search imagines has the same pieces and the same view', () => {
    for (const game of moments.filter(({ result }) => !result)) {
      const view = game.view(game.deciding);
      const sample = rulebook.sample(view, 'imagined');
      expect(sample.view(game.deciding)).toEqual(view);
      expect(auditor.pieces(sample.position(), ruleset)).toEqual(auditor.pieces(game.position(), ruleset));
    }
  });

  test('an action that can be undone used no chance, showed nothing hidden and kept the decision', () => {
    const undoable = matches.flat().filter((game) => game.undone);
    expect(undoable.length).toBeGreaterThan(0);
    for (const game of undoable) {
      expect(game.deciding).toBe(game.undone.deciding);
      expect(JSON.stringify(game.position().secrets)).toBe(JSON.stringify(game.undone.position().secrets));
    }
  });

  test('a playout inside the core is a legal game with the same result', () => {
    const bots = Array(ruleset.settings.players.max).fill('greedy').with(0, 'random');
    const { actions, result } = playOut(rulebook, { bots, seed: name, record: true });
    expect(rulebook.replay({ players: bots.length, seed: name, actions }).result).toEqual(result);
  });
});
