import { limits } from '@roadbook/ruleset';

/**
 * Follows who leads a game. It looks once a round, when all have had as many turns; a tie changes nothing. A team stands
 * at its members' sum, and goes by its first player.
 */
export class LeadTracker {
  changes = 0;
  private round = 0;
  private leader = 0;
  /** The player in seat 1. */
  private first = 0;
  /** By player. */
  private readonly standings: Float64Array;
  /** By round; 0 while nobody has led. */
  private readonly leaders = new Uint8Array(limits.rounds + 2);

  constructor(
    private readonly players: number,
    private readonly teams = players,
  ) {
    this.standings = new Float64Array(players + 1);
  }

  begin(): void {
    this.changes = this.round = this.leader = this.first = 0;
    this.standings.fill(0);
  }

  turn(player: number, round: number, standing: number): void {
    this.first ||= player;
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

  /** Seats count from 0. */
  private playerIn(seat: number): number {
    return ((this.first + seat - 1) % this.players) + 1;
  }

  private closeRoundsBefore(round: number): void {
    let best = 0;
    let most = -Infinity;
    for (let team = 0; team < this.teams; team++) {
      let standing = 0;
      for (let seat = team; seat < this.players; seat += this.teams) standing += this.standings[this.playerIn(seat)];
      if (standing >= most) best = standing > most ? this.playerIn(team) : 0;
      most = Math.max(most, standing);
    }
    if (best && best !== this.leader) {
      if (this.leader) this.changes++;
      this.leader = best;
    }
    while (this.round < round) this.leaders[this.round++] = this.leader;
  }
}
