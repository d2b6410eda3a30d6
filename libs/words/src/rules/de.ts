import type { en } from './en';

const number = (value: number) => value.toLocaleString('de').replace('-', '−');
const money = (amount: number) => `${number(amount)}\u00a0€`;
const goods = (count: number) => `${number(count)} ${count === 1 ? 'Ware' : 'Waren'}`;

export const de: typeof en = {
  money,
  number,
  name: (text) => text,
  timings: { now: 'Sofort', delivery: 'Bei deiner nächsten Lieferung', keep: 'Behalten, im eigenen Zug spielen' },
  contract: (card) => `Von ${card.from} nach ${card.to}, ${goods(card.goods)}, bringt ${money(card.payout)}`,
  trailer: (card) => `Anhänger für ${goods(card.carries)}, kostet ${money(card.costs)}, Verkauf ${money(card.sells)}`,
  cards: {
    waybill: 'Frachtbrief',
    from: 'Von',
    to: 'Nach',
    goods: 'Waren',
    payout: 'Frachtlohn',
    price: 'Preis',
    profit: 'Gewinn',
    trailer: 'Anhänger',
    costs: 'Kauf',
    sells: 'Verkauf',
    contracts: 'Auftrag',
    events: 'Ereignis',
    trailers: 'Anhänger',
    spaces: (count) => `${number(count)} ${count === 1 ? 'Feld' : 'Felder'}`,
  },
};
