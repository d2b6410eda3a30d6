export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface Decoded {
  text: string;
  encoding: Encoding;
}

// Some versions of Node read Windows-1252 as Latin-1, which differs in these 32 codes from 0x80.
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A file's text however it was saved, without its byte order mark. */
export function decode(bytes: Uint8Array): Decoded {
  const wide = wideEncoding(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes), encoding: wide };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes), encoding: 'utf-8' };
  } catch {
    const text = new TextDecoder('utf-16le')
      .decode(Uint16Array.from(bytes))
      .replace(/^ï»¿/, '')
      .replace(/[\x80-\x9f]/g, (code) => windowsExtras[code.charCodeAt(0) - 0x80]);
    return { text, encoding: 'windows-1252' };
  }
}

/** Without a mark, UTF-16 shows by the zero halves of its spaces, digits and line breaks. */
function wideEncoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  start.forEach((byte, i) => (zeros[i % 2] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) * 20 <= start.length) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}
