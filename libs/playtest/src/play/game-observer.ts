import type { Playout, Watcher } from '@roadbook/runtime';
import { ownCardsOf } from '@roadbook/ruleset';
import { note } from '../statistics/histogram';
import type { DeckName } from '../adapter';
import { endersOf } from '../adapters';
import { DeckCounter } from './deck-counter';
import { LeadTracker } from './lead';
import { teamsIn, type Plan } from './plan';
import { emptyTally, batches, wholeWin, type Tally } from './tally';

/** Watches games, one after another, and enters them in a tally. Nothing is allocated while a game runs. */
export class GameObserver {
  readonly tally: Tally;
  private readonly counters: Record<DeckName, DeckCounter>;
  private readonly allCounters: DeckCounter[];
  private readonly lead: LeadTracker;
  /** By player. */
  private readonly wins: Int32Array;
  private readonly teams: number;
  private readonly enders: string[];
  /** By own card: whether it works by being held, and so is never played. */
  private readonly worksHeld: boolean[];

  constructor(plan: Plan) {
    const players = plan.bots.length;
    this.tally = emptyTally(plan);
    const counters = Object.entries(this.tally.decks).map(
      ([name, deckCounts]) => [name, new DeckCounter(deckCounts)] as const,
    );
    // An engine reports no facts of a deck that it lacks.
    this.counters = Object.fromEntries(counters) as Record<DeckName, DeckCounter>;
    this.allCounters = Object.values(this.counters);
    this.teams = teamsIn(plan);
    this.enders = endersOf(plan.ruleset);
    this.worksHeld = ownCardsOf(plan.ruleset).map(({ timing }) => timing === 'stays' || timing === 'secret');
    this.lead = new LeadTracker(players, this.teams);
    this.wins = new Int32Array(players + 1);
  }

  /** The commonest facts come first. */
  readonly watch: Watcher = (fact, player, item, amount) => {
    const { counters } = this;
    switch (fact) {
      case 'turn':
        return this.lead.turn(player, item, amount);
      case 'tileDrawn':
        return counters.tiles.hold(item, player);
      case 'tileDiscarded':
        return void counters.tiles.deckCounts.discarded[item]++;
      case 'tilePlaced':
        this.tally.built[amount]++;
        return counters.tiles.use(item);
      case 'ruleFired':
        return counters.rules.use(item);
      case 'actionUsed':
        return counters.actions.use(item);
      case 'cardDrawn':
        if (this.worksHeld[item]) counters.cards.use(item);
        return counters.cards.hold(item, player);
      case 'cardUsed':
        return counters.cards.use(item);
      case 'trailerBought':
        return counters.trailers.use(item);
      case 'contractDealt':
        return counters.contracts.hold(item, player);
      case 'contractDisplayed':
        return void counters.contracts.deckCounts.displayed[item]++;
      case 'contractDiscarded':
        return void counters.contracts.deckCounts.discarded[item]++;
      case 'contractWon':
        counters.contracts.deckCounts.auctioned[item]++;
        counters.contracts.deckCounts.paid[item] += amount;
        return counters.contracts.hold(item, player);
      case 'contractDelivered':
        return counters.contracts.use(item);
      case 'eventDrawn':
        return counters.events.hold(item, player);
      case 'eventUsed':
        return counters.events.use(item);
      case 'monumentCompleted':
        return void counters.tiles.deckCounts.completed[item]++;
    }
  };

  /** Enters the game that was just watched. */
  closeGame(game: number, { result, decisions, turns, standings, visits }: Playout): void {
    const { tally, lead, wins, teams } = this;
    const { totals, measures, histograms } = tally;
    const { winners, seats, rounds } = result;
    const batch = game % batches;
    const winningTeams = winners.filter((seat) => seat <= teams);

    for (const seat of winners) {
      const { player } = seats[seat - 1];
      wins[player] = wholeWin / winningTeams.length;
      tally.seatWins[seat - 1][batch] += wins[player];
      tally.botWins[(player + game - 2) % seats.length] += wholeWin / winners.length;
    }
    lead.end(rounds, wins);
    for (const counter of this.allCounters) counter.closeGame(wins);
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
    tally.games[batch]++;
    measures.rounds[batch] += rounds;
    measures.margin[batch] += margin;
    measures.leadChanges[batch] += lead.changes;
    measures.score[batch] += winners.length ? scores[winningTeams[0] - 1] : Math.max(...scores);
    if (winners.length) measures.won[batch]++;
    if (result.rule !== undefined) tally.endings[this.enders.indexOf(result.rule)]++;
    if (result.hitLimit) measures.hitLimit[batch]++;
    if (winningTeams.length > 1) measures.ties[batch]++;
    if (wins[lead.leaderAfter(Math.ceil(rounds / 2))]) measures.leaderWon[batch]++;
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
