import { Event } from './engine';
import { Flag, Scratch } from './memory';

@unmanaged
export class Entry {
  event: Event;
  player: i32;
  /** Whether `item` is for the player's eyes alone. */
  secret: Flag;
  item: i32;
  amount: i32;
  extra: i32;
}

/** What has happened since the log was last emptied. */
export const log = Scratch.make<Entry>();

/** A bit for each event that is logged. A playout wants only some, and what a bot imagines is not logged at all. */
export let logged: u64 = <u64>-1;

export function logOnly(events: u64): void {
  logged = events;
}

export function isLogged(event: Event): bool {
  return ((logged >> event) & 1) != 0;
}

function write(event: Event, player: i32, secret: bool, item: i32, amount: i32, extra: i32): void {
  const entry = log.add();
  entry.event = event;
  entry.player = player;
  entry.secret = secret;
  entry.item = item;
  entry.amount = amount;
  entry.extra = extra;
}

export function note(event: Event, player: i32, item: i32 = 0, amount: i32 = 0, extra: i32 = 0): void {
  if (isLogged(event)) write(event, player, false, item, amount, extra);
}

export function noteCard(event: Event, player: i32, card: i32, secret: bool): void {
  if (isLogged(event)) write(event, player, secret, card, 0, 0);
}
