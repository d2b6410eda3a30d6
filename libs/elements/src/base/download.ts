import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { downloadWords } from './download-words';

class Missing extends InputError {}

/** For a `catch`: a file that is not there is undefined, and any other fault stands. */
export function unlessMissing(error: unknown): undefined {
  if (!(error instanceof Missing)) throw error;
}

/** The text at a URL, of `most` bytes at most. As on the web, its byte order mark decides, then its charset, then UTF-8. */
export async function download(url: string, most: number, language: Language, signal?: AbortSignal): Promise<string> {
  const words = await downloadWords.in(language);
  const response = await fetch(url, { signal, cache: 'no-cache' }).catch(() => {
    throw new Missing(words.unreachable(url));
  });
  const type = response.headers.get('content-type') ?? '';
  // Many sites answer for a missing file with their front page.
  if (!response.ok || type.startsWith('text/html')) {
    throw new Missing(words.notFound(url, response.ok ? 404 : response.status));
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
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  if (bytes.length > most) throw new InputError(words.tooLarge(url, most / 2 ** 20));
  const charset = /;\s*charset="?([^";]*)/i.exec(type)?.[1] ?? '';
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(charset) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(words.badEncoding(url, encoding.toUpperCase()), { cause });
  }
}
