import type { RaceRuleset } from '@roadbook/ruleset';
import type { Subject } from '../subjects';

export const race: Subject<RaceRuleset> = {
  decks: ({ tiles }) => [
    {
      name: 'tiles',
      cards: tiles.map(({ id, kind }) => ({ id, essential: kind === 'start_finish' || kind === 'station' })),
    },
  ],
  boardSize: ({ board }) => board.rows * board.columns,
  places: () => [],
};
