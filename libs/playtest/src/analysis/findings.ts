import { primitives } from '@roadbook/ruleset';
import type { Measure } from '../measures/measure';
import { totalsOf } from '../play/tally';
import { sum } from '../statistics/estimates';
import { quantile } from '../statistics/histogram';
import { cardFindings } from './card-findings';
import { backedBy, worstFirst, type Finding } from './finding';
import { idleFindings } from './idle-findings';
import { strategyFindings } from './strategy-findings';
import { measureIn, type Report } from './report';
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
  shutOut: 0.1,
};

/** In a game with teams, it judges those. */
function seatFindings(
  { teams: seats, players, fair, seatsConfounded, plan, tally }: Report,
  formatter: Formatter,
): Finding[] {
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
    // A seat that loses too often is shown losing to the one that wins most.
    game: tally.sums.get(`seat_${share.value > fair ? seat : ranked[0].seat}`)?.game,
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

/** The endings of the games that nobody won, the commonest first. */
function lossesOf({ measures, tally, games }: Report, formatter: Formatter): Finding[] {
  const { words, figure } = formatter;
  const losses = measures
    .filter(({ name }) => tally.sums.has(`${name}/lost`))
    .map((measure) => ({ ...measure, share: sum(totalsOf(tally, `${measure.name}/lost`)) / games }))
    .sort((a, b) => b.share - a.share);
  const usual = sum(totalsOf(tally, 'usual_ending/lost')) / games;
  const causes = losses.length ? losses : usual ? [{ name: 'usual_ending', subject: undefined, share: usual }] : [];
  if (!causes.length) return [];
  const parts = causes.map(({ name, subject, share }) =>
    words.findings.lostTo(
      subject === undefined ? words.findings[name === 'hit_limit' ? 'theLimit' : 'theUsualEnd'] : words.quoted(subject),
      figure(share),
    ),
  );
  const text = words.findings.losses(formatter.list(parts, 4));
  return [{ kind: 'losses', tone: 'note', subject: causes[0].subject, text, evidence: '' }];
}

function winFindings(report: Report, formatter: Formatter): Finding[] {
  const { figures, teams, players, plan } = report;
  const say = formatter.words.findings;
  const won = figures.won.estimate;
  if (plan.ruleset.settings.teams === 1 || (teams.length === 1 && won.value < 1)) {
    const tone = won.high < matters.foregone || won.low > 1 - matters.foregone ? 'flaw' : 'note';
    const text = say.winRate(formatter.figure(won), players);
    return [
      { kind: 'win_rate', tone, text, measure: 'won', ...backedBy(won, formatter) },
      ...lossesOf(report, formatter),
    ];
  }
  if (won.value === 1) return [];
  const lost = { value: 1 - won.value, low: 1 - won.high, high: 1 - won.low };
  return [
    { kind: 'no_winner', tone: 'note', text: say.noWinner(formatter.figure(lost)), ...backedBy(lost, formatter) },
  ];
}

function* courseFindings(report: Report, formatter: Formatter): Generator<Finding> {
  const { figures, teams, plan, tally } = report;
  const { words, figure, units, number } = formatter;
  const say = words.findings;
  const { engine, settings } = plan.ruleset;
  const { hit_limit: hitLimit, ties, leader_won: leaderWon, rounds } = figures;
  const about = ({ name, estimate, game }: Measure) => ({ measure: name, game, ...backedBy(estimate, formatter) });
  const aimless = plan.bots.every((bot) => bot === 'random');

  // Without the usual ending, a limit that the designer chose is the game's length.
  const isLength = !settings.usual_ending && settings.round_limit !== primitives[engine].settings.round_limit.default;
  if (hitLimit.estimate.value > 0 && !isLength) {
    const text = say.hitLimit(figure(hitLimit.estimate), figure(settings.round_limit, units.rounds));
    const tone = hitLimit.estimate.low > matters.hitLimitFlaw && !aimless ? 'flaw' : 'note';
    const { evidence, ...rest } = about(hitLimit);
    yield { kind: 'hit_limit', tone, text, ...rest, evidence: aimless ? `${evidence} ${say.aimless}` : evidence };
  }
  if (ties.estimate.low > matters.ties) {
    yield { kind: 'ties', tone: 'flaw', text: say.ties(figure(ties.estimate)), ...about(ties) };
  }
  const shutOut = measureIn(report, 'shut_out')!;
  if (shutOut.estimate.low > matters.shutOut && !plan.bots.includes('random')) {
    const text = say[shutOut.label as 'noDelivery' | 'noDrive'](figure(shutOut.estimate));
    yield { kind: 'shut_out', tone: 'flaw', text, ...about(shutOut) };
  }
  // A better bot leads early and wins, which says nothing of the game.
  if (teams.length > 1 && new Set(plan.bots).size === 1 && leaderWon.estimate.low > matters.runaway) {
    yield { kind: 'runaway', tone: 'note', text: say.runaway(figure(leaderWon.estimate)), ...about(leaderWon) };
  }
  const [short, long] = [0.05, 0.95].map((share) => number(quantile(tally.histograms.rounds, share).value));
  const mean = figure(rounds.estimate, units.rounds);
  const isFixed = tally.histograms.rounds.size === 1 && report.games > 1;
  const text = isFixed ? say.fixedLength(mean) : say.length(mean, short === long ? short : words.range(short, long));
  const minutes = say.atTable(figure(measureIn(report, 'minutes')!.estimate, units.minutes));
  const { estimate, evidence } = backedBy(rounds.estimate, formatter, units.rounds);
  yield {
    kind: 'length',
    tone: 'note',
    text,
    measure: 'rounds',
    estimate,
    evidence: isFixed ? minutes : `${evidence} ${minutes}`,
  };
}

export function findingsOf(report: Report, formatter: Formatter): Finding[] {
  const typical = quantile(report.tally.histograms.rounds, 0.5).game;
  return worstFirst([
    ...winFindings(report, formatter),
    ...seatFindings(report, formatter),
    ...botFindings(report, formatter),
    ...courseFindings(report, formatter),
    ...strategyFindings(report, formatter),
    ...idleFindings(report, formatter),
    ...cardFindings(report, formatter),
  ]).map((finding, i) =>
    finding.tone === 'flaw'
      ? { ...finding, example: { name: `flaw-${i + 1}`, game: finding.game ?? typical } }
      : finding,
  );
}
