import type { Finding } from '../analysis/finding';
import { measureIn, type Report } from '../analysis/report';
import type { Wish } from './wishes';

/** What would end a flaw, with some room to spare. A flaw that no measure shows has no such wish. */
export function wishFor({ kind, tone, measure: name = '' }: Finding, report: Report): Wish | undefined {
  if (tone !== 'flaw') return undefined;
  if (kind === 'seat' || kind === 'team') return 'fair';
  const measure = measureIn(report, name);
  if (!measure) return undefined;
  const within = (min: number, max: number) => ({ measure: name, min, max });
  const hundredths = (value: number) => Math.round(100 * value) / 100;
  // What is always right is taken less often once it has a real price.
  if (kind === 'dominant')
    return within(hundredths(measure.estimate.value / 10), hundredths(measure.estimate.value / 2));
  if (measure.label === 'power') return within(hundredths(report.fair - 0.05), hundredths(report.fair + 0.05));
  const wishes: Partial<Record<typeof measure.label, Wish>> = {
    won: within(0.3, 0.7),
    hit_limit: within(-Infinity, 0.005),
    ties: within(-Infinity, 0.08),
    noDelivery: within(-Infinity, 0.08),
    noDrive: within(-Infinity, 0.08),
    discarded: within(-Infinity, 0.45),
    paidFor: within(0.2, Infinity),
    short: within(0.2, Infinity),
    action: within(0.5, Infinity),
  };
  return wishes[measure.label];
}
