/* The outcome of a search, as the terminal and the page both show it. */
import type { Finding } from '../analysis/finding';
import type { Formatter } from '../analysis/formatter';
import type { Balance } from '../balance/balance';
import type { Reading } from '../balance/wishes';
import { cellOf, type Table } from './tables';

export const changesOf = ({ before, after }: Balance) =>
  Object.entries(after.set).filter(([name, value]) => value !== before.set[name]);

function wishOf({ target, min, max }: Reading, { words, figure, units }: Formatter): string {
  const unit = units[target.definition.unit];
  const [low, high] = [min, max].map((end) => (Number.isFinite(end) ? figure(end, unit) : ''));
  if (!low || !high) return low ? words.balance.atLeast(low) : words.balance.atMost(high);
  return words.range(unit.bare?.(min, unit.places({ value: min, low: min, high: min })) ?? low, high);
}

/** The verdict, and each wish that is missed. `nameOf` gives a setting's or `let`'s name for people. */
export function balanceFindings(balance: Balance, formatter: Formatter, nameOf = (name: string) => name): Finding[] {
  const { words, figure, units, number, list } = formatter;
  const say = words.balance;
  const { before, after, played } = balance;
  const changes = list(changesOf(balance).map(([name, value]) => say.change(nameOf(name), before.set[name], value)));
  const evidence = say.checked(number(after.reports[0].games), number(played));
  if (after.met) return [{ kind: 'met', tone: 'good', text: changes ? say.met(changes) : say.metAlready, evidence }];
  const misses = after.readings.flatMap((readings, i) =>
    readings
      .filter(({ met }) => !met)
      .map((reading): Finding => {
        const { definition } = reading.target;
        const value = figure(reading.estimate, units[definition.unit]);
        const text = say.miss(
          formatter.measureName(definition),
          after.reports[i].players,
          value,
          wishOf(reading, formatter),
        );
        return { kind: 'miss', tone: 'note', text, evidence: '' };
      }),
  );
  const text = `${say.notMet} ${changes ? say.nearest(changes) : say.nearestIsOwn}`;
  return [{ kind: 'not_met', tone: 'flaw', text, evidence }, ...misses];
}

/** Before and after, for each number of players. */
export const balanceTables = ({ before, after }: Balance, formatter: Formatter): Table[] =>
  after.readings.map((readings, count) => {
    const { words, units } = formatter;
    const say = words.balance;
    const sides = before === after ? [after] : [before, after];
    return {
      title: say.players(after.reports[count].players),
      columns: [words.columns.name, say.wish, ...(before === after ? [say.now] : [say.before, say.after])],
      rows: readings.map((reading, i) => ({
        name: formatter.measureName(reading.target.definition),
        cells: [
          { text: wishOf(reading, formatter) },
          ...sides.map((side) =>
            cellOf(side.readings[count][i].estimate, formatter, units[reading.target.definition.unit]),
          ),
        ],
      })),
    };
  });
