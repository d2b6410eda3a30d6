import { el, picture } from '@roadbook/art';
import { cellCorner, cellSize, drawTable, tableBox } from '@roadbook/art/race';
import { courseOf, type RaceRuleset } from '@roadbook/ruleset';
import { scaleLinear } from 'd3-scale';
import type { Formatter } from '../analysis/formatter';
import type { Tally } from '../play/tally';
import type { HeatMap } from '../present/heat-map';

const gap = 4;
const colour = scaleLinear([0, 0.4, 1], ['#fff3c4', '#f59e2b', '#a50f15']);

export function heatMaps(ruleset: RaceRuleset, { entered, built }: Tally, { words: { heat } }: Formatter): HeatMap[] {
  const course = courseOf(ruleset);
  const mapOf = (title: string, counts: Float64Array) => {
    const most = Math.max(...counts);
    const cells = Array.from(counts, (count, cell) => {
      const { x, y } = cellCorner(course, { row: Math.floor(cell / course.columns), column: cell % course.columns });
      const shape = { x: x + gap, y: y + gap, width: cellSize - 2 * gap, height: cellSize - 2 * gap, rx: 10 };
      return (
        count > 0 &&
        el('rect', { ...shape, fill: colour(count / most), opacity: Math.min(1, 0.25 + (8 * count) / most) })
      );
    });
    return { title, counts, picture: picture(tableBox(course), title, drawTable(course, heat.edges), cells) };
  };
  return [mapOf(heat.driven, entered), mapOf(heat.built, built)];
}
