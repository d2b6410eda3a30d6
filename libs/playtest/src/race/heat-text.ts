import { courseOf, type RaceRuleset } from '@roadbook/ruleset';

/** The course in shades, two letters to a cell, with the finish at the top. */
export function heatLines(
  ruleset: RaceRuleset,
  counts: Float64Array,
  edges: { start: string; finish: string },
): string[] {
  const { rows, columns } = courseOf(ruleset);
  const most = Math.max(1, ...counts);
  const shade = (count: number) => ['· ', '░░', '▒▒', '▓▓', '██'][Math.ceil((count / most) * 4)];
  return Array.from({ length: rows }, (_, row) => {
    const cells = Array.from(counts.subarray(row * columns, (row + 1) * columns), shade).join('');
    return `  ${cells}  ${row === 0 ? edges.start : row === rows - 1 ? edges.finish : ''}`.trimEnd();
  }).reverse();
}
