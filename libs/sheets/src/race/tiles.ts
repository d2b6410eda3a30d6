import { quote } from '@roadbook/lang/text';
import { limits, sides, surfaces } from '@roadbook/ruleset';
import { copies, showsField, type Deck } from '../deck';
import { countField, type Fields } from '../fields';
import { kindsCell, kindsField, writeKinds } from '../kinds';
import type { Row } from '../sheet';

const fields = {
  count: { ...countField, names: `${countField.names}, pieces` },
  title: { names: 'name, tile, titel', type: 'text', required: true },
  kind: { names: 'type, art', type: 'text' },
  value: { names: 'points, wert', type: 'whole' },
  roads: { names: 'road, straßen', type: 'text', required: true },
  size: { names: 'größe', type: 'text' },
  bonus: { names: 'completion bonus', type: 'whole' },
  kinds: kindsField,
  shows: showsField,
} as const satisfies Fields;

const sorts = {
  road: /^(road|tile)$/,
  monument: /^monument$/,
  start_finish: /^start.?finish$/,
  station: /^(gas )?station$/,
};
const side = `[${sides.join('')}]`;
const road = `(${surfaces.join('|')}) ${side}( ?[-–] ?${side})*`;
const roadList = new RegExp(`^${road}( ?[;,] ?${road})*$`, 'i');

function statementOf(row: Row<typeof fields>, is: string): string {
  const kind = row.choice('kind', sorts);
  const count = row.number('count', 1, limits.cards);
  const title = () => quote(row.name('title'));
  if (kind === 'monument') {
    const [, rows, columns] =
      /^(\d) ?[x×] ?(\d)$/i.exec(row.text('size')) ?? row.fault('size', (say) => say.notLike('2 x 3'));
    const pieces = count === undefined ? '' : ` pieces ${count}`;
    return `monument ${title()} size ${rows} x ${columns} value ${row.needed('value')} bonus ${row.number('bonus') ?? 0}${pieces}${is}`;
  }
  if (!roadList.test(row.text('roads'))) row.fault('roads', (say) => say.notLike('highway N-S; paved E-W'));
  const roads = `{ ${row.text('roads').replace(/ ?[;,] ?/g, '; ')} }`;
  if (kind === 'station') return `station${is} ${roads}`;
  return `${copies(count)}${kind === 'road' ? `tile ${title()} value ${row.needed('value')}` : kind}${is} ${roads}`;
}

export const tiles: Deck<typeof fields> = {
  fields,
  rows: (ruleset) =>
    ruleset.engine !== 'race'
      ? undefined
      : // A tile with no copies lies on the board from the start, and is no part of the deck.
        ruleset.tiles
          .filter(({ count, kind }) => count || kind === 'station')
          .map(({ title, kind, value, roads, monument, count, is }) => ({
            ...{ title, kind, value },
            roads: roads.map(({ surface, sides }) => `${surface} ${sides.join('-')}`).join('; '),
            size: monument && `${monument.rows} x ${monument.columns}`,
            bonus: monument?.bonus,
            count: kind === 'station' ? undefined : count,
            kinds: kindsCell({ is }),
            shows: ruleset.market,
          })),
  statements: (sheet, kinds) =>
    sheet.map((row) => ({
      text: statementOf(row, writeKinds(kinds.in(row))),
      shows: row.number('shows', 0, limits.row),
    })),
};
