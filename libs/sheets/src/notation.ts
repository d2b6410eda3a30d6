import type { Field } from './fields';
import { refuse } from './prose';
import type { Line } from './reading/grid';
import { isAmbiguous, markShownBy, splitNumber, type DecimalMark } from './reading/numbers';

export interface Notation {
  separator: string;
  /** As the user gave it. */
  mark?: DecimalMark;
}

const sameUnits: [RegExp, string][] = [
  [/^k(m|ilo)/, 'km'],
  [/^mi(le|$)/, 'miles'],
  [/^(€|eur)/, '€'],
  [/^(\$|usd)/, '$'],
];

/**
 * The decimal mark of a column of numbers. A cell such as `12,5` settles it. Where only cells such as `1.234` have a
 * mark, it is taken to group thousands if nothing else makes sense, and otherwise the user must say.
 */
export function markOf(
  lines: Line[],
  index: number,
  heading: string,
  type: Field['type'],
  notation: Notation,
): DecimalMark {
  if (type === 'text' || type === 'degrees') return '.';
  const cells = lines.flatMap(({ place, cells }) => {
    const number = splitNumber(cells[index] ?? '');
    return number ? [{ place, ...number }] : [];
  });
  const units = new Set(
    cells.flatMap(({ unit }) =>
      unit ? [sameUnits.find(([form]) => form.test(unit))?.[1] ?? unit.replace(/s$/, '')] : [],
    ),
  );
  if (units.size > 1) refuse((say) => say.mixedUnits(heading, [...units]));

  const shown = notation.mark ?? cells.map(({ digits }) => markShownBy(digits)).find(Boolean);
  if (shown) return shown;
  const doubtful = cells.filter(({ digits }) => isAmbiguous(digits));
  if (!doubtful.length) return '.';
  const { place, digits } = doubtful[0];
  const mark = digits.includes(',') ? ',' : '.';
  const usualGrouping = mark === (notation.separator === ';' ? '.' : ',');
  const groups =
    type === 'whole'
      ? usualGrouping || doubtful.length < cells.length || doubtful.some((cell) => !cell.digits.endsWith('000'))
      : usualGrouping && notation.separator === ',';
  if (groups) return mark === ',' ? '.' : ',';
  refuse((say) => `${say.twoReadings(place(say), heading, digits)} ${say.nameDecimal(digits)}`);
}
