import { limits } from '@roadbook/ruleset';
import { copies, type Deck } from '../deck';
import { countField, type Fields } from '../fields';
import { kindsCell, kindsField, writeKinds } from '../kinds';

const fields = {
  count: countField,
  carries: { names: 'capacity, kapazität', type: 'whole', required: true },
  costs: { names: 'cost, price, preis', type: 'whole', required: true },
  sells: { names: 'sells for, resale, verkauf', type: 'whole', required: true },
  kinds: kindsField,
} as const satisfies Fields;

export const trailers: Deck<typeof fields> = {
  fields,
  rows: (ruleset) =>
    ruleset.engine === 'haulage'
      ? ruleset.trailers.map(({ carries, costs, sells, count, is }) => ({
          carries,
          costs,
          sells,
          count,
          kinds: kindsCell({ is }),
        }))
      : undefined,
  statements: (sheet, kinds) =>
    sheet.map((row) => ({
      text:
        `${copies(row.number('count', 1, limits.cards))}trailer carries ${row.needed('carries', 1)} ` +
        `costs ${row.needed('costs')} sells ${row.needed('sells')}${writeKinds(kinds.in(row))}`,
    })),
};
