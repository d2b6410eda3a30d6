import { tilePicture } from '@roadbook/art/race';
import type { RaceRuleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { raceWords } from '@roadbook/words/race';
import type { Face } from './face';

export async function decksOf(ruleset: RaceRuleset, language: Language): Promise<Face[][]> {
  const words = await raceWords.in(language, ruleset);
  return [
    ruleset.tiles.map((tile) => ({
      card: tile,
      names: [tile.id, words.title(tile), tile.kind === 'start_finish' ? tile.kind : `tile ${tile.id}`],
      draw: () => tilePicture({ ...tile, title: words.title(tile) }, words.tile(tile)),
    })),
  ];
}
