import { nameKey, writeName } from '@roadbook/lang/text';
import { haulagePrimitives, limits } from '@roadbook/ruleset';
import { copies, type Deck } from '../deck';
import { countField, type Fields } from '../fields';
import { kindsCell, kindsField, writeKinds, type Kinds } from '../kinds';
import { counted, quoted, some, type Note } from '../prose';
import type { Row, Sheet } from '../sheet';
import { placeName } from './board';
import { endFields } from './roads';

const { truck_capacity, starting_money } = haulagePrimitives.settings;

const bid = (n: number) => ({ names: `price ${n}, gebot ${n}, preis ${n}`, type: 'whole' }) as const;

const fields = {
  count: countField,
  ...endFields,
  goods: {
    names: 'load, cargo, freight, tons, crates, size, waren, ladung, güter, fracht, menge, weight',
    type: 'whole',
  },
  payout: {
    names:
      'pays, pay, payment, reward, points, value, revenue, income, score, vp, price, money, fee, lohn, erlös, punkte, wert, prämie',
    type: 'whole',
  },
  bid1: bid(1),
  bid2: bid(2),
  bid3: bid(3),
  bid4: bid(4),
  bid5: bid(5),
  bids: { names: 'prices, gebote', type: 'text' },
  kinds: kindsField,
} as const satisfies Fields;

const bidFields = ['bid1', 'bid2', 'bid3', 'bid4', 'bid5'] as const;
const [mostGoods, mostMoney] = [truck_capacity.max, starting_money.max];
const bidShares = [10, 25, 40, 55, 70];

export interface ContractDraft {
  count: number;
  from: string;
  to: string;
  goods: number;
  payout?: number;
  bids?: number[];
  is?: string[];
}

function bidsIn(row: Row<typeof fields>): number[] | undefined {
  if (bidFields.some((field) => row.text(field))) return bidFields.map((field) => row.needed(field, 0, mostMoney));
  if (!row.text('bids')) return undefined;
  const bids = row.text('bids').split(/[,;/|]? |[;/|]/);
  if (bids.length !== 5 || !bids.every((bid) => /^\d{1,9}$/.test(bid)))
    row.fault('bids', 'must be five whole numbers with spaces between');
  return bids.map(Number);
}

/** Shares of a very small payout would not rise, so such a card gets prices of its own. */
function smallBids(payout: number): number[] | undefined {
  const shares = bidShares.map((share) => Math.round((payout * share) / 100));
  if (shares.every((price, i) => price > (shares[i - 1] ?? 0))) return undefined;
  const first = payout < 5 ? 0 : 1;
  return shares.map((_, i) => first + i);
}

export function readContracts(sheet: Sheet<typeof fields>, kinds: Kinds, note: Note): ContractDraft[] {
  const all = sheet.map((row) => ({
    count: row.number('count', 0, limits.cards) ?? 1,
    from: placeName(row.name('from')),
    to: placeName(row.name('to')),
    goods: row.number('goods', 1, mostGoods),
    payout: row.number('payout', 0, mostMoney),
    bids: bidsIn(row),
    is: kinds.in(row),
  }));
  const idle = all.filter(({ from, to }) => nameKey(from) === nameKey(to));
  if (idle.length)
    note(
      `Skipped ${counted(idle.length, 'contract')} from a city to itself: ${some(idle.map(({ from }) => quoted(from)))}.`,
    );
  const absent = all.filter(({ count }) => !count).length;
  if (absent) note(`Skipped ${counted(absent, 'row')} with a count of 0.`);
  const contracts = all.filter(({ from, to, count }) => count && nameKey(from) !== nameKey(to));
  const lacking = (field: 'goods' | 'payout' | 'bids', instead: string) => {
    const count = contracts.filter((contract) => contract[field] === undefined).length;
    if (count) note(`${counted(count, 'contract')} gave no ${field}: ${instead}.`);
  };
  lacking('goods', 'each carries 1');
  lacking('payout', "the deck's formula sets it");
  lacking('bids', 'they are shares of the payout');
  note(
    `The deck has ${counted(
      contracts.reduce((sum, { count }) => sum + count, 0),
      'contract',
    )}.`,
  );
  return contracts.map((contract) => ({ ...contract, goods: contract.goods ?? 1 }));
}

export function writeContracts(contracts: ContractDraft[]): string[] {
  const priced = contracts.map((contract) => ({
    ...contract,
    bids: contract.bids ?? (contract.payout === undefined ? undefined : smallBids(contract.payout)),
  }));
  const formulas = [
    priced.some(({ payout }) => payout === undefined) && 'pays: 150 * distance + 200 * goods',
    priced.some(({ bids }) => !bids) && `bids: ${bidShares.map((share) => `${share}%`).join(' ')}`,
  ].filter((formula) => formula !== false);
  const cards = priced.map(
    ({ count, from, to, goods, payout, bids, is }) =>
      `${copies(count)}contract ${writeName(from)} -> ${writeName(to)} goods ${goods}` +
      (payout === undefined ? '' : ` pays ${payout}`) +
      (bids ? ` bids ${bids.join(' ')}` : '') +
      writeKinds(is),
  );
  return formulas.length ? [...cards, '', ...formulas] : cards;
}

export const contracts: Deck<typeof fields> = {
  fields,
  rows: (ruleset) =>
    ruleset.engine !== 'haulage'
      ? undefined
      : ruleset.contracts.map(({ count, from, to, goods, payout, bids, is }) => ({
          ...{ from, to, goods, payout },
          ...Object.fromEntries(bidFields.map((field, i) => [field, bids[i]])),
          count,
          kinds: kindsCell({ is }),
        })),
  statements: (sheet, kinds, note) => writeContracts(readContracts(sheet, kinds, note)).map((text) => ({ text })),
};
