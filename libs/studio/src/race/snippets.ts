import type { RaceRuleset } from '@roadbook/ruleset';
import { fieldsFor, type Snippets } from '../editor/snippets';

export function raceSnippets(ruleset: RaceRuleset): Snippets {
  const { field, title } = fieldsFor(ruleset);
  const { rows, blocked } = ruleset.board;
  const free = Array.from({ length: ruleset.board.columns }, (_, column) => column).find(
    (column) => !blocked.some((cell) => cell.row === rows >> 1 && cell.column === column),
  );
  return {
    obstacle: `board { blocked ${field(rows >> 1)}, ${field(free ?? 0)} }`,
    tile: `deck tiles { ${field(2)}x tile ${title('tile')} value ${field(2)} { ${field('paved')} ${field('N-S')} } }`,
    monument: `deck tiles { monument ${title('monument')} size ${field(1)} x ${field(2)} value ${field(1)} bonus ${field(1)} }`,
    rule: `rule ${title('rule')} on ${field('turn')} { ${field('gain 1 gas')} }`,
  };
}
