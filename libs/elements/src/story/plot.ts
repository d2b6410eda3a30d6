import type { GameEvent } from '@roadbook/runtime';
import type { EngineName } from '@roadbook/ruleset';

/** For each round from 0, which is set-up, every player's standing after it. */
export type Standings = number[][];

export interface Moment {
  kind: 'lead' | 'lastLead' | 'leap' | 'comeback';
  player: number;
  round: number;
  amount: number;
}

/** A player's standing after a round is the one with which they began their next turn, or else ended the game. */
export function standingsOf(log: readonly GameEvent<EngineName>[], rounds: number, final: number[]): Standings {
  const standings: Standings = Array.from({ length: rounds + 1 }, () => [...final]);
  const known = final.map(() => 0);
  for (const event of log) {
    if (event.type !== 'turn') continue;
    const i = event.player - 1;
    while (known[i] < event.round) standings[known[i]++][i] = event.standing;
  }
  return standings;
}

const greatest = (moments: Moment[]) =>
  moments.reduce<Moment[]>((best, moment) => (moment.amount > (best[0]?.amount ?? 0) ? [moment] : best), []);

/** The last changes of the lead, the best round that anyone had and a winner's lowest point, in order. */
export function momentsOf(standings: Standings, winners: number[]): Moment[] {
  const leads: Moment[] = [];
  const leaps: Moment[] = [];
  const comebacks: Moment[] = [];
  standings.forEach((now, round) => {
    if (!round) return;
    const top = Math.max(...now);
    now.forEach((standing, i) => {
      const player = i + 1;
      const alone = now.indexOf(top) === i && now.lastIndexOf(top) === i;
      if (alone && leads.at(-1)?.player !== player) leads.push({ kind: 'lead', player, round, amount: 0 });
      leaps.push({ kind: 'leap', player, round, amount: standing - standings[round - 1][i] });
      if (winners.includes(player)) comebacks.push({ kind: 'comeback', player, round, amount: top - standing });
    });
  });
  const last = leads.at(-1);
  const keptAhead = (now: number[]) => now.every((other, i) => i === last!.player - 1 || other < now[last!.player - 1]);
  if (last && last.round < standings.length - 1 && standings.slice(last.round).every(keptAhead)) last.kind = 'lastLead';
  return [...leads.slice(-2), ...greatest(leaps), ...greatest(comebacks)].sort((a, b) => a.round - b.round);
}
