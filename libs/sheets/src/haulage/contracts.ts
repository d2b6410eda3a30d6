import { nameKey, writeName } from '@roadbook/lang/text';
import { haulagePrimitives, limits, type Ruleset } from '@roadbook/ruleset';
import { copies, type Rows } from '../deck';
import { countField, type Fields } from '../fields';
import { kindsCell, kindsField, writeKinds, type Kinds } from '../kinds';
import type { Note } from '../prose';
import type { Row, Sheet } from '../sheet';
import { placeName } from './board';
import { endFields } from './roads';

const { truck_capacity, starting_money } = haulagePrimitives.settings;

const bid = (n: number) => ({ names: `price ${n}, gebot ${n}, preis ${n}`, type: 'whole' }) as const;

export const contractFields = {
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

function bidsIn(row: Row<typeof contractFields>): number[] | undefined {
  if (bidFields.some((field) => row.text(field))) return bidFields.map((field) => row.needed(field, 0, mostMoney));
  if (!row.text('bids')) return undefined;
  const bids = row.text('bids').split(/[,;/|]? |[;/|]/);
  if (bids.length !== 5 || !bids.every((bid) => /^\d{1,9}$/.test(bid))) row.fault('bids', (say) => say.notBids);
  return bids.map(Number);
}

const sharesOf = (payout: number) => bidShares.map((share) => Math.round((payout * share) / 100));

/** Shares of a very small payout would not rise, so such a card gets prices of its own. */
function smallBids(payout: number): number[] | undefined {
  const shares = sharesOf(payout);
  if (shares.every((price, i) => price > (shares[i - 1] ?? 0))) return undefined;
  const first = payout < 5 ? 0 : 1;
  return shares.map((_, i) => first + i);
}

export function readContracts(sheet: Sheet<typeof contractFields>, kinds: Kinds, note: Note): ContractDraft[] {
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
  if (idle.length) note((say) => say.idle(idle.map(({ from }) => from)));
  const absent = all.filter(({ count }) => !count).length;
  if (absent) note((say) => say.noCopies(absent));
  const contracts = all.filter(({ from, to, count }) => count && nameKey(from) !== nameKey(to));
  const lacks = { goods: 'noGoods', payout: 'noPayout', bids: 'noBids' } as const;
  for (const field of ['goods', 'payout', 'bids'] as const) {
    const count = contracts.filter((contract) => contract[field] === undefined).length;
    if (count) note((say) => say[lacks[field]](count));
  }
  return contracts.map((contract) => ({ ...contract, goods: contract.goods ?? 1 }));
}

/**
 * A formula prices every contract of a game. So unless these are the `whole` deck, one is written only for a card that
 * cannot do without it, and never in the place of one that is `present`.
 */
export function writeContracts(contracts: ContractDraft[], whole: boolean, present: readonly string[] = []): string[] {
  const priced = contracts.map((contract) => {
    const { payout, bids } = contract;
    if (bids || payout === undefined || present.includes('bids')) return contract;
    return { ...contract, bids: smallBids(payout) ?? (whole ? undefined : sharesOf(payout)) };
  });
  const formulas = Object.entries({
    pays: priced.some(({ payout }) => payout === undefined) && '150 * distance + 200 * goods',
    bids: priced.some(({ bids }) => !bids) && bidShares.map((share) => `${share}%`).join(' '),
  }).flatMap(([name, formula]) => (formula && !present.includes(name) ? `${name}: ${formula}` : []));
  const cards = priced.map(
    ({ count, from, to, goods, payout, bids, is }) =>
      `${copies(count)}contract ${writeName(from)} -> ${writeName(to)} goods ${goods}` +
      (payout === undefined ? '' : ` pays ${payout}`) +
      (bids ? ` bids ${bids.join(' ')}` : '') +
      writeKinds(is),
  );
  return formulas.length ? [...cards, '', ...formulas] : cards;
}

export const contractRows = (ruleset: Ruleset): Rows | undefined =>
  ruleset.engine !== 'haulage'
    ? undefined
    : ruleset.contracts.map(({ count, from, to, goods, payout, bids, is }) => ({
        ...{ from, to, goods, payout },
        ...Object.fromEntries(bidFields.map((field, i) => [field, bids[i]])),
        count,
        kinds: kindsCell({ is }),
      }));
