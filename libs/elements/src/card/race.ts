import { tilePicture } from '@roadbook/art/race';
import type { RaceRuleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { raceWords } from '@roadbook/words/race';
import type { Face } from './face';

export async function decksOf({ tiles }: RaceRuleset, language: Language): Promise<Face[][]> {
  const words = await raceWords.in(language);
  return [
    tiles.map((tile) => ({
      card: tile,
      names: [tile.id, words.title(tile), tile.kind === 'start_finish' ? tile.kind : `tile ${tile.id}`],
      draw: () => tilePicture(tile, words.tile(tile)),
    })),
  ];
}
