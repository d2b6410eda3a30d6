import { MAX_RECORD_BYTES, openRecord, readRecord } from '@roadbook/runtime/record';
import { InputError } from '@roadbook/ruleset';
import type { TableWords } from '../table/words';
import { download } from '../base/download';
import type { LocalGame, SessionHost } from './session';

/** The game in a record that came from outside: a file, JSON text or an object. */
export async function localGameOf(source: Blob | string | object): Promise<LocalGame> {
  const file =
    source instanceof Blob ? new Uint8Array(await source.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()) : source;
  const record = await readRecord(file);
  return { game: await openRecord(record), players: record.players };
}

export const localGameAt = async (
  url: string,
  { words, language }: Pick<SessionHost, 'words' | 'language'>,
  signal: AbortSignal,
): Promise<LocalGame> => inPageLanguage(localGameOf(await download(url, MAX_RECORD_BYTES, language, signal)), words);

/** The reader of records speaks English only, so its complaint gets a sentence in the page's language. */
export const inPageLanguage = <T>(reading: Promise<T>, words: TableWords): Promise<T> =>
  reading.catch((cause: unknown) => {
    throw cause instanceof InputError ? new InputError(words.badRecord(cause.message), { cause }) : cause;
  });
