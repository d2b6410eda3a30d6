import { at, el, toDom } from '@roadbook/art';
import { drawNeutralPiece, drawPresetTiles, drawTileMarks } from '@roadbook/art/mechanics';
import { cellCentre, cellPicture, cellSize, drawTile, tableBox, tablePicture } from '@roadbook/art/race';
import { viewport, type Viewport } from '@roadbook/elements/viewport';
import { courseOf, onCourse, type RaceRuleset, type Tile } from '@roadbook/ruleset';
import { raceWords } from '@roadbook/words/race';
import { language } from '@roadbook/shell';
import type { Drawing, TextLinks } from '../drawing';
import { words } from '../words';

export async function draw(ruleset: RaceRuleset, links: TextLinks): Promise<Drawing> {
  const race = await raceWords.in(language);
  const course = courseOf(ruleset);
  const content = toDom(tablePicture(ruleset, ruleset.title, race));
  const pieces = ruleset.pieces?.map(({ name, starts }) =>
    at(
      cellCentre(course, onCourse(starts, ruleset)),
      el('g', { transform: 'scale(2.4)' }, drawNeutralPiece(ruleset, name)),
    ),
  );
  content.append(toDom(el('g', {}, drawPresetTiles(ruleset), pieces)));
  const face = (tile: Tile) => cellPicture([drawTile(tile), drawTileMarks(ruleset, tile)], race.tile(tile));
  content.addEventListener('click', (click) => {
    const { x, y } = content.closest<Viewport>('roadbook-viewport')!.pointAt(click);
    const [row, column] = [course.rows - 1 - Math.floor(y / cellSize), Math.floor(x / cellSize)];
    // The text counts cells as they lie on the short course.
    links.goTo(onCourse({ row, column }, ruleset));
  });
  return {
    hint: words.tableHint,
    board: viewport({ box: tableBox(course), label: words.tabs.board, language, content, embedded: false }),
    decks: { tiles: ruleset.tiles.map((card) => ({ card, draw: () => face(card) })) },
  };
}
