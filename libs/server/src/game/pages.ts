import type { GameEvent, Rulebook, Viewer } from '@roadbook/runtime';
import { eventsIn, partOfLog, type EventLog } from '@roadbook/runtime/snapshots';

/** The most events in one frame, and their bytes. */
export const pageEvents = 10_000;
const pageBytes = 500_000;

/** The events `from` up to `to` of one action's log. */
export interface Excerpt {
  log: EventLog;
  from: number;
  to: number;
}

export interface Page {
  /** A list of events. */
  json: string;
  count: number;
}

/** As many of the latest events as fit in a frame. */
export function pageOf(rulebook: Rulebook, excerpts: Excerpt[], viewer: Viewer): Page {
  let events: GameEvent[] = [];
  for (const { log, from, to } of excerpts)
    for (const event of eventsIn(rulebook, partOfLog(rulebook, log, from, to), viewer)) events.push(event);
  for (;;) {
    const json = JSON.stringify(events);
    const bytes = Buffer.byteLength(json);
    if (bytes <= pageBytes || events.length === 1) return { json, count: events.length };
    events = events.slice(Math.min(-1, Math.ceil((-0.9 * events.length * pageBytes) / bytes)));
  }
}
