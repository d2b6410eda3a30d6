import type { Playout, Watcher } from '@roadbook/runtime';
import { ownCardsOf } from '@roadbook/ruleset';
import { note } from '../statistics/histogram';
import { endersOf, type DeckName } from '../subjects';
import { Clerk } from './clerk';
import { Lead } from './lead';
import { teamsIn, type Plan } from './plan';
import { emptyTally, lanes, wholeWin, type Tally } from './tally';

/** Watches games, one after another, and enters them in a tally. Nothing is allocated while a game runs. */
export class Scorer {
  readonly tally: Tally;
  private readonly clerks: Record<DeckName, Clerk>;
  private readonly allClerks: Clerk[];
  private readonly lead: Lead;
  /** By player. */
  private readonly wins: Int32Array;
  private readonly teams: number;
  private readonly enders: string[];
  /** By own card: whether it works by being held, and so is never played. */
  private readonly worksHeld: boolean[];

  constructor(plan: Plan) {
    const players = plan.bots.length;
    this.tally = emptyTally(plan);
    const clerks = Object.entries(this.tally.ledgers).map(([name, ledger]) => [name, new Clerk(ledger)] as const);
    // An engine reports no facts of a deck that it lacks.
    this.clerks = Object.fromEntries(clerks) as Record<DeckName, Clerk>;
    this.allClerks = Object.values(this.clerks);
    this.teams = teamsIn(plan);
    this.enders = endersOf(plan.ruleset);
    this.worksHeld = ownCardsOf(plan.ruleset).map(({ timing }) => timing === 'stays' || timing === 'secret');
    this.lead = new Lead(players, this.teams);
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
      case 'actionUsed':
        return clerks.actions.use(item);
      case 'cardDrawn':
        if (this.worksHeld[item]) clerks.cards.use(item);
        return clerks.cards.hold(item, player);
      case 'cardUsed':
        return clerks.cards.use(item);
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
    const { tally, lead, wins, teams } = this;
    const { totals, measures, histograms } = tally;
    const { winners, seats, rounds } = result;
    const lane = game % lanes;
    const winningTeams = winners.filter((seat) => seat <= teams);

    for (const seat of winners) {
      const { player } = seats[seat - 1];
      wins[player] = wholeWin / winningTeams.length;
      tally.seatWins[seat - 1][lane] += wins[player];
      tally.botWins[(player + game - 2) % seats.length] += wholeWin / winners.length;
    }
    lead.end(rounds, wins);
    for (const clerk of this.allClerks) clerk.closeGame(wins);
    for (let space = 0; space < visits.length; space++) tally.entered[space] += visits[space];
    const margin = winners.length && marginOf(winningTeams[0], byTeam(standings, teams));
    const scores = byTeam(
      seats.map(({ score }) => score),
      teams,
    );

    totals.games++;
    totals.actions += decisions;
    totals.turns += turns;
    if (seats[0].player !== 1) totals.shuffled++;
    tally.games[lane]++;
    measures.rounds[lane] += rounds;
    measures.margin[lane] += margin;
    measures.leadChanges[lane] += lead.changes;
    measures.score[lane] += winners.length ? scores[winningTeams[0] - 1] : Math.max(...scores);
    if (winners.length) measures.won[lane]++;
    if (result.rule !== undefined) tally.endings[this.enders.indexOf(result.rule)]++;
    if (result.hitLimit) measures.hitLimit[lane]++;
    if (winningTeams.length > 1) measures.ties[lane]++;
    if (wins[lead.leaderAfter(Math.ceil(rounds / 2))]) measures.leaderWon[lane]++;
    note(histograms.rounds, rounds, game);
    note(histograms.margin, margin, game);
    note(histograms.leadChanges, lead.changes, game);

    lead.begin();
    wins.fill(0);
  }
}

/** Adds up what is by seat. */
function byTeam(figures: number[], teams: number): number[] {
  const sums = figures.slice(0, teams);
  for (let seat = teams; seat < figures.length; seat++) sums[seat % teams] += figures[seat];
  return sums;
}

/** How far the winner stands ahead of the next; 0 if not ahead at all, as after a `win` effect. */
function marginOf(team: number, standings: number[]): number {
  const others = standings.toSpliced(team - 1, 1);
  return others.length ? Math.max(0, standings[team - 1] - Math.max(...others)) : 0;
}
