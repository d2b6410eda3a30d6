export interface Decoded {
  text: string;
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';
  /** Whether the file began with a byte order mark. */
  mark: boolean;
}

// Some versions of Node read Windows-1252 as Latin-1, which differs in these 32 codes from 0x80.
const windowsExtras = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A file's text however it was saved. */
export function decode(bytes: Uint8Array): Decoded {
  const wide = wideEncoding(bytes);
  const unicode = wide ? new TextDecoder(wide, { ignoreBOM: true }).decode(bytes) : utf8(bytes);
  const text = unicode ?? windows(bytes);
  const mark = text.startsWith('\ufeff');
  return {
    text: mark ? text.slice(1) : text,
    encoding: wide ?? (unicode === undefined ? 'windows-1252' : 'utf-8'),
    mark,
  };
}

/** Text saved the way `like` was; in UTF-8 if that way cannot hold it. */
export function encode(text: string, like: Omit<Decoded, 'text'>): Uint8Array {
  const whole = like.mark ? `\ufeff${text}` : text;
  if (like.encoding === 'windows-1252') {
    const codes = Array.from(whole, (letter) => windowsExtras.indexOf(letter) + 1 || -letter.charCodeAt(0));
    if (codes.every((code) => code > -0x100)) return Uint8Array.from(codes, (code) => (code > 0 ? 0x7f + code : -code));
  } else if (like.encoding !== 'utf-8') {
    const view = new DataView(new ArrayBuffer(whole.length * 2));
    for (let i = 0; i < whole.length; i++) view.setUint16(i * 2, whole.charCodeAt(i), like.encoding === 'utf-16le');
    return new Uint8Array(view.buffer);
  }
  return new TextEncoder().encode(whole);
}

function utf8(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  if (!text.includes('\ufffd')) return text;
  // The mark of a bad byte may also be a character of the text.
  const again = new TextEncoder().encode(text);
  return again.length === bytes.length && again.every((byte, i) => byte === bytes[i]) ? text : undefined;
}

/** A file pieced together from two editors has lines of both kinds. One that reads as Latin text in UTF-8 is that. */
function windows(bytes: Uint8Array): string {
  const latin = new TextDecoder('utf-16le').decode(Uint16Array.from(bytes));
  return latin.replace(/[^\r\n]+/g, (line, start: number) => {
    const unicode = /[\xc2-\xf4][\x80-\xbf]/.test(line) ? utf8(bytes.subarray(start, start + line.length)) : undefined;
    if (unicode && !/[\u0180-\u1dff]/.test(unicode)) return unicode;
    return line.replace(/[\x80-\x9f]/g, (code) => windowsExtras[code.charCodeAt(0) - 0x80]);
  });
}

/** Without a mark, UTF-16 shows by the zero halves of its spaces, digits and line breaks. */
function wideEncoding(bytes: Uint8Array): Decoded['encoding'] | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  start.forEach((byte, i) => (zeros[i % 2] += Number(byte === 0)));
  if (Math.abs(zeros[0] - zeros[1]) * 20 <= start.length) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}
