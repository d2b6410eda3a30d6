import { limits } from '@roadbook/ruleset';
import { figure } from '../text/prose';
import type { Span } from '../text/source';
import type { Scope } from './scope';

const most = {
  effects: limits.effects,
  rules: limits.rules,
  actions: limits.actions,
  counters: limits.counters,
  kinds: limits.kinds,
  decks: limits.decks,
  pieces: limits.pieces,
};

/** Counts one more, and ends the run at the first that is past the limit. */
export function count(what: keyof typeof most, span: Span, { counts, report }: Scope): void {
  const total = (counts.get(what) ?? 0) + 1;
  counts.set(what, total);
  if (total > most[what]) report.stop(span, `There are too many ${what}: the limit is ${figure(most[what])}.`);
}
