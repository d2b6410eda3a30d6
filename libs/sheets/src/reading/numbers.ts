export type DecimalMark = '.' | ',';

const units =
  'km|kms|kilomet(?:er|re)s?|mi|miles?|m|h|min|t|tons?|kg|steps?|pts?|points?|eur|euros?|usd|gbp|chf|[€$£¥]';
const withUnit = new RegExp(`^(?:([€$£¥]|eur|usd|gbp|chf) ?)?([-+]?[\\d.,][\\d.,' _]*(?:e[-+]?\\d+)?) ?(${units})?$`);
const grouped = /^[-+]?\d{1,3}(?:([.,' _])\d{3})(?:\1\d{3})*$/;

/** A cell's digits and its unit, as in `€ 3.000` or `85 km`. */
export function splitNumber(cell: string): { digits: string; unit?: string } | undefined {
  if (cell.length > 40) return undefined;
  const plain = cell.normalize('NFKC').toLowerCase().replace(/[−–]/g, '-').replace(/’/g, "'");
  const [, before, digits, after] = withUnit.exec(plain) ?? [];
  return /\d/.test(digits ?? '') ? { digits: digits.trim(), unit: before ?? after } : undefined;
}

/** NaN unless the digits are a number in that notation. */
export function parseNumber(digits: string, mark: DecimalMark): number {
  const [whole, fraction, ...more] = digits.split(mark);
  if (more.length) return NaN;
  const bare = grouped.test(whole) && !/^[-+]?0/.test(whole) ? whole.replace(/[.,' _]/g, '') : whole;
  if (/[.,]/.test(bare)) return NaN;
  return Number(fraction === undefined ? bare : `${bare}.${fraction}`);
}

/** The only mark with which these digits are a number, if just one will do. */
export function markShownBy(digits: string): DecimalMark | undefined {
  const [point, comma] = [parseNumber(digits, '.'), parseNumber(digits, ',')].map(Number.isNaN);
  return point === comma ? undefined : point ? ',' : '.';
}

/** Whether the digits are one number with a decimal point and another with a decimal comma, as `1.234` is. */
export function isAmbiguous(digits: string): boolean {
  const [point, comma] = [parseNumber(digits, '.'), parseNumber(digits, ',')];
  return !Number.isNaN(point) && !Number.isNaN(comma) && point !== comma;
}

const sexagesimal =
  /^([NSEWO])? ?(-?\d+(?:[.,]\d+)?) ?°? ?(?:(\d+(?:[.,]\d+)?) ?['′’] ?(?:(\d+(?:[.,]\d+)?) ?["″”])?)? ?([NSEWO])?$/i;

/** `46.95`, `46,95 N` or `7° 27′ W`; NaN for anything else. */
export function parseDegrees(cell: string): number {
  if (cell.length > 40) return NaN;
  const [, before, degrees, minutes = '0', seconds = '0', after] = sexagesimal.exec(cell.replace('−', '-')) ?? [];
  if (!degrees) return Number(splitNumber(cell)?.digits.replace(',', '.'));
  const [d, m, s] = [degrees, minutes, seconds].map((part) => Math.abs(Number(part.replace(',', '.'))));
  return (d + m / 60 + s / 3600) * (degrees.startsWith('-') || /[SW]/i.test(before ?? after ?? '') ? -1 : 1);
}
