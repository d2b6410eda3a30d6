import { InputError } from '@roadbook/ruleset';
import type { TableWords } from '../table/words';

/** The bytes at a URL. Reading stops once they pass `most`, so that the reader can refuse them by its own limit. */
export async function download(
  url: string,
  most: number,
  words: TableWords,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const response = await fetch(url, { signal, cache: 'no-cache' }).catch(() => {
    throw new InputError(words.unreachable(url));
  });
  // Many sites answer for a missing file with their front page.
  if (!response.ok || response.headers.get('content-type')?.startsWith('text/html')) {
    throw new InputError(words.notFound(url, response.ok ? 404 : response.status));
  }
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = response.body!.getReader();
  for (let size = 0; size <= most;) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  void reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
