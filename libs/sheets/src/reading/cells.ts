// eslint-disable-next-line no-control-regex
const colourCodes = /\x1b\[[\d;]*m/g;

/** One line of visible text, with single spaces. */
export const tidy = (cell: string) =>
  cell
    .replace(colourCodes, '')
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

/** A spreadsheet would run `=A1` as a formula. An apostrophe in front keeps it text. */
export const guard = (text: string) => (/^'*[=+\-@]/.test(text) ? `'${text}` : text);

export const unguard = (cell: string) => (/^'+[=+\-@]/.test(cell) ? cell.slice(1) : cell);
