/* Play on plain data, which any thread with the same rules can take up. Whoever uses this keeps the history. */
import { Scripted } from '@roadbook/core/shared';
import type { Binding } from './binding';
import { NONE } from './core';
import { GameOf, Refused } from './game';
import { ENTRY_WORDS, entriesFor, entryField } from './log';
import { readProgress } from './progress';
import type { Game, Rulebook, Start } from './rulebook';
import type { GameEvent, View } from './shapes';
import { spread, squeeze } from './sparse';
import type { Viewer } from './types';

/** A position as the core holds it. It is never stored. */
export type Words = Int32Array;
/** The core's entries for the events of one action. */
export type EventLog = number[] | Int32Array;

/** A game just after its set-up or an action. */
export interface Snapshot extends Pick<Game, 'deciding' | 'decision' | 'result'> {
  words: Words;
  /** Whether the action cannot be taken back. */
  final: boolean;
  log: EventLog;
  /** How many events the log holds, and their types. */
  events: number;
  types: Set<string>;
}

/** A spectator's view, and all in which each player's differs from it: their item of `players`, and their actions. */
export interface Views {
  shared: View;
  own: { player: View['players'][number]; actions: string[] }[];
}

/** A short list costs less to make and to keep than a typed one. */
const shortLog = 32 * ENTRY_WORDS;

/** An `entered` is no event, but a part of the route of the next one. */
const isEvent = ({ names }: Binding, log: EventLog, at: number) =>
  names.Event[log[at + entryField.event]] !== 'entered';

function load({ binding }: Rulebook, words: Words): Binding {
  spread(words, binding.wordsAt());
  // The one address in a position, which differs from thread to thread.
  binding.core.struct(Scripted, binding.table).layout = binding.address;
  return binding;
}

function snapshotOf(binding: Binding): Snapshot {
  const final = !!binding.core.struct(Scripted, binding.table).final;
  const { deciding, decision, result } = readProgress(binding.lookup, binding.names, binding.table);
  const drained = binding.drainLog();
  const log = drained.length > shortLog ? drained.slice() : binding.core.ints(drained.byteOffset, drained.length);
  const types = new Set<string>();
  let events = 0;
  for (let at = 0; at < log.length; at += ENTRY_WORDS) {
    if (!isEvent(binding, log, at)) continue;
    types.add(binding.names.Event[log[at + entryField.event]]);
    events++;
  }
  const words = squeeze(binding.wordsAt());
  return { words, deciding, decision: decision as Game['decision'], result, final, log, events, types };
}

export function startSnapshot({ binding }: Rulebook, { players, seed, revision }: Start): Snapshot {
  binding.start(players, seed, revision);
  return snapshotOf(binding);
}

export function snapshotAfter(rulebook: Rulebook, words: Words, action: string): Snapshot {
  const binding = load(rulebook, words);
  const verdict = binding.judge(action);
  if ('code' in verdict) throw new Refused(verdict.code, action);
  binding.core.call.play(binding.table, ...verdict);
  return snapshotOf(binding);
}

/** It has no past. */
export function gameAt(rulebook: Rulebook, words: Words): Game {
  load(rulebook, words);
  return GameOf.begin(rulebook, undefined);
}

const actionsIn = (binding: Binding) => binding.legalCodes().map((code) => binding.text(code));

export const actionsAt = (rulebook: Rulebook, words: Words): string[] => actionsIn(load(rulebook, words));

/** Everyone's view at little more than the cost of one. */
export function viewsAt(rulebook: Rulebook, words: Words): Views {
  const binding = load(rulebook, words);
  const { core, table } = binding;
  const spectator: Pick<View, 'viewer' | 'actions'> = { viewer: null, actions: [] };
  const shared = Object.assign(binding.readTable(core.call.viewOf(table, NONE)), spectator) as View;
  const own = shared.players.map((_, i) => ({
    player: binding.readPlayer(core.call.viewOf(table, i), i),
    actions: i + 1 === shared.deciding ? actionsIn(binding) : [],
  }));
  return { shared, own };
}

/** The entries of the events `from` up to `to`. */
export function partOfLog({ binding }: Rulebook, log: EventLog, from: number, to: number): EventLog {
  let start = 0;
  let end = 0;
  for (let events = 0; events < to && end < log.length; end += ENTRY_WORDS)
    if (isEvent(binding, log, end) && ++events === from) start = end + ENTRY_WORDS;
  return end - start === log.length ? log : log.slice(start, end);
}

export const eventsIn = ({ binding }: Rulebook, log: EventLog, viewer: Viewer): GameEvent[] =>
  binding.events(entriesFor(viewer, log, binding.names.Event));

/** Whether a player is told more of these events than a spectator is. */
export function hasSecretsFor(log: EventLog, player: number): boolean {
  for (let at = entryField.seenBy; at < log.length; at += ENTRY_WORDS) if ((log[at] >> (player - 1)) & 1) return true;
  return false;
}
