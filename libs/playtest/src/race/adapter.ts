import type { RaceRuleset } from '@roadbook/ruleset';
import type { EngineAdapter } from '../adapter';
import { heatLines } from './heat-text';
import { measures, observer } from './measures';

export const race: EngineAdapter<RaceRuleset> = {
  decks: ({ tiles }) => [
    {
      name: 'tiles',
      cards: tiles.map(({ id, kind }) => ({ id, essential: kind === 'start_finish' || kind === 'station' })),
    },
  ],
  measures,
  observer,
  boardSize: ({ board }) => board.rows * board.columns,
  places: () => [],
  heatLines,
};
