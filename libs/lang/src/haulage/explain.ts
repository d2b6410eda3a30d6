/* What an editor says of a haulage game's places, roads and contracts. */
import type { HaulageRuleset } from '@roadbook/ruleset';
import type { Located, Scope } from '../resolve/scope';
import type { Statement } from '../syntax/tree';
import { capital, counted, figure, withArticle } from '../text/prose';

export function explainPlace({ name: { text: place }, kind }: Located, game: HaulageRuleset): string | undefined {
  if (kind === 'road') return undefined;
  const roads = game.board.roads.filter(({ from, to }) => from === place || to === place);
  const [starts, ends] = (['from', 'to'] as const).map((end) =>
    game.contracts.reduce((sum, contract) => sum + (contract[end] === place ? contract.count : 0), 0),
  );
  const freight =
    kind === 'city' ? ` It is the start of ${counted(starts, 'contract')} and the destination of ${ends}.` : '';
  return `${capital(withArticle(kind))} on ${counted(roads.length, 'road')}.${freight}`;
}

/** What a contract's or a road's line comes to, with the deck's formulas worked out. */
export function explainStatement(statement: Statement, game: HaulageRuleset, { origins }: Scope): string | undefined {
  const contract = game.contracts.find(({ id }) => origins.get(`contracts ${id}`) === statement);
  if (contract) {
    const { goods, distance, payout, bids } = contract;
    return `${figure(goods)} goods over ${counted(distance, 'step')} pay ${figure(payout)}.\nBids: ${bids.join(' ')}`;
  }
  const road = game.board.roads.find((_, index) => origins.get(`road ${index}`) === statement);
  if (!road) return undefined;
  const { name, from, to, spaces } = road;
  const id = (space: number) => `${name ?? `${from}~${to}`}~${space}`;
  const ids =
    spaces.length > 1 ? `Its spaces are ${id(1)} to ${id(spaces.length)}.` : spaces && `Its space is ${id(1)}.`;
  return `${counted(spaces.length + 1, 'step')} from ${from} to ${to}. ${ids}`.trim();
}
