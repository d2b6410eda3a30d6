/* What must hold at every decision of every game. */
import { playOut, Refused, type Bot, type Game, type GameEvent, type Rulebook, type Viewer } from '@roadbook/runtime';
import { openRecord, parsePosition, parseRecord } from '@roadbook/runtime/record';
import { viewsAt } from '@roadbook/runtime/snapshots';
import { expect } from 'vitest';
import { faultsIn, leaks, piecesIn, withOtherSecrets } from './audit';
import { spread, type Match } from './match';

/** The dearer checks look only at the `moments`. */
export interface Played {
  rulebook: Rulebook;
  matches: Match[];
  moments: Game[];
}

const viewersOf = (game: Game) => [null, ...Array.from({ length: game.players }, (_, i) => i + 1)];
const underWay = (games: Game[]) => games.filter(({ result }) => !result);

/** As `toEqual`, which is too slow for thousands of positions. */
function expectSame(one: unknown, other: unknown, message?: string): void {
  if (JSON.stringify(one) !== JSON.stringify(other)) expect(one, message).toEqual(other);
}

/** Whether it may rightly tell the viewer of a card or an answer that was hidden. */
function shows(event: GameEvent, viewer: Viewer): boolean {
  const { card, contract, tile } = event as Partial<Record<'card' | 'contract' | 'tile', unknown>>;
  if (event.type === 'cardDiscarded' || event.type === 'receivedCard') {
    return !!card && viewer !== null && (event.player === viewer || ('from' in event && event.from === viewer));
  }
  return (
    !!(card ?? contract ?? tile) ||
    event.type === 'revealedAnswer' ||
    (event.type === 'drewToKeep' && event.player === viewer)
  );
}

/** The last action of two games looks the same to the viewer, unless it shows something hidden. False if it does. */
function expectAlike(games: Game[], viewer: Viewer): boolean {
  if (games.some((game) => game.events(viewer).some((event) => shows(event, viewer)))) return false;
  const [one, other] = games.map((game) => {
    const view = structuredClone(game.view(viewer));
    // Where in a hand a hidden card lay tells only when it was drawn.
    for (const { cards } of view.players) cards?.sort((a, b) => Number(a.open) - Number(b.open));
    return [game.events(viewer), view];
  });
  expectSame(one, other, `as seen by ${viewer}`);
  return true;
}

export const checks: Record<string, (played: Played) => void | Promise<void>> = {
  'nothing is created or lost, and no standing rule is broken'({ rulebook: { ruleset }, matches }) {
    for (const { positions } of matches) {
      const pieces = piecesIn(positions[0], ruleset);
      for (const position of positions) expectSame(piecesIn(position, ruleset), pieces);
      expect(positions.flatMap((position) => faultsIn(position, ruleset))).toEqual([]);
    }
  },

  'every listed action has a name of its own, follows from the view, and applies'({ rulebook, moments }) {
    for (const game of underWay(moments)) {
      const actions = game.actions();
      expect([...new Set(actions)]).toEqual(actions);
      expect(rulebook.choices(game.view(game.deciding)).map(({ text }) => text)).toEqual(actions);
      expect(actions.every((action) => game.apply(action).length === game.length + 1)).toBe(true);
    }
  },

  'any other action is refused, for the same reason by the game and by the view, and changes nothing'({
    rulebook,
    moments,
  }) {
    const known = spread([...new Set(moments.flatMap((game) => spread(game.actions(), 6)))], 80);
    const others = [...known, '', 'bid 99999', ' pass', '__proto__', 'choose __proto__'];
    for (const game of moments) {
      const before = game.position();
      const legal = new Set(game.actions());
      const illegal = others.filter((action) => !legal.has(action));
      expect(illegal.filter((action) => !game.refusal(action))).toEqual([]);
      for (const action of spread(illegal, 4)) {
        expect(() => game.apply(action)).toThrow(Refused);
        if (!game.result) expectSame(rulebook.reason(game.view(game.deciding), action), game.reason(action));
      }
      expectSame(game.position(), before);
    }
  },

  'a position survives JSON, and plays on as the unbroken game does'({ rulebook, matches }) {
    for (const { games, positions, actions } of matches) {
      const resumed = (i: number) =>
        rulebook.resume(parsePosition(JSON.parse(JSON.stringify(positions[i])), rulebook.ruleset));
      actions.forEach((action, i) => {
        const next = resumed(i).apply(action);
        expectSame([next.position(), next.events(1)], [positions[i + 1], games[i + 1].events(1)], action);
      });
      expect(resumed(actions.length).result).toEqual(games.at(-1)!.result);
    }
  },

  async 'a record replays'({ matches }) {
    for (const game of matches.flatMap(({ games }) => [games.at(-1)!, games[games.length >> 1]])) {
      const record = game.record(viewersOf(game).flatMap((player) => (player ? { name: `Player ${player}` } : [])));
      const replayed = await openRecord(parseRecord(JSON.stringify(record)));
      expect(replayed.position()).toEqual(game.position());
      expectSame(replayed.history(1), game.history(1));
      replayed.rulebook.close();
    }
  },

  'a view holds no secret, and only the deciding player has actions'({ rulebook, moments }) {
    for (const game of moments) {
      for (const viewer of viewersOf(game)) {
        const other = withOtherSecrets(game.position(), viewer, rulebook.ruleset);
        other.secrets.chance = { key: 'f'.repeat(64), drawn: 3 };
        const view = game.view(viewer);
        expectSame(rulebook.resume(other).view(viewer), view);
        expect(view.actions).toEqual(viewer === game.deciding ? game.actions() : []);
      }
    }
  },

  'what an action does depends on no secret that it does not show'({ rulebook, moments }) {
    let compared = 0;
    for (const game of underWay(moments)) {
      const position = game.position();
      // A script that has a hidden card at hand would lose sight of it.
      if (position.players.some(({ atHand }) => atHand)) continue;
      for (const viewer of [null, game.deciding]) {
        const twin = rulebook.resume(withOtherSecrets(position, viewer, rulebook.ruleset));
        const actions = game.actions().filter((action) => !twin.refusal(action));
        if (position.prompt?.secret && !viewer) continue;
        for (const action of spread(actions, 3))
          if (expectAlike([game.apply(action), twin.apply(action)], viewer)) compared++;
      }
    }
    expect(compared).toBeGreaterThan(0);
  },

  'the others cannot tell one secret pick or answer from another'({ matches }) {
    for (const { games, positions } of matches) {
      for (const game of spread(
        games.filter((_, i) => positions[i].prompt?.secret),
        8,
      )) {
        const { prompt, players } = game.view(null);
        const isOpen = (action: string) =>
          prompt!.type === 'card' &&
          JSON.stringify(players[game.deciding! - 1]).includes(`"${action.slice('choose '.length)}"`);
        const hidden = game.actions().filter((action) => !isOpen(action));
        if (!hidden.length) continue;
        const answered = [hidden[0], hidden.at(-1)!].map((action) => game.apply(action));
        for (const viewer of viewersOf(game)) if (viewer !== game.deciding) expectAlike(answered, viewer);
      }
      expect(positions.filter(({ prompt }) => prompt?.type === 'keep' && !prompt.secret)).toEqual([]);
    }
  },

  "a player's view is a spectator's with their own part"({ moments }) {
    for (const game of moments) {
      const { shared, own } = viewsAt(game.rulebook, game.words);
      const whole = own.map(({ player, actions }, i) => {
        return { ...shared, viewer: i + 1, players: shared.players.map((it, at) => (at === i ? player : it)), actions };
      });
      expectSame(
        [shared, ...whole],
        viewersOf(game).map((viewer) => game.view(viewer)),
      );
      expect(game.decision).toBe(shared.decision);
    }
  },

  'events hold no secret'({ rulebook, matches }) {
    for (const game of matches.map(({ games }) => games.at(-1)!)) {
      for (const viewer of viewersOf(game)) {
        expect(game.history(viewer).filter((event) => leaks(event, viewer, rulebook.ruleset))).toEqual([]);
      }
    }
  },

  'what a search imagines has the same pieces and the same view'({ rulebook, moments }) {
    for (const game of underWay(moments)) {
      const view = game.view(game.deciding);
      const sample = rulebook.sample(view, 'imagined');
      expectSame(sample.view(game.deciding), view);
      expect(piecesIn(sample.position(), rulebook.ruleset)).toEqual(piecesIn(game.position(), rulebook.ruleset));
    }
  },

  'an action that can be undone used no chance, showed nothing hidden and kept the decision'({ matches }) {
    const revealing = ['revealedCard', 'revealedAnswer', 'cardShown', 'drewToKeep', 'displayed', 'drew'];
    // A card that its holder puts away unseen joins a pile, and so tells them nothing.
    const joinsPile = ({ type }: GameEvent) => type === 'cardDiscarded';
    for (const { games, positions } of matches) {
      const wrong = games.filter((game, i) => {
        if (!game.undone) return false;
        const [before, after] = [positions[i - 1], positions[i]];
        const events = game.events(null);
        const picked = before.prompt?.type === 'keep';
        const secrets = [before, after].map(({ secrets }) =>
          JSON.stringify(picked || events.some(joinsPile) ? secrets.chance : secrets),
        );
        const shown = events.some(({ type }) => revealing.includes(type) && !(picked && type === 'drew'));
        return before.deciding !== after.deciding || secrets[0] !== secrets[1] || shown;
      });
      expect(wrong.map((game) => game.events(null))).toEqual([]);
    }
  },

  'a playout inside the core is a legal game with the same result'({ rulebook }) {
    const bots = Array.from({ length: rulebook.ruleset.settings.players.max }, (_, i): Bot =>
      i ? 'greedy' : 'random',
    );
    const { actions, result } = playOut(rulebook, { bots, seed: 'playout', record: true });
    expect(rulebook.replay({ players: bots.length, seed: 'playout', actions: actions! }).result).toEqual(result);
  },
};
