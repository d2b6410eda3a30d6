import { tableBox, tablePicture } from '@roadbook/art/race';
import { courseOf, InputError, type RaceRuleset } from '@roadbook/ruleset';
import type { BoardWords } from './words';
import type { BoardDrawing, BoardElement } from './drawing';

export function drawingOf(element: BoardElement, ruleset: RaceRuleset, words: BoardWords): BoardDrawing {
  const course = courseOf(ruleset);
  return {
    box: tableBox(course),
    sheet: tablePicture(ruleset, ruleset.title, words),
    inWords: words.table(course.rows, course.columns, course.blocked.length),
    async marks() {
      const given = (['from', 'steps', 'blocked', 'full'] as const).find((attribute) => element[attribute]);
      if (given) throw new InputError(words.onlyHaulage(given, ruleset.title));
      return {};
    },
  };
}
