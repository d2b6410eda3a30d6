import { playOut } from '..';
import { drives, placements, Table, templates } from '@roadbook/testing/race-oracle';
import { halfway } from '@roadbook/testing/race-scene';
import { expect, test } from 'vitest';

const odd = `deck tiles {
  2x tile "Flyover" value 2 { highway N-S; gravel E-W }
  2x tile "Double bend" value 3 { paved N-E; paved S-W }
  tile "Mixed bend" value 1 { gravel N-E; highway S-W }
  monument "Wall" size 1 x 4 value 1 pieces 2
  remove station
  station { gravel N-E-S }
}`;

const variants = {
  'the shipped game': '',
  'the long course with obstacles':
    'settings { course: long }\nboard { blocked 6, 3; blocked 4, 2; blocked 8, 5; blocked 7, 1 }',
  'odd tiles on a small table': `${odd}\nboard { table 7 x 9 }\nsettings { players: 2..4; look_ahead: 2; passing_cost: 3; winner: best_score }`,
  'matching surfaces and free gas': `${odd}\nsettings { surfaces_must_match: yes; gas_per_tile: 0; look_ahead: 1 }`,
};

const textOf = ({ row, column, rows, columns }) =>
  `template ${row},${column} to ${row + rows - 1},${column + columns - 1}`;
const readings = {
  place: placements,
  drive: drives,
  template: (table) => templates(table, table.tile(table.state.atHand.tile), table.state.atHand).map(textOf),
};

test.each(Object.keys(variants))('placements, templates and drives agree with the oracle in %s', async (name) => {
  // Random cars seldom have the means to drive, so a rule keeps them going.
  const rulebook = await halfway(`${variants[name]}\nrule "Tailwind" on turn { gain 4 gas; gain 8 speed }`);
  const seen = { place: 0, drive: 0, template: 0 };
  for (const bots of [Array(4).fill('random'), ['random', 'random'], ['greedy', 'random', 'greedy']]) {
    let game = rulebook.start({ players: bots.length, seed: name });
    for (const action of playOut(rulebook, { bots, seed: name, record: true }).actions.slice(0, 1200)) {
      const view = game.view(game.deciding);
      const { decision } = view;
      if (decision in readings && (decision !== 'place' || game.length % 4 === 0)) {
        const expected = readings[decision](new Table(rulebook.ruleset, view));
        expect(view.actions.filter((text) => text.startsWith(decision)).sort()).toEqual(expected.sort());
        seen[decision] += expected.length;
      }
      game = game.apply(action);
    }
  }
  expect(Math.min(seen.place, seen.drive)).toBeGreaterThan(300);
});
