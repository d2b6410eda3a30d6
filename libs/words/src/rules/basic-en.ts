/* The English for the basic primitives, which is all that a game without mechanics loads. */
import { limits, type Effect, type haulagePrimitives } from '@roadbook/ruleset';
import { sentences } from './clauses';
import { en as cards } from './en';
import type { Deeds, Noun, Phrases, Values } from './phrases';

export const comparisons = {
  '=': '',
  '!=': 'not ',
  '<': 'less than ',
  '<=': 'at most ',
  '>': 'more than ',
  '>=': 'at least ',
};

export const list = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
export const steps = (race: boolean, one = false) => (race ? 'tile' : 'space') + (one ? '' : 's');
const has = (player: Noun) => `${player.as('nom')} ${player.likeYou ? 'have' : 'has'}`;
const you: Noun = { as: () => 'you', own: (noun) => `your ${noun}`, likeYou: true };

// prettier-ignore
const deeds = {
  gain: ({ n }) => `gain ${n}`,
  pay: ({ n }) => `pay ${n}`,
  collectFromEach: ({ n }) => `collect ${n} from every other player`,
  payToEach: ({ n }) => `pay ${n} to every other player`,
  driveUpTo: ({ n, one, race }) => `drive up to ${n} ${steps(race, one)}`,
  goTo: ({ city }) => `go straight to ${city}`,
  placeJam: () => 'place a traffic jam',
  moveRoadWorks: () => 'move the road works',
  clearRoadWorks: () => 'clear the road works',
  drawContract: () => 'draw a contract',
  holdAuction: () => 'auction a displayed contract',
  missTurns: ({ n, one }) => (one ? 'miss a turn' : `miss ${n} turns`),
  takeAnotherTurn: () => 'take another turn',
  win: () => 'win the game',
  gainGas: ({ n }) => `gain ${n} gas`,
  gainSpeed: ({ n }) => `gain ${n} speed`,
  loseGas: ({ n }) => `lose ${n} gas`,
  loseSpeed: ({ n }) => `lose ${n} speed`,
  penalty: ({ n, one }) => `take ${n} penalty ${one ? 'point' : 'points'}`,
  drawTiles: ({ n, one }) => (one ? 'draw a tile' : `draw ${n} tiles`),
} satisfies Partial<Deeds>;

// prettier-ignore
const values = {
  money: ({ player }) => ({ name: player.own('money'), share: `of ${player.own('money')}` }),
  load: ({ player }) => ({ name: player.own('load'), each: `for each good ${has(player)} aboard` }),
  capacity: ({ player }) => player.own('capacity'),
  contracts: ({ player }) => ({ name: player.own('number of unfinished contracts'), each: `for each of ${player.own('unfinished contracts')}` }),
  delivered: ({ player }) => ({ name: player.own('number of deliveries'), each: `for each contract ${has(player)} completed` }),
  trailers: ({ player }) => ({ name: player.own('number of trailers'), each: `for each of ${player.own('trailers')}` }),
  goods: () => ({ name: 'the number of goods', each: 'for each of the contract’s goods' }),
  payout: () => ({ name: 'the payout', share: 'of the payout' }),
  distance: () => ({ name: 'the contract’s distance', each: 'for each space of the contract’s distance' }),
  age: () => ({ name: 'the number of rounds since loading', each: 'for each round since loading' }),
  round: () => 'the round number',
  seat: ({ player }) => player.own('seat number'),
  players: () => ({ name: 'the number of players', each: 'for each player' }),
  rank: ({ player }) => player.own('rank'),
  steps: ({ race }) => ({ name: 'the length of the drive', each: `for each ${steps(race, true)} driven` }),
  gas: ({ player }) => player.own('gas'),
  speed: ({ player }) => player.own('speed'),
  hand: ({ player }) => player.own('number of tiles in hand'),
  row: ({ player }) => player.own('car’s row'),
  value: () => 'the tile’s value',
} satisfies Partial<Values>;

export const basicPhrases = {
  deeds,
  values,
  you,
  money: cards.money,
  number: cards.number,
  percent: (value) => `${value}%`,
  inMoney: (amount) => `${amount} in money`,
  asMuch: (unit, formula) => `${unit} equal to ${formula}`,
  object: (amount) => amount,
  roll: (sides) => `a die roll (1 to ${sides})`,
  rounded: (signed) => `rounded ${signed ? 'toward zero' : 'down'}`,
  remainder: (division) => `the remainder of ${division}`,
  atMost: 'at most',
  atLeast: 'at least',
  oneIf: (condition) => `1 if ${condition}, or else 0`,
  compare: (left, comparison, right) => `${left} is ${comparisons[comparison]}${right}`,
  leading: (player, not) => `${not ? 'somebody' : 'nobody'} is ahead of ${player.as('acc')}`,
  and: 'and',
  or: 'or',
  if: 'if',
  then: 'then',
  otherwise: 'otherwise',
  nothing: () => 'nothing happens',
  say: (_, phrases) => list(phrases),
} satisfies Phrases;

type Rows = typeof haulagePrimitives;

/** The `cap` and `money` of those of the rows that have one. */
type Facts<Table, Keys> = {
  [Key in keyof Table & Keys as Table[Key] extends { cap: unknown } | { money: unknown } ? Key : never]: Pick<
    Table[Key],
    keyof Table[Key] & ('cap' | 'money')
  >;
};

const money = { money: true } as const;

/** The whole table is too heavy for the page. The type check holds this excerpt to its rows. */
const table: {
  effects: Facts<Rows['effects'], keyof typeof deeds>;
  values: Facts<Rows['values'], keyof typeof values>;
} = {
  effects: { gain: money, pay: money, collectFromEach: money, payToEach: money, driveUpTo: { cap: limits.dieSides } },
  values: { money, payout: money },
};

/** One sentence for each of an event card's effects. */
export const basicEffects = (effects: readonly Effect[]) =>
  sentences(effects, { words: basicPhrases, table, player: you });
