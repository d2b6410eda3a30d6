import { limits } from '@roadbook/ruleset';

/** Follows who leads a game. It looks once a round, when all have had as many turns; a tie changes nothing. */
export class LeadTracker {
  changes = 0;
  private round = 0;
  private leader = 0;
  /** By player. */
  private readonly standings: Float64Array;
  /** By round; 0 while nobody has led. */
  private readonly leaders = new Uint8Array(limits.rounds + 2);

  constructor(players: number) {
    this.standings = new Float64Array(players + 1);
  }

  begin(): void {
    this.changes = this.round = this.leader = 0;
    this.standings.fill(0);
  }

  turn(player: number, round: number, standing: number): void {
    if (round !== this.round) this.closeRoundsBefore(round);
    this.standings[player] = standing;
  }

  /** The winner has the last lead. `wins` is by player. */
  end(rounds: number, wins: Int32Array): void {
    this.closeRoundsBefore(rounds + 1);
    if (this.leader && !wins[this.leader]) this.changes++;
  }

  leaderAfter(round: number): number {
    return this.leaders[round];
  }

  private closeRoundsBefore(round: number): void {
    const { standings } = this;
    let best = 1;
    let alone = true;
    for (let player = 2; player < standings.length; player++) {
      if (standings[player] < standings[best]) continue;
      alone = standings[player] > standings[best];
      best = player;
    }
    if (alone && best !== this.leader) {
      if (this.leader) this.changes++;
      this.leader = best;
    }
    while (this.round < round) this.leaders[this.round++] = this.leader;
  }
}
