/* The table of a game that has counters, questions, own cards or teams. No other game loads any of this folder. */
import type { Frame, GameTable } from '../game-table';

export async function openTable(frame: Frame): Promise<GameTable> {
  return frame.scene.view.engine === 'haulage'
    ? (await import('../../haulage/mechanics')).openTable(frame as Frame<'haulage'>)
    : (await import('../../race/mechanics')).openTable(frame as Frame<'race'>);
}
