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

let muted = false;

/** What a bot only imagines is not logged. */
export function mute(on: bool): void {
  muted = on;
}

export function note(event: Event, player: i32, item: i32 = 0, amount: i32 = 0, extra: i32 = 0): void {
  if (muted) return;
  const entry = log.add();
  entry.event = event;
  entry.player = player;
  entry.secret = false;
  entry.item = item;
  entry.amount = amount;
  entry.extra = extra;
}

export function noteCard(event: Event, player: i32, card: i32, secret: bool): void {
  note(event, player, card);
  if (!muted) log[log.length - 1].secret = secret;
}
