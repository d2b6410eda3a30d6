import { quote, writeEffects } from '@roadbook/lang/text';
import { limits } from '@roadbook/ruleset';
import { copies, type Deck } from '../deck';
import { countField, type Fields } from '../fields';
import { kindsCell, kindsField, writeKinds } from '../kinds';
import { ruleTextIn } from '../rule-text';

const fields = {
  count: countField,
  title: { names: 'name, event, card, titel', type: 'text', required: true },
  timing: { names: 'when, wann', type: 'text' },
  effects: { names: 'effect, wirkung', type: 'text', required: true },
  says: { names: 'flavour, flavor, text', type: 'text' },
  kinds: kindsField,
} as const satisfies Fields;

const timings = { now: /^now$/, 'on delivery': /^(on )?delivery$/, keep: /^keep$/ };

export const events: Deck<typeof fields> = {
  fields,
  rows: (ruleset) =>
    ruleset.engine !== 'haulage'
      ? undefined
      : ruleset.events.map(({ title, timing, effects, says, count, is }) => ({
          title,
          timing: timing === 'delivery' ? 'on delivery' : timing,
          effects: writeEffects(effects),
          says,
          count,
          kinds: kindsCell({ is }),
        })),
  statements: (sheet, kinds) =>
    sheet.map((row) => {
      const [effects, says] = [ruleTextIn(row, 'effects'), row.text('says')];
      const head = `${copies(row.number('count', 1, limits.cards))}event ${quote(row.name('title'))}`;
      const timing = row.choice('timing', timings) + writeKinds(kinds.in(row));
      return { text: `${head} ${timing} { ${effects} }${says && ` says ${quote(says)}`}` };
    }),
};
