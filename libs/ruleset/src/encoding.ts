/* Users' files as text. The detector is large, so a page imports this only for a file that someone opens. */
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { windows1252fromString } from '@exodus/bytes/single-byte.js';
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js';
import { chardet } from 'jschardet';

export interface Decoded {
  text: string;
  /** Its name in the Encoding Standard. */
  encoding: string;
  /** Whether the file began with a byte order mark. */
  mark: boolean;
}

/** What Excel and Notepad save. A short file gives too little to tell one code page from another. */
const includeEncodings = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function decode(bytes: Uint8Array): Decoded {
  const marked = getBOMEncoding(bytes);
  const name = marked ?? chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? 'utf-8';
  const encoding = name.toLowerCase().replace('16-', '16');
  return { text: legacyHookDecode(bytes, encoding), encoding, mark: marked !== null };
}

/** Text saved the way another file was; in UTF-8 if that way cannot hold it. */
export function encode(text: string, { encoding, mark }: Omit<Decoded, 'text'>): Uint8Array {
  const whole = mark ? `\ufeff${text}` : text;
  if (encoding === 'utf-16le') return utf16fromStringLoose(whole, 'uint8-le');
  if (encoding === 'utf-16be') return utf16fromStringLoose(whole, 'uint8-be');
  try {
    if (encoding === 'windows-1252') return windows1252fromString(whole);
  } catch {
    // It has a letter that the code page lacks.
  }
  return new TextEncoder().encode(whole);
}
