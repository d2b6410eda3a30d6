import type { RaceRuleset } from '@roadbook/ruleset';
import type { Definition } from '../measures/definition';
import type { GameSums, Observer } from '../play/sums';

export function measures({ tiles }: RaceRuleset, players: number): Definition[] {
  const built = (kind: 'station' | 'monument'): Definition[] =>
    tiles.some((tile) => tile.kind === kind)
      ? [{ name: `${kind}s`, group: 'mechanisms', label: `${kind}s`, unit: 'count' }]
      : [];
  return [
    { name: 'tiles_laid', group: 'players', label: 'tilesLaid', unit: 'count', parts: players },
    { name: 'shut_out', group: 'players', label: 'noDrive', unit: 'share' },
    ...built('station'),
    ...built('monument'),
  ];
}

export function observer({ tiles }: RaceRuleset, sums: GameSums): Observer {
  const moved = new Set<number>();
  return {
    watch(fact, player, item) {
      if (fact === 'carMoved') moved.add(player);
      if (fact === 'monumentCompleted') sums.add('monuments');
      if (fact === 'tilePlaced') sums.add('tiles_laid');
      if (fact === 'tilePlaced' && tiles[item].kind === 'station') sums.add('stations');
    },
    closeGame({ result }) {
      if (moved.size < result.seats.length) sums.mark('shut_out');
      moved.clear();
    },
  };
}
