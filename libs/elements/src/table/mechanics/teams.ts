import type { Mechanics } from './model';

/** Each team's name and the sum of its scores, in words. A race has such a sum only by a score of the game's own. */
export function teamScores({ view, ruleset, words, frame }: Mechanics): { name: string; score: string }[] {
  const { teams } = ruleset.settings;
  if (view.players.length === 1 || (view.engine === 'race' && ruleset.score === undefined)) return [];
  return Array.from({ length: teams }, (_, i) => {
    const scores = view.players.map((it) => (it.team === i + 1 ? (it.score ?? ('money' in it ? it.money : 0)) : 0));
    return {
      name: teams > 1 ? words.team(i + 1) : words.together,
      score: frame.narrator.score(scores.reduce((sum, score) => sum + score)),
    };
  });
}
