import type { Bot } from '@roadbook/runtime';
import { teamsIn } from '../play/plan';
import type { Run } from '../play/run';
import { measures, tabulate, wholeWin, type DeckCounts, type Measure } from '../play/tally';
import { meanOf, shareOf, sum, type Estimate } from '../statistics/estimates';
import type { Card, Deck, DeckName } from '../adapter';
import { adapterOf, decksOf, endersOf } from '../adapters';

export const confidence = 0.95;

/**
 * The risk that any interval of a report misses its true value, and how it is shared out. Each part is
 * divided again among its intervals (Bonferroni), so a deck of thousands costs the seats no sharpness.
 */
const risks = { seats: 0.025, game: 0.01, cards: 0.015 };

/** The measures that count games, and so are shares. */
const isShare = (measure: Measure) => ['won', 'hitLimit', 'ties', 'leaderWon'].includes(measure);

/** The measures that mean nothing where all play together, or one alone. */
const ofRivalry: Measure[] = ['margin', 'leadChanges', 'ties', 'leaderWon'];

export interface Winner {
  wins: number;
  share: Estimate;
  /** What it would win if all players were alike. */
  fair: number;
}

export type CardFigures = Card &
  Record<keyof DeckCounts, number> & {
    /** The games in which it could have been used: those in which it was held or, if nobody holds it, all. */
    chances: number;
    /** The share of those games in which it was used. */
    inUse: Estimate;
    /** For contracts, the share of held copies that were delivered. */
    completion?: Estimate;
    holderWinRate?: Estimate;
  };

export interface DeckFigures extends Deck {
  cards: CardFigures[];
}

export interface Report extends Run {
  games: number;
  players: number;
  /** What a player would win if all were alike. */
  fair: number;
  figures: Record<Measure, Estimate>;
  /** The measures that say something of this game. */
  measures: Measure[];
  seats: Winner[];
  /** Where a game has none, each seat is one. */
  teams: Winner[];
  /** The rules, actions and cards that ended games, the commonest first. */
  endings: { rule: string; games: number; share: Estimate }[];
  bots: (Winner & { name: Bot; players: number })[];
  /** Where set-up picks the first player, the better bot may pick itself, and seats cannot be judged. */
  seatsConfounded: boolean;
  decks: DeckFigures[];
  /** The named places that nobody drove into. */
  unvisited: string[];
  /** The share of games in which something may happen that did in none of these. */
  unseen: Estimate;
}

function cardFigures(
  which: Card,
  deck: DeckName,
  counts: Record<keyof DeckCounts, number>,
  { tally, plan }: Run,
  risk: number,
) {
  const { held, heldSquares, holderWins, gamesHeld, used, gamesUsed } = counts;
  const chances = ['rules', 'actions', 'trailers'].includes(deck) ? tally.totals.games : Math.max(gamesHeld, gamesUsed);
  const card: CardFigures = { ...which, ...counts, chances, inUse: shareOf(gamesUsed, chances, risk) };
  if (!held) return card;
  // Copies in one hand win or lose together, so they count for fewer trials than there are (Kish). So may a team's.
  const sharing = Math.min(Math.ceil(plan.bots.length / teamsIn(plan)), held / gamesHeld);
  const holders = held ** 2 / heldSquares / sharing;
  card.holderWinRate = shareOf((holders * holderWins) / wholeWin / held, holders, risk);
  if (deck === 'contracts') card.completion = shareOf((gamesHeld * used) / held, gamesHeld, risk);
  return card;
}

export function reportOf(run: Run): Report {
  const { plan, tally } = run;
  const { games } = tally.totals;
  const players = plan.bots.length;
  const teams = teamsIn(plan);
  const won = sum(tally.measures.won) / games;
  const enders = endersOf(plan.ruleset);
  const names = [...new Set(plan.bots)];
  const decks = decksOf(plan.ruleset).filter(({ cards }) => cards.length);
  const places = adapterOf(plan.ruleset).places(plan.ruleset);

  // With two teams, one's interval is the mirror image of the other's.
  const seatRisk = risks.seats / (teams === 2 ? 1 : teams);
  const gameRisk = risks.game / (measures.length + names.length + tally.endings.filter(Boolean).length);
  const cardRisk = risks.cards / (3 * sum(decks.map(({ cards }) => cards.length)) + places.length + decks.length);
  const winner = (parts: number, part: number, risk: number): Winner => ({
    wins: parts / wholeWin,
    share: shareOf(parts / wholeWin, games, risk),
    fair: won * part,
  });
  const seats = tally.seatWins.map((wins) => winner(sum(wins), 1 / teams, seatRisk));

  return {
    ...run,
    games,
    players,
    fair: won / teams,
    measures: measures.filter((measure) => (teams > 1 ? measure !== 'won' || won < 1 : !ofRivalry.includes(measure))),
    figures: tabulate(measures, (measure) => {
      const totals = tally.measures[measure];
      if (isShare(measure)) return shareOf(sum(totals), games, gameRisk);
      const mean = meanOf(totals, tally.games, gameRisk);
      return measure === 'score' ? mean : { ...mean, low: Math.max(0, mean.low) };
    }),
    seats,
    teams: seats.slice(0, teams),
    endings: enders
      .map((rule, i) => ({ rule, games: tally.endings[i] }))
      .filter((ending) => ending.games)
      .sort((a, b) => b.games - a.games)
      .map((ending) => ({ ...ending, share: shareOf(ending.games, games, gameRisk) })),
    bots: names.map((name) => {
      const wins = tally.botWins.filter((_, i) => plan.bots[i] === name);
      return { name, players: wins.length, ...winner(sum(wins), wins.length / players, gameRisk) };
    }),
    seatsConfounded: names.length > 1 && tally.totals.shuffled > 0,
    decks: decks.map((deck) => {
      const { name, cards, first = 0 } = deck;
      const deckCounts = tally.decks[name]!;
      const countsOf = (card: number) =>
        tabulate(Object.keys(deckCounts) as (keyof DeckCounts)[], (key) => deckCounts[key][card]);
      return { ...deck, cards: cards.map((card, i) => cardFigures(card, name, countsOf(first + i), run, cardRisk)) };
    }),
    unvisited: places.filter((_, space) => !tally.entered[space]),
    unseen: shareOf(0, games, cardRisk),
  };
}
