import { limits, eventTimings, type EventCard, type HaulageRuleset, type Trailer } from '@roadbook/ruleset';
import { deckOf, lacks, partOf } from '../game/deck';
import { effectsOf, rulesOf } from '../game/effects';
import { checkedText } from '../game/names';
import type { Scope } from '../game/scope';
import type { CardNode, Name } from '../syntax/tree';
import { mostGoods, mostMoney } from './amounts';
import { boardOf } from './board';
import { contractsOf } from './contracts';
import { Network } from './network';
import { checkPlayable } from './playable';

export function haulageGame(
  head: Pick<HaulageRuleset, 'format' | 'title' | 'engine' | 'settings'>,
  scope: Scope,
): HaulageRuleset {
  const { draft, report } = scope;
  const board = boardOf(scope);
  const network = new Network(board);
  const errors = report.errors;
  const trailers = deckOf<Trailer>('trailers', scope, ({ node }) => trailerOf(node, scope));
  const isSure = report.errors === errors && !draft.damaged.has('trailers') && !draft.damaged.has('settings');
  const capacity = trailers.reduce((sum, { carries, count }) => sum + carries * count, head.settings.truck_capacity);
  const contracts = contractsOf(scope, network, isSure ? capacity : undefined);
  const events = deckOf<EventCard>('events', scope, ({ node }) => eventOf(node, scope));
  const game = { ...head, board, contracts, trailers, events, rules: rulesOf(scope) };
  checkPlayable(game, network, scope);
  return game;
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
  const [when, says] = ['timing', 'says'].map((label) => node.parts.get(label)?.[0] as Name | undefined);
  const timing = when && Object.hasOwn(eventTimings, when.key) ? (when.key as EventCard['timing']) : undefined;
  if (!when) lacks(node, '`now`, `keep` or `on delivery`', scope);
  else if (!timing) report.error(when, 'An event takes effect `now`, `on delivery`, or when played (`keep`).');
  if (!node.effects) lacks(node, 'its effects between { and }', scope);
  const effects = effectsOf(node.effects ?? [], timing ? eventTimings[timing] : ['drive', 'card'], node, scope);
  const title = checkedText(node.name!, report);
  const flavour = says?.text && checkedText(says, report, limits.flavour);
  return timing && { id: title, title, timing, effects, ...(flavour && { says: flavour }) };
}
