import type { Outcome } from '../game-table';
import type { Mechanics } from './model';
import { teamScores } from './teams';

/** The engine's outcome, with the game's own score, its teams, and the rule that ended it. */
export function outcomeOf(model: Mechanics, usual: Outcome): Outcome {
  const { view, ruleset, words, rules, frame } = model;
  const { narrator } = frame;
  const result = view.result!;
  const { seats, winners, ending } = result;
  const { score, settings } = ruleset;
  const inTeams = settings.teams > 1;
  const sumOf = (team?: number) => seats.reduce((sum, seat) => sum + (seat.team === team ? seat.score : 0), 0);
  const worthOf = (seat: (typeof seats)[number]) => (inTeams ? sumOf(seat.team) : seat.score);

  // A race that ends in the usual way goes by the cars, whatever the score.
  const byScore = view.engine === 'haulage' || (ending === 'rule' && score !== undefined);
  const ranked = seats.toSorted((a, b) => worthOf(b) - worthOf(a) || b.score - a.score);
  const ranking = byScore ? ranked.map((it) => ({ player: it.player, text: narrator.score(it.score) })) : usual.ranking;

  const contested = winners.length > 0 && settings.teams !== 1 && seats.length > 1;
  const bestWon = contested && byScore && worthOf(seats[winners[0] - 1]) === worthOf(ranked[0]);
  const losing = winners.length ? undefined : ruleset.rules.find(({ name }) => name === result.rule);
  const reasons = [
    ending === 'rule' && narrator.ending(result),
    losing && (losing.says ? rules.name(losing.says) : rules.rule(losing)),
    score !== undefined && bestWon ? rules.score(score) : contested && usual.reason,
    byScore && teamScores(model).map((team) => `${team.name}: ${team.score}.`),
  ];
  const teamOf = (player: number) => (inTeams ? `${words.team(view.players[player - 1].team!)} · ` : '');
  return {
    ...usual,
    uncontested: settings.teams === 1 || seats.length === 1,
    ranking: ranking.map(({ player, text }) => ({ player, text: teamOf(player) + text })),
    reason: reasons.flat().filter(Boolean).join(' '),
    ...(view.engine === 'haulage' &&
      score !== undefined && {
        chartTitle: words.scoreChart,
        standings: view.players.map((player) => player.score!),
        inWords: narrator.score,
      }),
  };
}
