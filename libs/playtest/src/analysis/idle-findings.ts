/* Mechanisms that hardly matter. */
import type { Counter, Ruleset } from '@roadbook/ruleset';
import { backedBy, type Finding } from './finding';
import type { Formatter } from './formatter';
import { measureIn, type Report } from './report';

const matters = { discarded: 0.5, paidFor: 0.1, built: 0.1, taken: 0.05, short: 0.05 };

/** Whether a price or a condition anywhere in the rules names the counter. */
function isLimiting(node: unknown, name: string, inside = false): boolean {
  if (typeof node !== 'object' || !node) return inside && node === name;
  return Object.entries(node).some(([key, part]) =>
    isLimiting(part, name, inside || ['if', 'where', 'costs', 'may'].includes(key)),
  );
}

function* displayFindings(report: Report, formatter: Formatter): Generator<Finding> {
  const say = formatter.words.idle;
  const { ruleset } = report.plan;
  const [discarded, paidFor] = ['discarded', 'paid_for'].map((name) => measureIn(report, `contracts.${name}`));
  if (!discarded || !paidFor) return;
  const hasAuctions = 'auctions' in ruleset.settings && ruleset.settings.auctions && report.teams.length > 1;
  const declined = discarded.estimate.low > matters.discarded;
  if (!declined && !(hasAuctions && paidFor.estimate.high < matters.paidFor)) return;
  const { name, estimate } = declined ? discarded : paidFor;
  yield {
    kind: 'idle',
    tone: 'flaw',
    subject: hasAuctions ? 'auctions' : 'display',
    text: say[declined ? (hasAuctions ? 'declined' : 'unwanted') : 'noBids'](formatter.figure(estimate)),
    measure: name,
    ...backedBy(estimate, formatter),
  };
}

function* counterFindings(
  counter: Counter,
  ruleset: Ruleset,
  report: Report,
  formatter: Formatter,
): Generator<Finding> {
  const [spent, short, full] = ['spent', 'short', 'full'].map((part) =>
    measureIn(report, `counters.${counter.name}.${part}`)!,
  );
  // One that is climbed towards its top may bind there.
  const bindsAtTop = counter.starts < counter.max && full && full.estimate.high >= matters.short;
  if (!spent.estimate.low || short.estimate.high >= matters.short || bindsAtTop || !isLimiting(ruleset, counter.name))
    return;
  const text = formatter.words.idle.counter(formatter.words.quoted(counter.name), formatter.figure(short.estimate));
  yield {
    kind: 'idle',
    tone: 'flaw',
    subject: counter.name,
    text,
    measure: short.name,
    ...backedBy(short.estimate, formatter),
  };
}

export function* idleFindings(report: Report, formatter: Formatter): Generator<Finding> {
  const { words, figure, units } = formatter;
  const { ruleset, bots } = report.plan;
  // What random bots leave unused says nothing of the game.
  if (bots.includes('random')) return;
  yield* displayFindings(report, formatter);
  for (const counter of ruleset.counters ?? []) yield* counterFindings(counter, ruleset, report, formatter);

  for (const { name, label, subject = name, estimate } of report.measures) {
    const note = { kind: 'idle', tone: 'note', subject, measure: name } as const;
    if (label === 'offer' && estimate.high < matters.taken)
      yield {
        ...note,
        text: words.idle.offer(words.quoted(subject), figure(estimate)),
        ...backedBy(estimate, formatter),
      };
    if ((label === 'stations' || label === 'monuments') && estimate.high < matters.built)
      yield {
        ...note,
        text: words.idle[label](figure(estimate, units.count)),
        ...backedBy(estimate, formatter, units.count),
      };
  }
}
