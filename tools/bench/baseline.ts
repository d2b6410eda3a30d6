/* The yardstick: boardgame.io plays random tic-tac-toe through its reducer, in production mode and with undo off. */
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type * as Internal from 'boardgame.io/internal';

process.env.NODE_ENV = 'production';
const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)(
  'boardgame.io/internal',
) as typeof Internal;

type Cells = { cells: (string | null)[] };

const lines = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

const ticTacToe: Game<Cells> = {
  name: 'tic-tac-toe',
  disableUndo: true,
  setup: () => ({ cells: Array<null>(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell: number) {
      G.cells[cell] = playerID;
    },
  },
  endIf({ G, ctx }) {
    if (lines.some((line) => line.every((cell) => G.cells[cell] === ctx.currentPlayer)))
      return { winner: ctx.currentPlayer };
    if (!G.cells.includes(null)) return { draw: true };
  },
};

export function baselineMovesPerSecond(seconds: number): number {
  const reducer = CreateGameReducer({ game: ticTacToe });
  // The reducer never changes a state, so every game begins from this one, and only moves are timed.
  const fresh = InitializeGame({ game: ticTacToe, numPlayers: 2 });
  const start = performance.now();
  let moves = 0;
  while (performance.now() - start < 1000 * seconds) {
    for (let state = fresh; !state.ctx.gameover; moves++) {
      const free = (state.G as Cells).cells.flatMap((mark, cell) => (mark === null ? [cell] : []));
      const args = [free[Math.floor(Math.random() * free.length)]];
      const payload = { type: 'mark', args, playerID: state.ctx.currentPlayer, credentials: undefined };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
  }
  return moves / ((performance.now() - start) / 1000);
}
