/* What `import` says in a terminal, where flags take the place of controls. */
import { en, headed, named, quoted, some, type Heading, type Words } from './en';

const flag = (fields: string[], columns: Heading[]) =>
  `--columns ${fields.map((name, index) => `${name}=${columns[index]?.handle ?? 'HEADING'}`).join(',')}`;

export const command: Words = {
  ...en,
  nameEncoding: 'If those are the wrong letters, name the encoding, as in --encoding windows-1251.',
  noTable: `${en.noTable} To read it, name what each sheet lists with --as.`,
  roadsOrContracts: (distance, payout) =>
    `With ${quoted(distance)} and ${quoted(payout)}, these could be roads or contracts. Add --as board or --as contracts.`,
  deckOrPlaces: (count) =>
    `Column ${quoted(count)} counts copies, as in a deck, but no column says what the cards do. ` +
    'Add a column "effects", or --as places if these are places.',
  noSuchColumn: (choice, columns) => `--columns asks for ${quoted(choice)}, but the columns are ${headed(columns)}.`,
  missingColumns: (missing, columns, likely) =>
    `Among ${headed(columns)}, no column is known to hold ${named(missing)}. ` +
    (likely.length === missing.length
      ? `Say which, as in ${flag(missing, likely)}.`
      : `Add what is missing, or name it with ${flag(missing, [])}.`),
  rivalColumns: (name, columns) =>
    `${headed(columns)} could each hold ${quoted(name)}. Say which, as in ${flag([name], columns)}.`,
  whichDistance: (columns) =>
    (columns.length > 1
      ? `${headed(columns)} could each be the distance. Say which, as in `
      : `Is column ${headed(columns)} the distance? If so, add `) +
    `${flag(['distance'], columns)}. If there are no distances, add --columns distance=none.`,
  took: (pairs) => `Took ${some(pairs.map(([name, heading]) => `${quoted(heading)} as ${name}`))}.`,
  nameDecimal: (digits) => {
    const [asFraction, asThousands] = digits.includes(',') ? ['comma', 'point'] : ['point', 'comma'];
    return `Add --decimal ${asThousands} if it is ${digits.replace(/[.,]/, '')}, or --decimal ${asFraction} if it has a fraction.`;
  },
  builtIn: 'is built in. Give a deck of your own another name, or name what the table lists with --as',
  guessedScale: (scale) => `Took a distance of ${scale} as one step. For longer or shorter roads, add --scale.`,
  tryScale: (scale) => `Try --scale ${scale}.`,
};
