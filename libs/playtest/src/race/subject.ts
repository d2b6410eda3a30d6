import { courseOf, type RaceRuleset } from '@roadbook/ruleset';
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
  // A race is won on the road, so its margin is in rows. The winner often has fewer points.
  standing(ruleset) {
    const { columns } = courseOf(ruleset);
    return (_, cell) => Math.floor(cell / columns);
  },
};
