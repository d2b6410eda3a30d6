import { tableBox, tablePicture } from '@roadbook/art/race';
import { courseOf, hasMechanics, InputError, type RaceRuleset } from '@roadbook/ruleset';
import type { BoardWords } from './words';
import type { BoardDrawing, BoardElement } from './drawing';

export async function drawingOf(element: BoardElement, ruleset: RaceRuleset, words: BoardWords): Promise<BoardDrawing> {
  const course = courseOf(ruleset);
  const sheet = tablePicture(ruleset, ruleset.title, words);
  if (hasMechanics(ruleset)) sheet.children.push((await import('./mechanics')).drawOnTable(ruleset));
  return {
    box: tableBox(course),
    sheet,
    inWords: words.table(course.rows, course.columns, course.blocked.length),
    async marks() {
      const given = (['from', 'steps', 'blocked', 'full'] as const).find((attribute) => element[attribute]);
      if (given) throw new InputError(words.onlyHaulage(given, ruleset.title));
      return {};
    },
  };
}
