import { messageLimits, socketUrl, type Fields } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { onlineWords } from '../online/words';
import { inlineRules, type RuledElement } from '../base/rules-source';
import { parseSet } from '../base/set';
import { extrasOf } from '../online/extras';
import { OnlineSession } from '../online/session';
import type { Session, SessionHost } from '../session/session';
import { parseSeats } from './seats';

type RoomElement = RuledElement & Partial<Record<'server' | 'room' | 'timer' | 'seats', string | null>>;

/** Enters the element's room. If the element has rules, they make the room, or hold for its next game. */
export async function openRoom(element: RoomElement, host: SessionHost, signal: AbortSignal): Promise<Session> {
  const words = await onlineWords.in(host.language);
  const [server, room, rules, timer] = [element.server, element.room, element.rules, element.timer].map((it) =>
    String(it ?? '').trim(),
  );
  if (!server || !room) throw new InputError(words.needsBoth);
  if (!URL.canParse(server, location.href) || !/^wss?:/.test(socketUrl(server))) {
    throw new InputError(words.badServer(server));
  }
  if (timer && !(/^[1-9]\d*$/.test(timer) && Number(timer) <= messageLimits.timer)) {
    throw new InputError(words.badTimer(timer));
  }
  const seats = parseSeats(element.seats ?? '', host.words);
  const set = parseSet(element.set, host.words);
  const setUp = async (): Promise<Fields<'configure'>> => ({
    rules: /^[^./]+$/.test(rules) ? { game: rules } : await (await import('../online/upload')).upload(element, signal),
    set,
    seats: seats.length > 0 ? seats : undefined,
    timer: timer ? Number(timer) : undefined,
  });
  signal.throwIfAborted();
  return new OnlineSession(
    host,
    words,
    {
      server,
      room,
      setUp: rules || inlineRules(element) ? setUp : undefined,
      reportError: (message) => element.fire('roadbook-error', { message }),
    },
    extrasOf,
  );
}
