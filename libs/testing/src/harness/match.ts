import type { Bot, Game, Position, Rulebook } from '@roadbook/runtime';

/** A game at each of its decisions, and the actions that led from one to the next. */
export interface Match {
  games: Game[];
  positions: Position[];
  actions: string[];
}

/** No turn of a game that bots play takes nearly so many decisions. */
const STALLED = 2000;

/** The bots take the decisions in turn, so that games both end and stray. */
export function playMatch(rulebook: Rulebook, players: number, seed: string, bots: Bot[]): Match {
  const games = [rulebook.start({ players, seed })];
  const actions: string[] = [];
  for (let game = games[0], inTurn = 0; !game.result; games.push(game)) {
    const bot = bots[game.length % bots.length];
    actions.push(rulebook.think(game.view(game.deciding), { bot, seed: `${seed} ${game.length}` }));
    game = game.apply(actions.at(-1)!);
    inTurn = game.events(null).some(({ type }) => type === 'turn') ? 0 : inTurn + 1;
    if (inTurn > STALLED) throw new Error(`A turn has stalled: ${actions.slice(-6).join(', ')}…`);
  }
  return { games, positions: games.map((game) => game.position()), actions };
}

export const spread = <T>(list: T[], count: number) => list.filter((_, i) => i % Math.ceil(list.length / count) === 0);

/** So many games at each sort of decision and question, which gives the rare as much attention as the common. */
export function momentsOf(matches: Match[], count: number): Game[] {
  const sorts = new Map<string, Game[]>();
  for (const { games, positions } of matches) {
    positions.forEach(({ decision, prompt }, i) => {
      const sort = `${decision} ${prompt?.type} ${prompt?.secret}`;
      (sorts.get(sort) ?? sorts.set(sort, []).get(sort)!).push(games[i]);
    });
  }
  return [...sorts.values()].flatMap((games) => spread(games, count));
}
