import type { HaulageChoice, HaulageEvent, HaulageRefusal, SharedEvent, SharedRefusal } from '@roadbook/engine';
import type { Labels, Sentences } from '../sentences';
import { route, spaceIn } from './ids';

const money = (amount: number) => `${amount < 0 ? '−' : ''}€${Math.abs(amount).toLocaleString('en')}`;
const space = spaceIn((road, number) => `${road} ${number}`);
const list = (items: (string | number)[]) => new Intl.ListFormat('en').format(items.map(String));
const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? '' : 's'}`;

const events: Sentences<Exclude<HaulageEvent, SharedEvent>> = {
  dealt: (who, { contract }) => `${who} was dealt ${contract ? route(contract) : 'a contract'}.`,
  started: (who, event) => `${who} started at ${space(event.space)}.`,
  rolled: (who, { dice }) => `${who} rolled ${list(dice)}.`,
  drove: (who, { route, exact }) =>
    `${who} drove ${route.length} to ${space(route.at(-1)!)}${exact ? '' : ', stopping short'}.`,
  moved: (who, { route }) => `${who} moved to ${space(route.at(-1)!)}.`,
  roadWorksMoved: (who, event) => `${who} put the road works on ${space(event.space)}.`,
  roadWorksCleared: (who) => `${who} cleared the road works.`,
  jamPlaced: (who, event) => `${who} caused a traffic jam at ${space(event.space)}.`,
  jamCleared: (_, event) => `The traffic jam at ${space(event.space)} cleared.`,
  loaded: (who, { contract }) => `${who} loaded ${route(contract)}.`,
  delivered: (who, { contract, amount }) => `${who} delivered ${route(contract)} for ${money(amount)}.`,
  bought: (who, { trailer, amount }) => `${who} bought a trailer (+${trailer}) for ${money(amount)}.`,
  sold: (who, { trailer, amount }) => `${who} sold a trailer (+${trailer}) for ${money(amount)}.`,
  displayed: (_, { contract }) => `${route(contract)} went on display.`,
  discarded: (who, { contract }) => `${who} discarded ${route(contract)}.`,
  auctioned: (who, { contract }) => `${who} put ${route(contract)} up for auction.`,
  bid: (who, { amount }) => `${who} bid ${money(amount)}.`,
  passed: (who) => `${who} passed.`,
  took: (who, { contract, amount }) =>
    `${who} took ${route(contract)} ${amount ? `for ${money(amount)}` : 'for free'}.`,
  drewContract: (who, { contract }) => `${who} drew ${contract ? route(contract) : 'a contract'}.`,
  drewEvent: (who, { card }) => `${who} drew ${card ? `“${card}”` : 'an event card'}.`,
  usedEvent: (who, { card }) => `“${card}” took effect for ${who}.`,
  gained: (who, { amount }) => `${who} gained ${money(amount)}.`,
  paid: (who, { amount }) => `${who} paid ${money(amount)}.`,
  fined: (who, { amount }) => `${who} paid ${money(amount)} for unfinished contracts.`,
};

const refusals: Record<Exclude<HaulageRefusal, SharedRefusal>, string> = {
  alreadyDriven: 'You have already driven this turn.',
  noSuchDie: 'No die shows that number.',
  outOfReach: 'The truck cannot stop there.',
  mustDrive: 'You must drive before you move on.',
  canStillDrive: 'Only a truck that cannot drive may spend a one.',
  noRoadWorks: 'The road works cannot be moved.',
  spaceFull: 'That space has no room.',
  spaceNotEmpty: 'That space is not empty.',
  onlyInCity: 'You can do that only in a city.',
  notInCity: 'The road works cannot go in a city.',
  notYourContract: 'You do not hold that contract.',
  notAtStart: "Goods are loaded in their contract's first city.",
  notAtDestination: 'Goods are unloaded at their destination.',
  alreadyLoaded: 'Those goods are already aboard.',
  notLoaded: 'Those goods are not aboard.',
  noCapacity: 'The goods do not fit. Deliver others, or buy a trailer.',
  soldOut: 'Those trailers are sold out.',
  tooDear: 'You do not have enough money.',
  noTrailer: 'You have no trailer.',
  justBought: 'You cannot sell a trailer in the turn in which you bought one.',
  trailerNeeded: 'The load would not fit without the trailer.',
  notYourCard: 'You do not hold that card.',
  playsItself: 'That card takes effect by itself.',
  notOnDisplay: 'That contract is not on display.',
  bidTooLow: 'That is too low for the standing bid.',
};

const actions: Labels<HaulageChoice> = {
  start: (choice) => `Start at ${space(choice.space)}`,
  drive: ({ die, exact, via, ...choice }) =>
    `Drive ${die} to ${space(choice.space)}${via.length ? ` via ${list(via)}` : ''}, ${exact ? 'exact stop' : 'short stop'}`,
  spendOne: () => 'Spend the 1 on the road works',
  roadWorks: (choice) => `Road works on ${space(choice.space)}`,
  jam: (choice) => `Traffic jam at ${space(choice.space)}`,
  move: (choice) => `Move to ${space(choice.space)}`,
  stay: () => 'Stay here',
  load: ({ contract }) => `Load ${route(contract)}`,
  unload: ({ contract }) => `Unload ${route(contract)}`,
  buy: ({ trailer }) => `Buy trailer +${trailer}`,
  sell: () => 'Sell trailer',
  play: ({ card }) => `Play “${card}”`,
  auction: ({ contract }) => `Auction ${route(contract)}`,
  discard: () => 'Discard the leftmost contract',
  bid: ({ bid }) => `Bid price ${bid}`,
  pass: () => 'Pass',
  end: () => 'Move on',
};

export const en = {
  money,
  space,
  route,
  events,
  refusals,
  actions,

  tasks: {
    start: 'Choose where your truck starts. Crates mark where your goods wait.',
    pickDie: 'Choose a die.',
    pickNumber: (die: number) => `The ${die} counts as any number. Choose one.`,
    pickStop: 'Choose a marked space, or another die.',
    load: 'You can load here.',
    unload: 'You can unload here.',
    driven: 'Move on when you are ready.',
    roadWorks: 'Put the road works on a marked space.',
    jam: 'Put the traffic jam on a marked space.',
    freeDrive: (range: number) => `Drive up to ${count(range, 'space')}, or stay.`,
    display: 'Choose a displayed contract, or discard the leftmost.',
    heldAuction: 'Choose a displayed contract.',
    bid: (contract: string) => `Bid for ${route(contract)}, or pass.`,
  },
  tips: {
    goal: 'Carry goods from one city to another to earn money; the richest wins. Point at a contract to see its route.',
    stops:
      'Green stops use the whole die, and bring an auction in a city or a card on a triangle. Yellow stops are short, and bring neither.',
    load: 'Load the goods, then follow the flag to their destination.',
    trailer: 'A trailer lets you carry more at once. It is worth nothing at the end.',
    roadWorks: 'No truck gets past the road works. Put them in the way of a rival.',
    display:
      'If nobody bids, the contract is yours for free. The game ends when these are gone and someone has delivered everything.',
    bid: 'You pay the red price now, and are paid on delivery. The black figure is your profit. A pass is final.',
  },

  map: 'Map',
  die: (value: number) => `Die: ${value}`,
  countAs: (value: number) => `Count it as ${value}`,
  noStop: 'That number leads nowhere.',
  load: 'Load',
  unload: 'Unload',
  buy: 'Buy trailer',
  eventCard: 'Event card',
  play: 'Play',
  take: 'Take',
  discard: 'Discard',
  nothingToLoad: 'You hold no contract that waits to be loaded.',
  nothingAboard: 'The truck is empty.',
  noCard: 'You hold no event card.',
  reallySell: (price: number) => `Sell your smallest trailer for ${money(price)}?`,
  whichWay: 'Which way?',

  display: 'Contracts on display',
  pile: (shown: number, hidden: number) => `${shown} on display, ${hidden} in the pile`,
  pileShort: 'Contracts',
  supply: (carries: number, left: number) => `${count(left, 'trailer')} carrying ${carries} for sale`,
  auction: 'Auction',
  bid: (price: number, profit: number) => `Bid ${money(price)}, profit ${money(profit)}`,
  noBid: (who: string) => `No bid yet. Without one, ${who} gets it free.`,
  standing: (who: string, price: number) => `${who} leads with ${money(price)}.`,
  passed: 'passed',
  dragAside: 'Drag it aside, or use the arrow keys',

  groups: { held: 'Contracts held', loaded: 'Contracts loaded', events: 'Event cards' },
  cargo: (load: number, capacity: number) => `Load ${load} of ${capacity}`,
  misses: (turns: number) => `misses ${count(turns, 'turn')}`,
  noCards: "Press the symbols on a player's panel to show their cards.",
  reorder: 'Right click, drag or Shift and an arrow key to reorder',
  waiting: 'not loaded',
  aboard: 'loaded',
  steps: (steps: number) => count(steps, 'step'),
  inPlay: 'Cards',
  underWay: 'Under way',
  usedEvents: 'Event cards used',
  none: 'None.',

  explore: {
    pieces: 'Trucks and obstacles',
    truckAt: (who: string, id: string) => `${who} is at ${space(id)}.`,
    roadWorksAt: (id: string) => `Road works at ${space(id)}.`,
    jamAt: (id: string) => `Traffic jam at ${space(id)}.`,
    errands: 'Your errands',
    errand: (contract: string, loaded: boolean, city: string, steps?: number) =>
      `${route(contract)}: ${loaded ? 'unload' : 'load'} in ${city}${steps ? `, ${count(steps, 'step')} away` : ''}.`,
    roadsFrom: 'Roads from',
    road: (to: string, steps: number, events: number[]) =>
      `To ${to}: ${count(steps, 'step')}${events.length ? `, event at step ${list(events)}` : ''}`,
  },
};
