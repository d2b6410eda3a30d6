import { limits } from '@roadbook/ruleset';
import type { Noun, Slots, Value } from '../phrases';
import { comparisons, basicPhrases, steps } from '../basic-en';
import { a, cardsOf, grammar, nameOf } from './en-grammar';
import type { MechanicsPhrases } from './phrases';

const { number, you } = basicPhrases;
const [game, everyone] = ['the game', 'everyone'].map(grammar.person);

const is = (noun: Noun, not: boolean) => `${noun.as('nom')} ${noun.likeYou ? 'are' : 'is'}${not ? ' not' : ''}`;
const at = (clause: string) => (where?: Noun) => (where ? `${clause} ${where.as('at')}` : clause);
const or = (where: Noun | undefined, any: string) => where?.as('acc') ?? any;
const entered = (where: Noun | undefined, race: boolean) => or(where, race ? 'a tile' : 'a place or a named road');
const ofAll = (value: Value) =>
  typeof value === 'function'
    ? `(${basicPhrases.oneIf(value(false))})`
    : (typeof value === 'string' ? value : value.name).replace(/^the /, '');
const counted = (player: Noun, thing: string) => ({
  name: player.own(`number of ${thing}s`),
  each: `for each of ${player.own(`${thing}s`)}`,
});
const range = ({ bare, m, step, counter, player }: Slots) =>
  `a number from ${bare} to ${m}${step && step !== '1' ? `, in steps of ${step},` : ''} as ${player.own(counter.name)}`;
const asFar = ({ counter }: Slots) => (counter.money ? '' : ' (or as much as there is)');
const where = ({ counter, place }: Slots) => (counter.for === 'playerAndPlace' ? ` ${place.as('at')}` : '');
const lies = ({ counter }: Slots) => counter.for === 'place' || counter.for === 'card';

function counter(slots: Slots): string {
  const { name, for: scope, holder, money } = slots.counter;
  if (money) return slots.player.own('money');
  // "Your visits is 0" would not do.
  const isPlural = /[^aisu]s$/.test(name);
  const noun = isPlural ? `number of ${name}` : name;
  if (scope === 'table') return isPlural ? `the ${noun}` : noun;
  return lies(slots) ? holder.own(noun) : slots.player.own(noun) + where(slots);
}

const cards = ({ deck, n, one }: Slots) => (one ? a(cardsOf(deck)[0]) : `${n} ${cardsOf(deck)[1]}`);

// prettier-ignore
export const en: MechanicsPhrases = {
  ...basicPhrases,
  ...grammar,
  deeds: {
    ...basicPhrases.deeds,
    pushUpTo: ({ n, one, race, player, me }) => ({ by: me, phrase: `push ${player.own(race ? 'car' : 'truck')} up to ${n} ${steps(race, one)}` }),
    goThere: ({ place }) => `go straight ${place.as('to')}`,
    setDie: ({ n, m }) => `set die ${n} to ${m}`,
    setThisDie: ({ n, item }) => `set ${item.as('acc')} to ${n}`,
    turnIt: ({ place }) => `turn ${place.as('acc')}`,
    liftIt: ({ place }) => `remove ${place.as('acc')}`,
    everyoneLoses: () => ({ by: everyone, phrase: 'lose' }),
    endGame: () => ({ by: game, phrase: 'end at once' }),
    endAfterRound: () => ({ by: game, phrase: 'end after this round' }),
    gainUnit: (it) => it.counter.for === 'table' ? `raise ${counter(it)} by ${it.bare}` : lies(it) ? `add ${it.n} to ${it.counter.holder.as('acc')}` : `gain ${it.n}${where(it)}`,
    loseUnit: (it) => it.counter.for === 'table' ? `lower ${counter(it)} by ${it.bare}` : lies(it) ? `remove ${it.n} from ${it.counter.holder.as('acc')}` : `${it.counter.money ? 'pay' : 'lose'} ${it.n}${where(it)}`,
    setUnit: (it) => `set ${counter(it)} to ${it.bare}`,
    payTo: (it) => `${it.counter.money ? 'pay' : 'give'} ${it.who === you ? `you ${it.n}` : `${it.n} to ${it.who.as('dat')}`}${asFar(it)}`,
    collectFrom: (it) => `collect ${it.n} from ${it.who.as('dat')}${asFar(it)}`,
    claim: ({ place }) => `claim ${place.as('acc')}`,
    release: ({ place }) => `remove the owner’s flag from ${place.as('dat')}`,
    drawCards: (it) => [`draw ${cards(it)}`, ...(it.m ? [`keep ${it.m} of them`] : [])],
    buyCard: ({ deck }) => `choose whether to buy a face-up ${cardsOf(deck)[0]}`,
    discardThisCard: () => 'discard this card',
    takeIt: ({ item }) => `take ${item.as('acc')}`,
    giveIt: ({ item, who }) => `give ${item.as('acc')} to ${who.as('dat')}`,
    discardIt: ({ item }) => `discard ${item.as('acc')}`,
    ask: (it) => `name ${range(it)}`,
    askInSecret: (it) => `pick in secret ${range(it)}`,
    reveal: ({ counter }) => `reveal everyone’s ${counter.name}`,
    movePiece: ({ piece, n, one, race, target }) => `move ${piece} ${n} ${steps(race, one)} towards ${target.as('acc')}`,
    putPiece: ({ piece, place }) => `move ${piece} ${place.as('to')}`,
  },
  values: {
    ...basicPhrases.values,
    carrying: ({ player, kind }) => counted(player, `loaded ${nameOf(kind)}`),
    deliveredKind: ({ player, kind }) => counted(player, `completed ${nameOf(kind)}`),
    startsHere: ({ item, place }) => (not) => `${item.as('nom')} ${not ? 'does not start' : 'starts'} ${place.as('at')}`,
    endsHere: ({ item, place }) => (not) => `${item.as('nom')} ${not ? 'does not end' : 'ends'} ${place.as('at')}`,
    price: () => ({ name: 'the auction price', share: 'of the auction price' }),
    exact: () => (not) => `the drive ${not ? 'stopped short' : 'used its whole die'}`,
    die: ({ n }) => `die ${n}`,
    thisDie: ({ item }) => item.own('number'),
    points: ({ player }) => player.own('number of points'),
    itsRow: ({ place }) => place.own('row'),
    itsColumn: ({ place }) => place.own('column'),
    score: ({ player }) => player.own('score'),
    owned: ({ place }) => (not) => `${place.as('nom')} has ${not ? 'no' : 'an'} owner`,
    mine: ({ place, player }) => (not) => `${place.as('nom')} ${not ? 'does not belong' : 'belongs'} to ${player.as('dat')}`,
    claims: ({ player, race }) => counted(player, `claimed ${race ? 'tile' : 'place'}`),
    counter,
    kind: ({ kind, place, item }) => (not) => `${is(kind.of === 'place' ? place : item, not)} ${kind.of === 'contract' ? kind.kind : a(nameOf(kind))}`,
    holding: ({ player, kind }) => counted(player, `${kind.of === 'trailer' ? '' : 'open '}${nameOf(kind)}`),
    holdingCard: ({ player, card }) => counted(player, `open ${card} card`),
    of: ({ value }) => value,
    at: ({ value }) => value,
    total: ({ value }) => `the total ${ofAll(value)} of all players`,
    most: ({ value }) => `the highest ${ofAll(value)} of any player`,
    least: ({ value }) => `the lowest ${ofAll(value)} of any player`,
    awayFrom: ({ origin, target }) => origin.own(`distance by road from ${target.as('dat')}`),
  },
  units: { gas: 'gas', speed: 'speed' },
  triggers: {
    setup: at('When you begin the game'),
    round: () => 'When a round begins',
    turn: at('When your turn begins'),
    turnEnd: at('When your turn ends'),
    end: (where) => `At the end of the game${where ? `, if you are ${where.as('at')}` : ''}`,
    roll: at('When you have rolled'),
    drive: (where) => (where ? `After a drive that ends ${where.as('at')}` : 'After each drive'),
    pass: (where, race) => `When your drive enters ${entered(where, race)}`,
    stop: at('When you stop'),
    load: at('When you load a contract'),
    delivery: at('When you deliver a contract'),
    auction: at('When you take a contract at auction'),
    place: (where) => `When you place ${or(where, 'a tile')}`,
    cover: (where) => `When you lay ${or(where, 'a tile')} on top of another`,
    monument: (where) => `When you complete ${or(where, 'a monument')}`,
  },
  forbidden: {
    drive: (where) => (where ? `not end a drive ${where.as('at')}` : 'not drive'),
    pass: (where, race) => `not enter ${entered(where, race)}`,
    stop: at('not stop'),
    load: at('not load a contract'),
    delivery: at('not deliver a contract'),
    auction: at('not hold an auction after an exact stop'),
    place: (where) => `not place ${or(where, 'a tile')}`,
    cover: (where) => `not lay ${or(where, 'a tile')} on top of another`,
  },
  modifiable: {
    dice: 'the number of dice that you roll',
    die_sides: 'the sides of your dice',
    truck_capacity: 'your truck’s capacity',
    payout: 'the payout of a contract that you deliver',
    max_draw: 'the most tiles that you may draw in a turn',
    hand_limit: 'your hand limit',
    max_gas: 'the top of your gas tracker',
    max_speed: 'the top of your speed tracker',
    gas_per_tile: 'the gas that a tile costs you',
    passing_cost: 'the speed that passing a car costs you',
    gravel_cost: 'the speed that gravel costs you',
    paved_cost: 'the speed that a paved road costs you',
    highway_cost: 'the speed that a highway costs you',
  },

  extreme: (value, most, not) => `${value} is ${not ? 'not ' : ''}the ${most ? 'highest' : 'lowest'} (ties count)`,
  multiple: (value, of, not) => `${value} is ${of === '2' ? (not ? 'odd' : 'even') : `${not ? 'not ' : ''}a multiple of ${of}`}`,
  together: (one, other, not) => `${is(one, not)} on the same spot as ${other.as('acc')}`,
  apart: (one, other, comparison, n, race) => `${is(one, false)} ${comparisons[comparison]}${number(n)} ${steps(race, n === 1)} by road from ${other.as('dat')}`,
  equal: (one, other, not) => `${one} ${not ? 'differs from' : 'equals'} ${other}`,
  samePlayer: (one, other, not) => `${is(one, not)} ${other.as('acc')}`,
  anothers: (place, not) => `${place.as('nom')} ${not ? 'does not belong' : 'belongs'} to another player`,

  pay: (price) => `pay ${price}`,
  choose: (noun) => `choose ${noun.as('acc')}`,
  chooseOne: 'choose one',
  doThis: 'do this',
  keepOne: 'choose a card to keep',
  add: (amount, to, negative) => (negative ? `subtract ${amount} from ${to}` : `add ${amount} to ${to}`),

  for: (noun) => `for ${noun.as('acc')}`,
  provided: (clause, condition) => `${clause} ${condition}`,
  ifSo: 'if so,',
  ifNot: 'if not,',
  onlyIf: 'only if',
  limit: ({ times, per }) => `${['once', 'twice'][times - 1] ?? `${number(times)} times`} a ${per}`,
  timings: { stays: 'Stays face up', secret: 'Secret until the end' },
  costs: (price) => `Costs ${price}.`,
  cell: ({ row, column }) => `row ${row}, column ${column}`,
  counter({ for: scope, starts, min, max, resets }, card) {
    const whose = { player: 'each player', table: 'the whole table', place: 'each place', playerAndPlace: 'each player at each place', card: card.as('acc') }[scope];
    const span = max < limits.amount ? `stays between ${number(min)} and ${number(max)}` : `never falls below ${number(min)}`;
    return `A counter for ${whose}. It starts at ${number(starts)} and ${span}.${resets ? ` It goes back to ${number(starts)} each ${resets}.` : ''}`;
  },
  piece: (start) => `Starts ${start.as('at')}. It belongs to nobody, and blocks nothing.`,
  score: (formula) => `Your score is ${formula}.`,
};
