import type { Playout, Watcher } from '@roadbook/runtime';
import { note } from '../statistics/histogram';
import type { DeckName } from '../subjects';
import { Clerk } from './clerk';
import { Lead } from './lead';
import type { Plan } from './plan';
import { emptyTally, lanes, wholeWin, type Tally } from './tally';

/** Watches games, one after another, and enters them in a tally. Nothing is allocated while a game runs. */
export class Scorer {
  readonly tally: Tally;
  private readonly clerks: Record<DeckName, Clerk>;
  private readonly allClerks: Clerk[];
  private readonly lead: Lead;
  /** By player. */
  private readonly wins: Int32Array;

  constructor(plan: Plan) {
    const players = plan.bots.length;
    this.tally = emptyTally(plan);
    const clerks = Object.entries(this.tally.ledgers).map(([name, ledger]) => [name, new Clerk(ledger)] as const);
    // An engine reports no facts of a deck that it lacks.
    this.clerks = Object.fromEntries(clerks) as Record<DeckName, Clerk>;
    this.allClerks = Object.values(this.clerks);
    this.lead = new Lead(players);
    this.wins = new Int32Array(players + 1);
  }

  /** The commonest facts come first. */
  readonly watch: Watcher = (fact, player, item, amount) => {
    const { clerks } = this;
    switch (fact) {
      case 'turn':
        return this.lead.turn(player, item, amount);
      case 'tileDrawn':
        return clerks.tiles.hold(item, player);
      case 'tileDiscarded':
        return void clerks.tiles.ledger.discarded[item]++;
      case 'tilePlaced':
        this.tally.built[amount]++;
        return clerks.tiles.use(item);
      case 'ruleFired':
        return clerks.rules.use(item);
      case 'trailerBought':
        return clerks.trailers.use(item);
      case 'contractDealt':
        return clerks.contracts.hold(item, player);
      case 'contractDisplayed':
        return void clerks.contracts.ledger.displayed[item]++;
      case 'contractDiscarded':
        return void clerks.contracts.ledger.discarded[item]++;
      case 'contractWon':
        clerks.contracts.ledger.auctioned[item]++;
        clerks.contracts.ledger.paid[item] += amount;
        return clerks.contracts.hold(item, player);
      case 'contractDelivered':
        return clerks.contracts.use(item);
      case 'eventDrawn':
        return clerks.events.hold(item, player);
      case 'eventUsed':
        return clerks.events.use(item);
      case 'monumentCompleted':
        return void clerks.tiles.ledger.completed[item]++;
    }
  };

  /** Enters the game that was just watched. */
  closeGame(game: number, { result, decisions, turns, standings, visits }: Playout): void {
    const { tally, lead, wins } = this;
    const { totals, measures, histograms } = tally;
    const { winners, seats, rounds } = result;
    const lane = game % lanes;

    for (const seat of winners) {
      const { player } = seats[seat - 1];
      wins[player] = wholeWin / winners.length;
      tally.seatWins[seat - 1][lane] += wins[player];
      tally.botWins[(player + game - 2) % seats.length] += wins[player];
    }
    lead.end(rounds, wins);
    for (const clerk of this.allClerks) clerk.closeGame(wins);
    for (let space = 0; space < visits.length; space++) tally.entered[space] += visits[space];
    const margin = marginOf(winners[0], standings);

    totals.games++;
    totals.actions += decisions;
    totals.turns += turns;
    if (seats[0].player !== 1) totals.shuffled++;
    tally.games[lane]++;
    measures.rounds[lane] += rounds;
    measures.margin[lane] += margin;
    measures.leadChanges[lane] += lead.changes;
    measures.score[lane] += seats[winners[0] - 1].score;
    if (result.hitLimit) measures.hitLimit[lane]++;
    if (winners.length > 1) measures.ties[lane]++;
    if (wins[lead.leaderAfter(Math.ceil(rounds / 2))]) measures.leaderWon[lane]++;
    note(histograms.rounds, rounds, game);
    note(histograms.margin, margin, game);
    note(histograms.leadChanges, lead.changes, game);

    lead.begin();
    wins.fill(0);
  }
}

/** How far the winner stands ahead of the next; 0 if not ahead at all, as after a `win` effect. */
function marginOf(seat: number, standings: number[]): number {
  const others = standings.toSpliced(seat - 1, 1);
  return others.length ? Math.max(0, standings[seat - 1] - Math.max(...others)) : 0;
}
