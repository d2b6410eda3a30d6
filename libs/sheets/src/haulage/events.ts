import { quote, writeEffects } from '@roadbook/lang/text';
import { limits } from '@roadbook/ruleset';
import { copies, type Deck } from '../deck';
import { countField, type Fields } from '../fields';

const fields = {
  count: countField,
  title: { names: 'name, event, card, titel', type: 'text', required: true },
  timing: { names: 'when, wann', type: 'text' },
  effects: { names: 'effect, wirkung', type: 'text', required: true },
  says: { names: 'flavour, flavor, text', type: 'text' },
} as const satisfies Fields;

const timings = { now: /^now$/, 'on delivery': /^(on )?delivery$/, keep: /^keep$/ };

/** Whether rule text would stay inside the braces that are put around it. */
function staysInside(effects: string): boolean {
  let depth = 0;
  for (const sign of effects.replace(/"(?:[^"\\]|\\.)*"/g, '')) {
    depth += sign === '{' ? 1 : sign === '}' ? -1 : 0;
    if (depth < 0 || sign === '#' || sign === '"') return false;
  }
  return depth === 0;
}

export const events: Deck<typeof fields> = {
  fields,
  rows: (ruleset) =>
    ruleset.engine !== 'haulage'
      ? undefined
      : ruleset.events.map(({ title, timing, effects, says, count }) => ({
          title,
          timing: timing === 'delivery' ? 'on delivery' : timing,
          effects: writeEffects(effects),
          says,
          count,
        })),
  statements: (sheet) =>
    sheet.map((row) => {
      const [effects, says] = [row.text('effects'), row.text('says')];
      if (!staysInside(effects)) row.fault('effects', 'has a #, or a brace or quote without its partner');
      const head = `${copies(row.number('count', 1, limits.cards))}event ${quote(row.name('title'))}`;
      return `${head} ${row.choice('timing', timings)} { ${effects} }${says && ` says ${quote(says)}`}`;
    }),
};
