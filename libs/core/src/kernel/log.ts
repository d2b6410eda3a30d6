import { Scratch } from './memory';

@unmanaged
export class Entry {
  event: i32;
  player: i32;
  /** A bit for each player who may know `item`, or 0 if all may. */
  seenBy: i32;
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

/** The rule, action or card whose effect or price is being carried out. */
export let cause = 0;

export function setCause(source: i32): void {
  cause = source;
}

export function isLogged(event: i32): bool {
  return ((logged >> event) & 1) != 0;
}

function write(event: i32, player: i32, seenBy: i32, item: i32, amount: i32, extra: i32): void {
  const entry = log.add();
  entry.event = event;
  entry.player = player;
  entry.seenBy = seenBy;
  entry.item = item;
  entry.amount = amount;
  entry.extra = extra;
}

export function note(event: i32, player: i32, item: i32 = 0, amount: i32 = 0, extra: i32 = 0): void {
  if (isLogged(event)) write(event, player, 0, item, amount, extra);
}

export function noteSecret(event: i32, player: i32, seenBy: i32, item: i32, amount: i32 = 0, extra: i32 = 0): void {
  if (isLogged(event)) write(event, player, seenBy, item, amount, extra);
}

export function noteCard(event: i32, player: i32, card: i32, secret: bool, deck: i32 = 0): void {
  noteSecret(event, player, secret ? 1 << player : 0, card, deck);
}
