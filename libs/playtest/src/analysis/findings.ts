import { sum } from '../statistics/estimates';
import { quantile } from '../statistics/histogram';
import { cardFindings } from './card-findings';
import { backedBy, worstFirst, type Finding } from './finding';
import type { Report } from './report';
import type { Formatter } from './formatter';

/*
 * A finding passes two tests. Its interval must rule out chance, and its size must matter to a designer:
 * with enough games every seat and card differs a little from every other.
 */

/** From what size on an effect matters. */
const matters = {
  seat: 0.02,
  seatFlaw: 0.05,
  seatsUnknown: 0.15,
  hitLimitFlaw: 0.01,
  ties: 0.1,
  runaway: 0.85,
  foregone: 0.05,
};

/** In a game with teams, it judges those. */
function seatFindings({ teams: seats, players, fair, seatsConfounded, plan }: Report, formatter: Formatter): Finding[] {
  const say = formatter.words.findings;
  const { teams } = plan.ruleset.settings;
  if (seats.length === 1 || !fair) return [];
  if (seatsConfounded) return [{ kind: 'seats_unknown', tone: 'note', text: say.seatsConfounded, evidence: '' }];

  const ranked = seats.map(({ share }, i) => ({ share, seat: i + 1 })).sort((a, b) => b.share.value - a.share.value);
  const favoured = ranked.filter(({ share }) => share.low > fair && share.value >= fair + matters.seat);
  // What one seat gains the others must lose. The last is news only if it loses more than its part.
  const left = (fair * seats.length - sum(favoured.map(({ share }) => share.value))) / (seats.length - favoured.length);
  const last = ranked.slice(-1).filter(({ share }) => share.high < left && share.value <= left - matters.seat);
  const uneven = [...favoured, ...last].map(({ share, seat }): Finding => ({
    kind: teams ? 'team' : 'seat',
    tone: Math.abs(share.value - fair) >= matters.seatFlaw ? 'flaw' : 'note',
    text: say.seat(
      formatter.words[teams ? 'team' : 'seat'](seat),
      formatter.figure(share),
      players,
      formatter.figure(fair),
    ),
    ...backedBy(share, formatter),
    ...(teams ? { team: seat } : { seat }),
  }));
  if (uneven.length) return uneven;

  const reach = Math.max(...seats.flatMap(({ share }) => [share.high - fair, fair - share.low]));
  const evidence = say.seatsWithin(formatter.number(Math.ceil(reach * 1000) / 10, 1), formatter.figure(fair));
  return reach > matters.seatsUnknown
    ? [{ kind: 'seats_unknown', tone: 'note', text: say.seatsUnknown, evidence }]
    : [{ kind: 'seats_even', tone: 'good', text: teams ? say.teamsEven : say.seatsEven, evidence }];
}

function botFindings({ bots, teams }: Report, formatter: Formatter): Finding[] {
  const say = formatter.words.findings;
  if (bots.length === 1 || teams.length === 1) return [];
  const better = bots.filter(({ share, fair }) => share.low > fair);
  const shown = better.length ? better : bots.filter(({ share, fair }) => share.high < fair);
  if (!shown.length) return [{ kind: 'bots_even', tone: 'note', text: say.botsEven, evidence: '' }];
  return shown.map(({ name, share, fair }) => ({
    kind: 'bot',
    tone: 'note',
    text: say.bot(name, formatter.figure(share), formatter.figure(fair)),
    ...backedBy(share, formatter),
  }));
}

function winFindings({ figures: { won }, teams, players, plan }: Report, formatter: Formatter): Finding[] {
  const say = formatter.words.findings;
  if (plan.ruleset.settings.teams === 1 || (teams.length === 1 && won.value < 1)) {
    const tone = won.high < matters.foregone || won.low > 1 - matters.foregone ? 'flaw' : 'note';
    return [{ kind: 'win_rate', tone, text: say.winRate(formatter.figure(won), players), ...backedBy(won, formatter) }];
  }
  if (won.value === 1) return [];
  const lost = { value: 1 - won.value, low: 1 - won.high, high: 1 - won.low };
  return [
    { kind: 'no_winner', tone: 'note', text: say.noWinner(formatter.figure(lost)), ...backedBy(lost, formatter) },
  ];
}

function* courseFindings({ figures, teams, plan, tally }: Report, formatter: Formatter): Generator<Finding> {
  const { words, figure, units, number } = formatter;
  const say = words.findings;
  const { hitLimit, ties, leaderWon, rounds } = figures;
  if (hitLimit.value > 0) {
    const text = say.hitLimit(figure(hitLimit), figure(plan.ruleset.settings.round_limit, units.rounds));
    const { estimate, evidence } = backedBy(hitLimit, formatter);
    const aimless = plan.bots.every((bot) => bot === 'random');
    const tone = hitLimit.low > matters.hitLimitFlaw && !aimless ? 'flaw' : 'note';
    yield { kind: 'hit_limit', tone, text, estimate, evidence: aimless ? `${evidence} ${say.aimless}` : evidence };
  }
  if (ties.low > matters.ties) {
    yield { kind: 'ties', tone: 'flaw', text: say.ties(figure(ties)), ...backedBy(ties, formatter) };
  }
  // A better bot leads early and wins, which says nothing of the game.
  if (teams.length > 1 && new Set(plan.bots).size === 1 && leaderWon.low > matters.runaway) {
    yield { kind: 'runaway', tone: 'note', text: say.runaway(figure(leaderWon)), ...backedBy(leaderWon, formatter) };
  }
  const [short, long] = [0.05, 0.95].map((share) => number(quantile(tally.histograms.rounds, share).value));
  const text = say.length(figure(rounds, units.rounds), short === long ? short : words.range(short, long));
  yield { kind: 'length', tone: 'note', text, ...backedBy(rounds, formatter, units.rounds) };
}

export const findingsOf = (report: Report, formatter: Formatter): Finding[] =>
  worstFirst([
    ...winFindings(report, formatter),
    ...seatFindings(report, formatter),
    ...botFindings(report, formatter),
    ...courseFindings(report, formatter),
    ...cardFindings(report, formatter),
  ]);
