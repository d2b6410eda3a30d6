import { messageLimits, socketUrl, type NewRoom } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { onlineWords } from '../online/words';
import { inlineRules } from '../base/rules-source';
import { parseSet } from '../base/set';
import { OnlineSession } from '../online/session';
import type { Session, SessionHost } from '../session/session';
import type { RoadbookGame } from './game';
import { parseSeats } from './seats';

/** Enters the element's room. If the element has rules, its first visitor makes the room. */
export async function openRoom(element: RoadbookGame, host: SessionHost, signal: AbortSignal): Promise<Session> {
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
  const create = async (): Promise<NewRoom> => ({
    rules: /^[^./]+$/.test(rules) ? { game: rules } : await (await import('../online/upload')).upload(element, signal),
    set,
    seats: seats.length > 0 ? seats : undefined,
    timer: timer ? Number(timer) : undefined,
  });
  signal.throwIfAborted();
  return new OnlineSession(host, words, { server, room, create: rules || inlineRules(element) ? create : undefined });
}
