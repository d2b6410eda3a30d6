import { MAX_RECORD_BYTES, openRecord, readRecord } from '@roadbook/runtime/record';
import type { GameRecord } from '@roadbook/runtime';
import { InputError } from '@roadbook/ruleset';
import { replayWords } from './words';
import { download } from '../base/download';
import type { SessionHost } from '../session/session';
import { ReplaySession } from './session';

export async function openReplay(
  element: { record?: GameRecord | string; src?: string | null },
  host: SessionHost,
  signal: AbortSignal,
): Promise<ReplaySession> {
  const { record: given, src } = element;
  const words = await replayWords.in(host.language);
  if (!given && !src?.trim()) throw new InputError(words.noSource);
  const text = given && (typeof given === 'string' ? given : JSON.stringify(given));
  const record = await readRecord(text || (await download(src!, MAX_RECORD_BYTES, host.language, signal)));
  return new ReplaySession(host, words, await openRecord(record), record);
}
