import type { Contract, Trailer } from '@roadbook/ruleset';

const number = (value: number) => value.toLocaleString('en').replace('-', '−');
const money = (amount: number) => `${amount < 0 ? '−' : ''}€${number(Math.abs(amount))}`;
const goods = (count: number) => `${number(count)} ${count === 1 ? 'good' : 'goods'}`;

export const en = {
  money,
  number,
  /** A name or text of the game's own, which its glossary translates. */
  name: (text: string) => text,
  timings: { now: 'At once', delivery: 'On your next delivery', keep: 'Keep, and play in your turn' },
  contract: (card: Contract) => `${card.from} to ${card.to}, ${goods(card.goods)}, pays ${money(card.payout)}`,
  trailer: (card: Trailer) =>
    `Trailer for ${goods(card.carries)}, costs ${money(card.costs)}, sells for ${money(card.sells)}`,
  cards: {
    waybill: 'Waybill',
    from: 'From',
    to: 'To',
    goods: 'Goods',
    payout: 'Payout',
    price: 'Price',
    profit: 'Profit',
    trailer: 'Trailer',
    costs: 'Costs',
    sells: 'Sells for',
    contracts: 'Contract',
    events: 'Event',
    trailers: 'Trailer',
    spaces: (count: number) => `${number(count)} ${count === 1 ? 'space' : 'spaces'}`,
  },
};
