import type { Playout, Watcher } from '@roadbook/runtime';
import { ownCardsOf } from '@roadbook/ruleset';
import { note } from '../statistics/histogram';
import type { DeckName } from '../adapter';
import { adapterOf } from '../adapters';
import { worksHeld } from '../measures/definitions';
import { DeckCounter } from './deck-counter';
import { LeadTracker } from './lead';
import { mechanicsObserver } from './mechanics-observer';
import { firstBotIn, teamsIn, type Plan } from './plan';
import { batches, GameSums, type Observer } from './sums';
import { emptyTally, wholeWin, type Tally } from './tally';

/** The seconds that people are taken to need. */
export const pace = { turn: 20, decision: 6 };

/** Watches games, one after another, and enters them in a tally. */
export class GameObserver {
  readonly tally: Tally;
  private readonly counters: Record<DeckName, DeckCounter>;
  private readonly allCounters: DeckCounter[];
  private readonly lead: LeadTracker;
  /** By player. */
  private readonly wins: Int32Array;
  private readonly teams: number;
  private readonly sums = new GameSums();
  private readonly observers: Observer[];
  /** By own card. */
  private readonly worksHeld: boolean[];

  /** `sources` are the runtime's `sourcesOf`. */
  constructor(
    private readonly plan: Plan,
    sources: string[],
  ) {
    const players = plan.bots.length;
    this.tally = emptyTally(plan);
    const counters = Object.entries(this.tally.decks).map(
      ([name, deckCounts]) => [name, new DeckCounter(deckCounts, this.tally.holders[name as DeckName]!)] as const,
    );
    // An engine reports no facts of a deck that it lacks.
    this.counters = Object.fromEntries(counters) as Record<DeckName, DeckCounter>;
    this.allCounters = Object.values(this.counters);
    this.teams = teamsIn(plan);
    this.observers = [
      adapterOf(plan.ruleset).observer(plan.ruleset, this.sums, sources),
      mechanicsObserver(plan, this.sums, sources),
    ];
    this.worksHeld = ownCardsOf(plan.ruleset).map(worksHeld);
    this.lead = new LeadTracker(players, this.teams);
    this.wins = new Int32Array(players + 1);
  }

  /** The commonest facts come first. */
  readonly watch: Watcher = (fact, player, item, amount, extra) => {
    const { counters } = this;
    for (const observer of this.observers) observer.watch(fact, player, item, amount, extra);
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
      case 'stockReceived':
        return (counters.contracts ?? counters.tiles).hold(item, player);
      case 'stockDiscarded':
        return void (counters.contracts ?? counters.tiles).deckCounts.discarded[item]++;
      default:
    }
  };

  /** Enters the game that was just watched. */
  closeGame(game: number, playout: Playout): void {
    const { result, decisions, turns, standings, visits } = playout;
    const { tally, lead, wins, teams, sums } = this;
    const { totals, histograms } = tally;
    const { winners, seats, rounds } = result;
    const winningTeams = winners.filter((seat) => seat <= teams);

    for (const seat of winners) {
      const { player } = seats[seat - 1];
      wins[player] = wholeWin / winningTeams.length;
      // A team's win counts in full for each of its seats.
      sums.add(`seat_${seat}`, wins[player]);
      tally.botWins[(player + game - 2) % seats.length] += wholeWin / winners.length;
    }
    lead.end(rounds, wins);
    for (const counter of this.allCounters) counter.closeGame(game, wins);
    for (const observer of this.observers) observer.closeGame(playout, wins);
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
    tally.games[game % batches]++;
    sums.add('rounds', rounds);
    sums.add('first_bot', wins[firstBotIn(this.plan, game)]);
    sums.add('turns', turns);
    sums.add('seconds', turns * pace.turn + decisions * pace.decision);
    sums.add('margin', margin);
    sums.add('lead_changes', lead.changes);
    sums.add('score', winners.length ? scores[winningTeams[0] - 1] : Math.max(...scores));
    const ending = result.hitLimit
      ? 'hit_limit'
      : result.rule === undefined
        ? 'usual_ending'
        : `endings.${result.rule}`;
    sums.mark(ending);
    sums.mark(winners.length ? 'won' : `${ending}/lost`);
    if (winningTeams.length > 1) sums.mark('ties');
    if (wins[lead.leaderAfter(Math.ceil(rounds / 2))]) sums.mark('leader_won');
    sums.closeGame(game, tally.sums);
    note(histograms.rounds, rounds, game);
    note(histograms.margin, margin, game);
    note(histograms.lead_changes, lead.changes, game);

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
