import { limits } from '@roadbook/ruleset';
import { figure } from '../text/prose';
import type { Span } from '../text/source';
import type { Scope } from './scope';

type Counted = 'effects' | 'rules' | 'actions' | 'counters' | 'kinds' | 'decks' | 'pieces';

/** Counts one more, and ends the run at the first that is past the limit. */
export function count(what: Counted, span: Span, { counts, report }: Scope): void {
  const total = (counts.get(what) ?? 0) + 1;
  counts.set(what, total);
  if (total > limits[what]) report.stop(span, `There are too many ${what}: the limit is ${figure(limits[what])}.`);
}
