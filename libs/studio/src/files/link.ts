import { limits } from '@roadbook/ruleset';
import { isFiles } from './drafts';
import type { Files } from './store';

/* A whole game in the part of a link that no server sees: `1.`, then its files as JSON, deflated, in base64url. */

const version = '1.';
/** JSON may take several bytes for one of source. */
const mostBytes = 3 * limits.sourceBytes;

export const isNewerLink = (packed: string) => /^\d+\./.test(packed) && !packed.startsWith(version);

export async function pack(files: Files): Promise<string> {
  const deflated = new Blob([JSON.stringify(files)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return version + base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
}

/** Nothing if the link was cut short, is of a later version, or would swell past the limit of a game. */
export async function unpack(packed: string): Promise<Files | undefined> {
  if (!packed.startsWith(version)) return undefined;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) => ((size += chunk.length) > mostBytes ? out.error() : out.enqueue(chunk)),
  });
  try {
    const base64 = packed.slice(version.length).replace(/-/g, '+').replace(/_/g, '/');
    const deflated = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]).stream();
    const files: unknown = await new Response(
      deflated.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).json();
    return isFiles(files) ? files : undefined;
  } catch {
    return undefined;
  }
}
