import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const types = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.rules', 'text/plain; charset=utf-8'],
  ['.json', 'application/json'],
  ['.webmanifest', 'application/manifest+json'],
  ['.wasm', 'application/wasm'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.ttf', 'font/ttf'],
  ['.woff2', 'font/woff2'],
]);

const compressors = {
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 8 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};
type Encoding = keyof typeof compressors;

const policy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/** No segment may begin with a dot or be escaped, so no path leads out of the folder. */
const plainPath = /^(\/[\w@-][\w.@-]*)+$/;

/** As the bundler names a chunk. Eight small letters are more likely a word. */
const hashedName = /-(?![a-z-]{8}\.)[\w-]{8}\.(js|wasm)$/;

interface CachedFile {
  modified: number;
  bytes: Buffer;
  tag: string;
  compressed: Partial<Record<Encoding, Promise<Buffer>>>;
}

/** A built folder, compressed once and then served from memory. */
export class StaticFiles {
  private readonly cached = new Map<string, CachedFile>();

  constructor(private readonly folder: string) {}

  /** False if there is no such file. */
  async send(wanted: string, { headers }: IncomingMessage, response: ServerResponse): Promise<boolean> {
    const path = wanted.replace(/\/$/, '/index.html');
    const type = types.get(extname(path));
    const file = type && plainPath.test(path) && (await this.read(path).catch(() => undefined));
    if (!file) return false;
    const common = {
      etag: file.tag,
      vary: 'accept-encoding',
      'cache-control': hashedName.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
      // Other sites may load the elements from here.
      'access-control-allow-origin': '*',
    };
    if (headers['if-none-match']?.includes(file.tag)) {
      response.writeHead(304, common).end();
      return true;
    }
    const encoding = /woff2|png/.test(type) ? undefined : encodingFor(headers['accept-encoding']);
    const body = encoding ? await (file.compressed[encoding] ??= compressors[encoding](file.bytes)) : file.bytes;
    const content = { 'content-type': type, 'content-length': body.length };
    response.writeHead(200, { ...common, ...content, ...(encoding && { 'content-encoding': encoding }) }).end(body);
    return true;
  }

  private async read(path: string): Promise<CachedFile> {
    const file = join(this.folder, path);
    const modified = (await stat(file)).mtimeMs;
    if (this.cached.get(path)?.modified !== modified) {
      const bytes = await readFile(file);
      const tag = `W/"${createHash('sha256').update(bytes).digest('base64url').slice(0, 20)}"`;
      this.cached.set(path, { modified, bytes, tag, compressed: {} });
    }
    return this.cached.get(path)!;
  }
}

function encodingFor(header: string | string[] = ''): Encoding | undefined {
  const accepted = String(header)
    .split(',')
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(';')[0].trim());
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding));
}
