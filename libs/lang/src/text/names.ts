/** A name that needs no quotes: a word in any script. */
export const wordPattern = /[\p{L}_](?:[\p{L}\p{M}\p{N}_]|\u200c|\u200d|['’](?=\p{L}))*/u;

const wholeWord = new RegExp(`^${wordPattern.source}$`, 'u');

/** Equal for names that differ only in letter case, normal form, or the style of a dash or an apostrophe. */
export function nameKey(name: string): string {
  if (/^[!-~]*$/.test(name)) return name.toLowerCase();
  return name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC')
    .replace(/(?<=i)\u0307|[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, ' ');
}

export const quote = (text: string) => `"${text.replace(/["\\“”„«»]/g, (mark) => `\\${mark}`)}"`;

/** A name as it is written in a rule file: quoted only if it must be. */
export const writeName = (name: string) => (wholeWord.test(name) ? name : quote(name));
