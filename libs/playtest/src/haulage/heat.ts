import { picture } from '@roadbook/art';
import { chartOf, drawBoard, drawHeat } from '@roadbook/art/haulage';
import type { HaulageRuleset } from '@roadbook/ruleset';
import type { Voice } from '../analysis/voice';
import type { Tally } from '../play/tally';
import type { HeatMap } from '../present/heat';

export async function heatMaps({ board }: HaulageRuleset, { entered }: Tally, { words }: Voice): Promise<HeatMap[]> {
  const chart = await chartOf(board);
  const title = words.heat.driven;
  return [{ title, counts: entered, picture: picture(chart, title, drawBoard(chart), drawHeat(chart, [...entered])) }];
}
