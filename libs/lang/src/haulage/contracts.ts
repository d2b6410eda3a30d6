import { limits, type Contract } from '@roadbook/ruleset';
import { deckOf, partOf } from '../resolve/deck';
import { fixedExpression, numberOf } from '../resolve/constants';
import { cityNamed } from '../resolve/references';
import { evaluate, inRange, refuseAmbiguous } from '../resolve/numbers';
import type { Scope } from '../resolve/scope';
import { examples, type Atom, type CardNode, type FormulaNode } from '../syntax/tree';
import { writeName } from '../text/names';
import { counted, figure } from '../text/prose';
import { spanning, type Span } from '../text/source';
import { mostGoods, mostMoney } from './amounts';
import type { Network } from './network';

/** A price, or a share of the payout in hundredths of a percent. */
type Bid = number | { share: number };

const bidCount = 5;
const mostPercent = 1000;

export function contractsOf(scope: Scope, network: Network): Contract[] {
  const { draft, report } = scope;
  const formulas = formulasOf(scope);
  const routes = new Map<CardNode, { from: string; to: string; distance?: number }>();
  for (const { node } of draft.entries<CardNode>('contracts')) {
    const [from, to] = [node.from!, node.to!].map((name) => cityNamed(name, node, scope));
    if (from !== undefined && to !== undefined) routes.set(node, { from, to });
  }
  const distances = network.distances([...routes.values()]);
  [...routes.values()].forEach((route, i) => (route.distance = distances[i]));

  return deckOf<Contract>('contracts', scope, ({ node }) => {
    const { from, to, distance } = routes.get(node) ?? {};
    if (distance === 0 && node.from!.key === node.to!.key) {
      report.error(node.to!, 'This contract ends where it starts. Give it another destination.');
    } else if (from && to && distance === undefined && !draft.damaged.has('board')) {
      const fix = 'Add a road, or check the directions of the one-way roads.';
      report.error(node.to!, `${writeName(to)} cannot be reached from ${writeName(from)}. ${fix}`);
    }
    const goods = partOf(node, 'goods', scope, 1, mostGoods);
    const known = goods !== undefined && distance ? { goods, distance } : undefined;
    const payout = node.parts.has('pays') ? partOf(node, 'pays', scope, 0, mostMoney) : formulas.payout(node, known);
    const own = node.parts.get('bids');
    const bids = own ? bidsOf(own, node, scope) : formulas.bids(node);
    if (!known || payout === undefined || !bids) return undefined;
    const prices = bids.map((bid) => (typeof bid === 'number' ? bid : formulas.rounded(payout * bid.share, 100 * 100)));
    const span = own ? spanning(own[0], own.at(-1)!) : node;
    inRange(Math.max(...prices), span, 'A bid', 0, mostMoney, report);
    checkPrices(prices, payout, span, scope);
    return {
      id: `${from} -> ${to}`,
      from: from!,
      to: to!,
      goods: known.goods,
      payout,
      bids: prices,
      distance: known.distance,
    };
  });
}

function formulasOf(scope: Scope) {
  const { draft, report } = scope;
  const [pays, bids, round] = ['pays', 'bids', 'round'].map((name) => draft.named.formula.get(name));
  const read = (node: FormulaNode | undefined, values: string[]) => {
    const why = `a deck's formula is worked out before the game begins${values[0] ? ', from goods and distance' : ''}`;
    return node && fixedExpression(node.terms[0], values, why, node, scope);
  };
  const formula = read(pays, ['goods', 'distance']);
  const unit = read(round, []);
  const step =
    unit === undefined
      ? 1
      : (inRange(evaluate(unit)!, round!.terms[0], 'The step to round to', 1, mostMoney, report) ?? 1);
  const shares = bids && !bids.broken ? bidsOf(bids.terms, bids, scope) : undefined;
  /** `amount / scale` to the nearest step, halves up. */
  const rounded = (amount: number, scale = 1) => Math.floor((2 * amount + step * scale) / (2 * step * scale)) * step;
  const missing = (node: CardNode, label: 'pays' | 'bids', example: string) => {
    const fix = `Add ${example} to it, or give the deck a formula like ${examples[label]}`;
    return node.broken || draft.damaged.has('contracts')
      ? undefined
      : report.error(node, `This contract has no \`${label}\`. ${fix}`);
  };
  return {
    rounded,
    bids: (node: CardNode) =>
      bids ? shares : missing(node, 'bids', 'five prices, as in `bids 300 600 900 1200 1500`,'),
    payout(node: CardNode, known?: { goods: number; distance: number }): number | undefined {
      if (!pays) return missing(node, 'pays', '`pays 3000`');
      if (formula === undefined || !known) return undefined;
      const payout = rounded(evaluate(formula, known)!);
      if (payout >= 0 && payout <= Math.min(mostMoney, limits.number)) return payout;
      const fault = `The deck's formula makes this contract pay ${figure(payout)}, which is out of range`;
      return report.error(node, `${fault}: a payout is from 0 to ${figure(mostMoney)}.`);
    },
  };
}

function bidsOf(atoms: Atom[], user: Span, scope: Scope): Bid[] | undefined {
  const { report } = scope;
  // Five rising numbers can be read in only one way, even if one is 1,200.
  const values = atoms.map((atom) => (atom.kind === 'number' ? atom.value : NaN));
  const isPlain = atoms.length === bidCount && !values.some((value, i) => value < values[i - 1]);
  if (!isPlain && atoms.filter((atom) => atom.kind === 'number' && refuseAmbiguous(atom, report)).length > 0)
    return undefined;
  if (atoms.length !== bidCount) {
    const fault = `A contract has five bids, and this list has ${counted(atoms.length, 'number')}.`;
    return report.error(spanning(atoms[0], atoms.at(-1)!), `${fault} Write it like this: bids 300 600 900 1200 1500`);
  }
  const bids = atoms.map((atom): Bid | undefined => {
    if (!atom.percent) return numberOf(scope, atom, 'A bid', 0, mostMoney, user);
    if (atom.kind === 'number' && /\.\d*(\d{3}|\.)/.test(atom.digits))
      return report.error(atom, 'A percentage has two decimals at most.');
    const percent =
      atom.kind === 'number'
        ? inRange(atom.value, atom, 'A percentage', 0, mostPercent, report)
        : numberOf(scope, { ...atom, percent: false }, 'A percentage', 0, mostPercent, user);
    return percent === undefined ? undefined : { share: Math.round(percent * 100) };
  });
  return bids.includes(undefined) ? undefined : (bids as Bid[]);
}

function checkPrices(prices: number[], payout: number, span: Span, { report }: Scope): void {
  if (prices.some((price, i) => price <= prices[i - 1])) {
    report.warn(span, `These bids do not rise: ${prices.join(' ')}. Make each higher than the one before.`);
  }
  if (Math.max(...prices) > payout) {
    report.warn(
      span,
      `A bid of ${figure(Math.max(...prices))} is more than the payout of ${figure(payout)}, so it loses money.`,
    );
  }
}
