import {
  effectsIn,
  eventTimings,
  type Contract,
  type EventCard,
  type HaulageRuleset,
  type Trailer,
} from '@roadbook/ruleset';
import { everything } from '../resolve/context';
import { DeckBuilder, deckOf, flavourOf, lacks, partOf } from '../resolve/deck';
import { effectsOf } from '../resolve/effects';
import { mechanicsOf, type Early } from '../resolve/mechanics';
import { checkedText } from '../resolve/names';
import type { Scope } from '../resolve/scope';
import type { CardNode, Name, PieceNode } from '../syntax/tree';
import { mostGoods, mostMoney } from './amounts';
import { boardOf, endOf } from './board';
import { contractsOf } from './contracts';
import { Network } from './network';

export function haulageGame(
  head: Pick<HaulageRuleset, 'format' | 'title' | 'engine' | 'settings'>,
  early: Early,
  scope: Scope,
): HaulageRuleset {
  const { draft, report } = scope;
  const board = boardOf(scope);
  const network = new Network(board);
  const errors = report.errors;
  const trailers = deckOf<Trailer>('trailers', scope, ({ node }) => trailerOf(node, scope));
  if (report.errors > errors) draft.damaged.add('trailers');
  const contracts = contractsOf(scope, network);
  const events = deckOf<EventCard>('events', scope, ({ node }) => eventOf(node, scope));
  const game = {
    ...head,
    board,
    contracts,
    trailers,
    events,
    ...mechanicsOf(early, (node) => startOf(node, scope), scope),
  };
  return !report.errors && comparesAges(game) ? { ...game, contracts: singly(contracts, scope) } : game;
}

/** Equal contracts can have been loaded in different rounds, so a loop that reads `age` must tell them apart. */
const comparesAges = (game: HaulageRuleset) =>
  effectsIn(game).some(
    (it) => 'for' in it && 'zone' in it.for && it.for.zone === 'loaded' && JSON.stringify(it).includes('"age"'),
  );

function singly(contracts: Contract[], scope: Scope): Contract[] {
  const deck = new DeckBuilder<Contract>('contracts', scope, true);
  const nodes = contracts.map(({ id }) => scope.origins.get(`contracts ${id}`) as CardNode);
  contracts.forEach(({ count, ...face }, i) => {
    for (let copy = 0; copy < count; copy++)
      deck.add({ ...face, id: `${face.from} -> ${face.to}` }, { node: nodes[i], copies: 1 });
  });
  return deck.cards;
}

function startOf(node: PieceNode, scope: Scope): string | undefined {
  const [start, column] = node.starts!;
  if (start.kind === 'name' && !column) return endOf(start, node, scope);
  return scope.report.error(start, 'A piece starts at a city or a junction. Write its name, as in: starts at Bern');
}

function trailerOf(node: CardNode, scope: Scope) {
  const carries = partOf(node, 'carries', scope, 1, mostGoods);
  const [costs, sells] = ['costs', 'sells'].map((label) => partOf(node, label, scope, 0, mostMoney));
  if (carries === undefined || costs === undefined || sells === undefined) return undefined;
  if (sells > costs)
    scope.report.warn(
      node.parts.get('sells')![0],
      'This trailer sells for more than it costs, so trading it makes money.',
    );
  return { id: String(carries), carries, costs, sells };
}

function eventOf(node: CardNode, scope: Scope) {
  const { report } = scope;
  const when = node.parts.get('timing')?.[0] as Name | undefined;
  const timing = when && Object.hasOwn(eventTimings, when.key) ? (when.key as EventCard['timing']) : undefined;
  if (!when) lacks(node, '`now`, `keep` or `on delivery`', scope);
  else if (!timing) report.error(when, 'An event takes effect `now`, `on delivery`, or when played (`keep`).');
  if (!node.effects) lacks(node, 'its effects between { and }', scope);
  const effects = effectsOf(node.effects, { user: node, things: timing ? eventTimings[timing] : everything }, scope);
  const title = checkedText(node.name!, report);
  return timing && { id: title, title, timing, effects, ...flavourOf(node, scope) };
}
