/* The forms that a phrase can have: the rows of an engine's table, and the few that the language has of its own. */
import { roles, type How, type Row, type Slot, type Zone } from '@roadbook/ruleset';
import type { Dialect } from '../dialect';
import { spellingsOf } from '../text/forms';

/** Besides those of the table: a price, names with commas between, one number, and so on. */
export type AnySlot = Slot | 'PRICE' | 'PLACES' | 'TRIGGER' | 'NUMBER' | 'TEXT' | 'SETTING';

/** One way to write a row, with no optional parts. */
export interface Form<Meaning = unknown> {
  /** The row's key. Of the forms of a head, only one for each key may be used. */
  key: string;
  /** Words, and slots in capitals. */
  items: string[];
  /** As the manual shows it. */
  text: string;
  help: string;
  means?: Meaning;
}

export type Selecting = { who: true } | { place: true } | { how: How; zone?: Zone; deck?: string; dice?: true };

function formsOf(rows: Record<string, Row>): Form[] {
  return Object.entries(rows).flatMap(([key, { form = key, also = [], help }]) =>
    [form, ...also].flatMap((text) => spellingsOf(text).map((items) => ({ key, items, text, help }))),
  );
}

function own<Meaning>(key: string, text: string, help: string, means?: Meaning): Form<Meaning>[] {
  return spellingsOf(text).map((items) => ({ key, items, text, help, means }));
}

const says = own('says', 'says TEXT', 'A line of flavour, which changes no rule.');
const condition = own('if', 'if N', 'Only while the condition holds.');
const costs = own('costs', 'costs PRICE', 'Its price: money or an amount of a counter, joined by `and`.');
const located = [
  ...own('at', 'at any KIND', 'Only at places of that kind.'),
  ...own('at', 'at PLACES', 'Only at these places, named roads or tiles.'),
];

const heads = {
  rule: [
    ...own('does', 'on TRIGGER', 'Its effects run whenever the trigger fires.', 'on'),
    ...own('does', 'forbids TRIGGER', 'Nobody may do this while the condition holds.', 'forbids'),
    ...own('does', 'adds N to SETTING', 'Changes a number for one player, while the condition holds.', 'adds'),
    ...located,
    ...condition,
    ...says,
  ] as Form[],
  action: [
    ...located,
    ...costs,
    ...condition,
    ...says,
    ...(['turn', 'game'] as const).flatMap((per) => [
      ...own('times', `once a ${per}`, `It can be used once in a ${per}.`, per),
      ...own('times', `NUMBER times a ${per}`, `It can be used that often in a ${per}.`, per),
    ]),
  ] as Form[],
  answer: [...costs, ...condition],
  offer: own('costs', 'pay PRICE', 'The price of accepting.'),
};

const hows: [string, How, string][] = [
  ['a random', 'random', 'Chance picks one'],
  ['a', 'a', 'The player picks one'],
  ['an', 'a', 'The player picks one'],
  ['each', 'each', 'Takes each in turn'],
];

/** Names that the file declares come first, so that a newer word never takes their place. */
function selectionsOf({ decks, primitives }: Dialect): Form<Selecting>[] {
  const hasDice = Object.values(primitives.values).some(({ needs }) => needs?.includes('die'));
  const nouns = Object.entries(decks).flatMap(([deck, { noun, zones }]) => (noun ? { deck, noun, zones } : []));
  const cards = [...nouns, { deck: undefined, noun: 'card from DECK', zones: ['displayed', 'held'] as const }];
  const each = (text: string, help: string, more: Omit<Selecting, 'how'> = {}) =>
    hows
      .filter(([words]) => words !== 'an' || text === 'KIND')
      .flatMap(([words, how, who]) =>
        own<Selecting>('for', `${words} ${text} [if N]`, `${who} ${help}`, { how, ...more }),
      );
  return [
    ...own<Selecting>('for', 'PLACE [if N]', 'Puts that place at hand.', { place: true }),
    ...each('KIND', 'of the places of that kind, and puts it at hand.'),
    ...own<Selecting>('for', 'WHO [if N]', 'That player gains, pays, moves and chooses.', { who: true }),
    ...cards.flatMap(({ deck, noun, zones }) =>
      zones.flatMap((zone) => each(`${zone} ${noun}`, `of the ${zone} cards, and puts it at hand.`, { zone, deck })),
    ),
    ...(hasDice ? each('die', "of this turn's dice, and puts it at hand.", { dice: true }) : []),
  ];
}

function counterHeadOf({ decks, placeSort }: Dialect): Form<string>[] {
  const places = [...new Set(['place', placeSort])];
  const cards = Object.entries(decks).filter(([, { counters }]) => counters);
  return [
    ...own('for', 'for each player', 'Each player has one, as when nothing is said.', 'player'),
    ...own('for', 'for the table', 'There is one, for everyone.', 'table'),
    ...places.flatMap((noun) => [
      ...own('for', `for each ${noun}`, 'Each place has one.', 'place'),
      ...own('for', `for each player and ${noun}`, 'Each player has one at each place.', 'playerAndPlace'),
    ]),
    ...cards.flatMap(([deck, { noun }]) => own('deck', `for each ${noun}`, `Each ${noun} has one.`, deck)),
    ...own<string>('deck', 'for each card from DECK', 'Each card of that deck has one.'),
    ...own<string>('starts', 'starts NUMBER', 'What it holds at first. Without this, 0.'),
    ...own<string>('min', 'min NUMBER', 'Its bottom. Without this, 0.'),
    ...own<string>('max', 'max NUMBER', 'Its top. Without this, 1,000,000,000.'),
    ...['turn', 'round'].flatMap((when) =>
      own('resets', `resets each ${when}`, `It starts afresh when any ${when} begins.`, when),
    ),
  ];
}

function build(dialect: Dialect) {
  const { effects, shorthands, values, triggers } = dialect.primitives;
  const valueForms = formsOf(values);
  const single = valueForms.filter(({ items }) => items.length === 1 && /^[a-z]/.test(items[0]));
  const longer = valueForms.filter(({ items }) => items.length > 1);
  return {
    ...heads,
    effects: formsOf({ ...effects, ...shorthands }),
    /** The values that are one word. Counters and kinds are such words too. */
    words: new Map(single.map((form) => [form.items[0], form])),
    values: longer.filter(({ items }) => items[0] !== 'VALUE'),
    /** Those that follow another value, as in `money of me`. */
    suffixes: longer.filter(({ items }) => items[0] === 'VALUE'),
    roles: formsOf(roles),
    triggers: formsOf(triggers),
    selections: selectionsOf(dialect),
    counter: counterHeadOf(dialect),
    cost: own('cost', 'N [UNIT]', 'Money, or an amount of a counter.'),
  };
}

export type Forms = ReturnType<typeof build>;

const built = new Map<Dialect, Forms>();

export const formsFor = (dialect: Dialect): Forms =>
  built.get(dialect) ?? built.set(dialect, build(dialect)).get(dialect)!;
