import { drawTileMarks } from '@roadbook/art/mechanics';
import { cellPicture, drawTile } from '@roadbook/art/race';
import type { RaceRuleset, Tile } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import { raceWords } from '@roadbook/words/race';
import type { FaceOf } from '../engine-parts';

export async function facesOf(ruleset: RaceRuleset): Promise<Record<string, FaceOf>> {
  const say = await raceWords.in(language);
  return {
    tiles: (tile: Tile) => ({
      text: say.tile(tile),
      draw: () => cellPicture([drawTile(tile), drawTileMarks(ruleset, tile)], say.tile(tile)),
    }),
  };
}
