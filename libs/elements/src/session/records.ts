import { MAX_RECORD_BYTES, openRecord, readRecord } from '@roadbook/runtime/record';
import type { TableWords } from '../table/words';
import { download } from '../base/download';
import type { LocalGame } from './local';

/** The game in a record that came from outside: a file, JSON text or an object. */
export async function localGameOf(source: Blob | Uint8Array | string | object): Promise<LocalGame> {
  const file =
    source instanceof Blob ? new Uint8Array(await source.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()) : source;
  const record = await readRecord(file);
  return { game: await openRecord(record), players: record.players };
}

export const localGameAt = async (url: string, words: TableWords, signal: AbortSignal): Promise<LocalGame> =>
  localGameOf(await download(url, MAX_RECORD_BYTES, words, signal));
