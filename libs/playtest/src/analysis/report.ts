import type { Bot, GameRecord } from '@roadbook/runtime';
import { isMain } from '../measures/definition';
import { courseOf, definitionsOf, type CourseMeasure } from '../measures/definitions';
import { isMeasured, measureOf, type Measure } from '../measures/measure';
import { teamsIn, type Plan } from '../play/plan';
import { tabulate, totalsOf, wholeWin, type DeckCounts, type Tally } from '../play/tally';
import { shareOf, sum, type Estimate } from '../statistics/estimates';
import { strategiesOf, type Strategies } from '../strategies/figures';
import type { RestrictedPlay } from '../strategies/restricted-play';
import type { Card, Deck, DeckName } from '../adapter';
import { adapterOf, decksOf } from '../adapters';

export const confidence = 0.95;

/**
 * The risk that any interval of a report misses its true value, and how it is shared out. Each part is
 * divided again among its intervals (Bonferroni), so a deck of thousands costs the seats no sharpness.
 */
const risks = { seats: 0.025, game: 0.005, details: 0.005, cards: 0.01, strategies: 0.005 };

export interface Run {
  plan: Plan;
  tally: Tally;
  /** The wall time of play. */
  seconds: number;
  restricted?: RestrictedPlay;
  /** By the kind of a notable game, or the name of a flaw's example. */
  records: Partial<Record<string, GameRecord>>;
}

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
    /** The same for a power that players begin with, less what their seats win anyway. */
    apartFromSeats?: Estimate;
  };

export interface DeckFigures extends Deck {
  cards: CardFigures[];
}

export interface Report extends Run {
  games: number;
  players: number;
  /** What a player would win if all were alike. */
  fair: number;
  figures: Record<CourseMeasure, Measure>;
  /** Every figure that says something of these games. */
  measures: Measure[];
  seats: Winner[];
  /** Where a game has none, each seat is one. */
  teams: Winner[];
  bots: (Winner & { name: Bot; players: number })[];
  /** Where set-up picks the first player, the better bot may pick itself, and seats cannot be judged. */
  seatsConfounded: boolean;
  decks: DeckFigures[];
  /** The named places that nobody drove into. */
  unvisited: string[];
  /** The share of games in which something may happen that did in none of these. */
  unseen: Estimate;
  strategies?: Strategies;
}

export const measureIn = ({ measures }: Pick<Report, 'measures'>, name: string) =>
  measures.find((measure) => measure.name === name);

/** Among rivals, that every game has a winner goes without saying. */
export const saysNothing = ({ name, estimate }: Measure, { teams }: Report) =>
  name === 'won' && teams.length > 1 && estimate.value === 1;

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
  const won = sum(totalsOf(tally, 'won')) / games;
  const course = courseOf(plan.ruleset);
  const definitions = definitionsOf(plan).filter((definition) => isMeasured(definition, tally));
  const names = [...new Set(plan.bots)];
  const decks = decksOf(plan.ruleset).filter(({ cards }) => cards.length);
  const places = adapterOf(plan.ruleset).places(plan.ruleset);

  // With two teams, one's interval is the mirror image of the other's.
  const seatRisk = risks.seats / (teams === 2 ? 1 : teams);
  const gameRisk = risks.game / (Object.keys(course).length + names.length);
  const detailRisk = risks.details / definitions.filter((definition) => !isMain(definition)).length;
  const cardRisk = risks.cards / (3 * sum(decks.map(({ cards }) => cards.length)) + places.length + decks.length);
  const winner = (parts: number, part: number, risk: number): Winner => ({
    wins: parts / wholeWin,
    share: shareOf(parts / wholeWin, games, risk),
    fair: won * part,
  });
  const seats = plan.bots.map((_, i) => winner(sum(totalsOf(tally, `seat_${i + 1}`)), 1 / teams, seatRisk));
  const measures = definitions.map((definition) =>
    measureOf(definition, tally, definition.group === 'wins' ? seatRisk : isMain(definition) ? gameRisk : detailRisk),
  );
  const withPower = (card: CardFigures): CardFigures => {
    const power = measureIn({ measures }, `powers.${card.id}`);
    return power && sum(power.series.sizes) === card.held ? { ...card, apartFromSeats: power.estimate } : card;
  };

  return {
    ...run,
    games,
    players,
    fair: won / teams,
    measures,
    figures: tabulate(Object.keys(course) as CourseMeasure[], (name) => measureOf(course[name], tally, gameRisk)),
    seats,
    teams: seats.slice(0, teams),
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
      const figures = cards.map((card, i) => cardFigures(card, name, countsOf(first + i), run, cardRisk));
      return { ...deck, cards: name === 'cards' ? figures.map(withPower) : figures };
    }),
    unvisited: places.filter((_, space) => !tally.entered[space]),
    unseen: shareOf(0, games, cardRisk),
    strategies: run.restricted && strategiesOf(run.restricted, tally, risks.strategies),
  };
}
