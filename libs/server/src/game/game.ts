import type { Start } from '@roadbook/runtime';
import type { EventLog } from '@roadbook/runtime/snapshots';
import type { Spent } from '@roadbook/protocol';
import type { Limits } from '../options';
import type { Played } from './jobs';
import { pageEvents, type Excerpt } from './pages';

/** The set-up or an action, with its events: those from `before.events` up to `events` of the game. */
interface Step {
  action: string;
  log: EventLog;
  events: number;
  /** What this step and all before it take in memory. */
  bytes: number;
  before: Step | null;
}

/** A room's game at one decision. It is plain data, and never changes. */
export interface RoomGame {
  start: Required<Start>;
  now: Played;
  step: Step;
  /** The number of actions so far. */
  length: number;
  /** The game before the last action, unless that was final, and what all the positions kept for undo take. */
  undone: RoomGame | null;
  undoBytes: number;
  /** The time that it takes to play the room's log again, what was undone included. */
  ms: number;
}

/** Of the objects round a step's data. */
const overheadBytes = 250;

function stepOf(action: string, { log, events }: Played, before: Step | null): Step {
  const bytes = overheadBytes + 2 * action.length + (Array.isArray(log) ? 8 * log.length : log.byteLength);
  return { action, log, events: events + (before?.events ?? 0), bytes: bytes + (before?.bytes ?? 0), before };
}

export const begun = (start: Required<Start>, now: Played): RoomGame => ({
  start,
  now,
  step: stepOf('', now, null),
  length: 0,
  undone: null,
  undoBytes: 0,
  ms: now.ms,
});

export const continued = (game: RoomGame, action: string, now: Played): RoomGame => ({
  start: game.start,
  now,
  step: stepOf(action, now, game.step),
  length: game.length + 1,
  undone: now.final ? null : game,
  undoBytes: now.final ? 0 : game.undoBytes + overheadBytes + game.now.words.byteLength,
  ms: game.ms + now.ms,
});

export const takenBack = ({ undone, ms }: RoomGame): RoomGame => ({ ...undone!, ms });

export function limitPassed({ length, step, undoBytes, ms }: RoomGame, limits: Limits): Spent | undefined {
  if (length > limits.actions) return 'actions';
  if (step.bytes + undoBytes > limits.gameBytes) return 'gameBytes';
  return ms > limits.gameMs ? 'gameMs' : undefined;
}

export function actionsOf(game: RoomGame): string[] {
  const actions: string[] = [];
  for (let { step } = game; step.before; step = step.before) actions.push(step.action);
  return actions.reverse();
}

/** How many events there were that many actions ago. */
export function eventsBefore({ step }: RoomGame, actions: number): number {
  while (actions-- > 0) step = step.before!;
  return step.events;
}

/** Of the events `from` up to `to`, as many of the latest as a page may hold. */
export function excerptsOf(game: RoomGame, from: number, to: number): Excerpt[] {
  const first = Math.max(from, to - pageEvents);
  const excerpts: Excerpt[] = [];
  for (let step: Step | null = game.step; step && step.events > first; step = step.before) {
    const start = step.before?.events ?? 0;
    if (start < Math.min(to, step.events))
      excerpts.push({ log: step.log, from: Math.max(0, first - start), to: to - start });
  }
  return excerpts.reverse();
}
