// boardgame.io's in-memory server on tic-tac-toe, with undo off. The board is cleared when it is full, so that
// setting up matches costs it nothing. Its CPU time is at /metrics, as ours is.
import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const game = {
  name: 'tic-tac-toe',
  setup: () => ({ cells: Array(9).fill(null) }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell) {
      G.cells[cell] = playerID;
      if (!G.cells.includes(null)) G.cells.fill(null);
    },
  },
};

const { app } = Server({ games: [game], origins: false });
app.use((context) => {
  const { user, system } = process.cpuUsage();
  context.body = `process_cpu_seconds_total ${(user + system) / 1e6}\n`;
});
app.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${app.server.address().port}`));
