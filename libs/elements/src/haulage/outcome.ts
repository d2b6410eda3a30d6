import type { Outcome } from '../table/game-table';
import type { TableModel } from './model';

export function outcomeOf({ view, words }: TableModel): Outcome {
  const { seats, winners } = view.result!;
  const ranked = seats.toSorted((a, b) => b.score - a.score);
  return {
    ranking: ranked.map(({ player, score }) => ({ player, text: words.money(score) })),
    reason: seats[winners[0] - 1]?.score === ranked[0].score ? words.richestWins : undefined,
    standings: view.players.map(({ money }) => money),
    inWords: words.money,
  };
}
