import type { Ruleset } from '@roadbook/ruleset';
import type { Entry } from './codec';
import { UNKNOWN } from './core';
import type { SharedEvent, Viewer } from './types';

/** The words of an entry in the core's log: event, player, secret, item, amount, extra. */
export const ENTRY_WORDS = 6;

export function entriesFor(viewer: Viewer, log: number[], types: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < log.length; at += ENTRY_WORDS) {
    const player = log[at + 1] + 1;
    const item = log[at + 2] && player !== viewer ? UNKNOWN : log[at + 3];
    entries.push({ type: types[log[at]], player, item, amount: log[at + 4], extra: log[at + 5] });
  }
  return entries;
}

export function sharedEvent({ type, player, item, amount }: Entry, { rules }: Ruleset): SharedEvent | undefined {
  switch (type) {
    case 'turn':
      return { type, player, round: item, standing: amount };
    case 'ruleFired':
      return { type, player, rule: rules[item].name };
    case 'willMiss':
      return { type, player, turns: amount };
    case 'missedTurn':
    case 'willGoAgain':
    case 'won':
      return { type, player };
  }
}
