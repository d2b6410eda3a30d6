import { Entry as EntryInCore } from '@roadbook/core/shared';
import type { Entry } from './codec';
import { UNKNOWN } from './core';
import type { SharedEvent, Viewer } from './types';

export const ENTRY_WORDS = EntryInCore.length;

/** Where each field lies in an entry of the core's log. */
export const entryField = Object.fromEntries(EntryInCore.map((field, word) => [field, word])) as Record<
  (typeof EntryInCore)[number],
  number
>;

export function entriesFor(viewer: Viewer, log: ArrayLike<number>, types: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < log.length; at += ENTRY_WORDS) {
    const seenBy = log[at + entryField.seenBy];
    const hidden = seenBy !== 0 && (viewer === null || !((seenBy >> (viewer - 1)) & 1));
    entries.push({
      type: types[log[at + entryField.event]],
      player: log[at + entryField.player] + 1,
      hidden,
      item: hidden ? UNKNOWN : log[at + entryField.item],
      amount: log[at + entryField.amount],
      extra: log[at + entryField.extra],
    });
  }
  return entries;
}

/** Those that every game has. */
export function basicEvent({ type, player, item, amount }: Entry, sources: string[]): SharedEvent | undefined {
  switch (type) {
    case 'turn':
      return { type, player, round: item, standing: amount };
    case 'ruleFired':
      return { type, player: player || null, rule: sources[item] };
    case 'willMiss':
      return { type, player, turns: amount };
    case 'missedTurn':
    case 'willGoAgain':
    case 'won':
      return { type, player };
  }
}
