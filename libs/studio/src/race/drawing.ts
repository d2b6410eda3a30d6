import { toDom } from '@roadbook/art';
import { cellSize, tableBox, tablePicture, tilePicture } from '@roadbook/art/race';
import { viewport, type Viewport } from '@roadbook/elements/viewport';
import { courseOf, type RaceRuleset } from '@roadbook/ruleset';
import { raceWords } from '@roadbook/words/race';
import { language } from '@roadbook/shell';
import type { Drawing, TextLinks } from '../drawing';
import { words } from '../words';

export async function draw(ruleset: RaceRuleset, links: TextLinks): Promise<Drawing> {
  const race = await raceWords.in(language);
  const course = courseOf(ruleset);
  const content = toDom(tablePicture(ruleset, ruleset.title, race));
  content.addEventListener('click', (click) => {
    const { x, y } = content.closest<Viewport>('roadbook-viewport')!.pointAt(click);
    const [row, column] = [course.rows - 1 - Math.floor(y / cellSize), Math.floor(x / cellSize)];
    // The text counts cells as they lie on the short course.
    links.goTo(ruleset.settings.course === 'short' ? { row, column } : { row: column, column: row });
  });
  return {
    hint: words.tableHint,
    board: viewport({ box: tableBox(course), label: words.tabs.board, language, content, embedded: false }),
    decks: { tiles: ruleset.tiles.map((card) => ({ card, draw: () => tilePicture(card, race.tile(card)) })) },
  };
}
