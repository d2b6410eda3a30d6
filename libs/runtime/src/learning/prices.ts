/*
 * Prices by backward induction, from the end to the first round. What a holding has brought by the next knot, at the prices
 * already known there, is its price at this one.
 */
import { KNOTS } from '@roadbook/core/shared';
import { upTo } from '../codes';
import { tune, type Prices, type Tuning } from '../tuning';
import { experiment } from './experiment';
import type { Holding } from './holdings';
import type { Practice, Snapshot } from './practice';
import { Mean, monotone } from './statistics';
import type { Survey } from './survey';

/** The share of games that reach the last knot. Later rounds have its prices. */
const LONGEST = 0.15;
/** Experiments at a knot. */
const [FEWEST, MOST, AT_THE_END] = [2, 200, 24];

interface Priced extends Prices, Holding {
  amounts: number[];
  /** By level: the price when the game ends, and what the rounds of the later knots have brought beyond their prices. */
  atTheEnd: number[];
  usual: Mean[];
}

const meansFor = ({ amounts }: { amounts: number[] }) => amounts.map(() => new Mean());

/** Three digits keep a shipped game's prices small. */
const rounded = (price: number) => (Math.abs(price) < 0.01 ? 0 : Number(price.toPrecision(3)));

class Induction {
  private samples = 0;

  constructor(
    private readonly practice: Practice,
    private readonly priced: Priced[],
  ) {}

  /**
   * Experiments while `more` says so, and moves a knot's prices by what they bring. `hazard` is the share of games that end
   * meanwhile, which an experiment without the other players may not see.
   */
  learn(knot: number, pool: Snapshot[], rounds: number, hazard: number, more: (made: number) => boolean): void {
    const groups = [true, false]
      .map((needed) => this.priced.filter(({ needsOthers }) => !!needsOthers === needed))
      .filter(({ length }) => length)
      .map((holdings) => ({
        holdings,
        errors: holdings.map(meansFor),
        worths: holdings.map(meansFor),
        ended: new Mean(),
      }));
    for (let made = 0; pool.length && more(made); made++) {
      const sample = ++this.samples;
      for (const { holdings, errors, worths, ended } of groups) {
        const outcome = experiment(this.practice, { holdings, snapshot: pool[sample % pool.length], rounds, sample });
        if (outcome) ended.add(Number(outcome.ended));
        outcome?.after.forEach((row, i) =>
          row.forEach((after, level) => {
            if (!Number.isFinite(after)) return;
            const before = outcome.before[i][level];
            worths[i][level].add(before);
            errors[i][level].add(after - before);
            if (!outcome.ended) holdings[i].usual[level].add(after - before);
          }),
        );
      }
    }
    for (const { holdings, errors, worths, ended } of groups) {
      const unseen = holdings[0].needsOthers ? 0 : Math.max(hazard - ended.value, 0);
      holdings.forEach(({ table, usual, atTheEnd }, i) => {
        // What it is worth beside its price, as in the score, is part of what only rises or only falls.
        const direct = table[knot].map((price, level) => (worths[i][level].count ? worths[i][level].value - price : 0));
        const prices = table[knot].map((price, level) => {
          const goingOn = price + errors[i][level].shrunk(usual[level].shrunk(0));
          return goingOn + unseen * (atTheEnd[level] - goingOn);
        });
        table[knot] = monotone(prices.map((price, level) => price + direct[level])).map((worth, level) =>
          rounded(worth - direct[level]),
        );
      });
    }
  }
}

export function learnPrices(practice: Practice, holdings: Holding[], { snapshots, tuning }: Survey): Tuning {
  const reached = Math.max(LONGEST * Math.max(...snapshots.flatMap(({ length }) => length)), 1);
  const lastRound = snapshots.findLastIndex((pool) => pool?.length >= reached);
  if (lastRound < 1) return tuning;
  const stride = Math.ceil(lastRound / KNOTS);
  const knots = Math.ceil(lastRound / stride);
  const priced: Priced[] = holdings.flatMap((holding) => {
    const amounts = holding.levels();
    const scale = { amounts, bottom: amounts[0], step: amounts[1] - amounts[0] };
    const table = upTo(knots).map(() => amounts.map(() => 0));
    return amounts.length > 1 ? { ...holding, ...scale, table, atTheEnd: table[0], usual: meansFor(scale) } : [];
  });
  if (!priced.length) return tuning;

  const induction = new Induction(practice, priced);
  const poolAt = (knot: number) => snapshots[1 + knot * stride] ?? [];
  const install = () => tune(practice.binding, { ...tuning, stride, prices: priced });
  install();
  induction.learn(knots - 1, poolAt(knots - 1), 0, 0, (made) => made < AT_THE_END && practice.left > 0);
  for (const each of priced) each.atTheEnd = each.table[knots - 1];
  // The last knot stands for all later rounds, and is learned from itself unless every game ends there.
  const sweep = [...(poolAt(knots).length ? [knots - 1] : []), ...upTo(knots).reverse()];
  sweep.forEach((knot, done) => {
    for (const { table } of priced) table[knot] = table[knot + 1] ?? table[knot];
    install();
    const hazard = 1 - poolAt(knot + 1).length / Math.max(poolAt(knot).length, 1);
    const toKeep = practice.left * (1 - 1 / (sweep.length - done));
    induction.learn(
      knot,
      poolAt(knot),
      stride,
      hazard,
      (made) => made < MOST && practice.left > (made < FEWEST ? 0 : toKeep),
    );
  });
  const prices = priced
    .filter(({ table }) => table.flat().some(Boolean))
    .map(({ holding, bottom, step, table }) => ({ holding, bottom, step, table }));
  return { ...tuning, stride, prices };
}
