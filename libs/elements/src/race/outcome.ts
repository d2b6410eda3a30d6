import type { Outcome } from '../table/game-table';
import type { TableModel } from './model';

/** Cars are ranked by how far they came. Points tell apart only those that came equally far. */
export function outcomeOf({ view, words, names, settings }: TableModel): Outcome {
  const { seats, winners, hitLimit } = view.result!;
  const cars = seats.map(({ player, score }) => {
    const { car, arrived } = view.players[player - 1];
    return { player, score, finished: arrived > 0, row: car?.row ?? 0 };
  });
  const reason = cars[winners[0] - 1]?.finished ? settings.winner : hitLimit ? 'farthest' : undefined;
  return {
    ranking: cars
      .toSorted((a, b) => Number(b.finished) - Number(a.finished) || b.row - a.row || b.score - a.score)
      .map(({ player, score, finished, row }) => ({
        player,
        text: `${finished ? words.arrived : words.inRow(row)} · ${names.points(score)}`,
      })),
    reason: reason && words.wonBy[reason],
    standings: view.players.map(({ car }) => car?.row ?? 0),
    inWords: words.rows,
  };
}
