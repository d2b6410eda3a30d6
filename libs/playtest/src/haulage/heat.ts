import { picture } from '@roadbook/art';
import { chartOf, drawBoard, drawHeat } from '@roadbook/art/haulage';
import type { HaulageRuleset } from '@roadbook/ruleset';
import type { Formatter } from '../analysis/formatter';
import type { Tally } from '../play/tally';
import type { HeatMap } from '../present/heat-map';

export async function heatMaps(
  { board }: HaulageRuleset,
  { entered }: Tally,
  { words }: Formatter,
): Promise<HeatMap[]> {
  const chart = await chartOf(board);
  const title = words.heat.driven;
  return [{ title, counts: entered, picture: picture(chart, title, drawBoard(chart), drawHeat(chart, [...entered])) }];
}
