/* The faults of a haulage game as a whole, which no single line has. */
import { limits, powersOf, rulesOn, type HaulageRuleset } from '@roadbook/ruleset';
import { callsIn, hasOwnEnding, nodesIn, whenSound, type Check } from '../check/check';
import type { Scope } from '../resolve/scope';
import { countsOf } from '../resolve/settings';
import type { CardNode } from '../syntax/tree';
import { writeName } from '../text/names';
import { counted, figure } from '../text/prose';
import { Network } from './network';

export const haulageChecks: Check<HaulageRuleset>[] = [
  noBoard,
  tooFewContracts,
  contractTooLarge,
  tooManyPassed,
  placeCutOff,
  freightOutsideCities,
  auctionRuleWithoutContracts,
  holdingHiddenEvents,
  whenSound(neverEnds),
  whenSound(eventsNeverDrawn),
  whenSound(contractsNeverDealt),
];

function noBoard({ board }: HaulageRuleset, { draft, report }: Scope): void {
  if (draft.damaged.has('board') || board.places.length > 0) return;
  report.error(
    draft.spanOf('board'),
    'This game has no board. Add one, like this: board { city Bern; city Graz; road Bern - Graz: 3 }',
  );
}

function contractTooLarge(game: HaulageRuleset, scope: Scope): void {
  const { draft, report } = scope;
  const grows = powersOf(game).some(({ modifiers }) => modifiers?.some(({ to }) => to === 'truck_capacity'));
  if (grows || draft.damaged.has('trailers') || draft.damaged.has('settings')) return;
  const capacity = game.trailers.reduce(
    (sum, { carries, count }) => sum + carries * count,
    game.settings.truck_capacity,
  );
  for (const contract of game.contracts.filter(({ goods }) => goods > capacity)) {
    const fault = `No truck could ever carry ${figure(contract.goods)} goods: with every trailer, one carries ${figure(capacity)}.`;
    report.error(
      (scope.spanOf(contract) as CardNode).parts.get('goods')![0],
      `${fault} Lower the goods, or raise truck_capacity.`,
    );
  }
}

function tooManyPassed(game: HaulageRuleset, scope: Scope): void {
  const passed = new Set<string>();
  for (const rule of rulesOn(game, 'pass')) {
    for (const place of [rule.at ?? []].flat()) passed.add(place);
    if (passed.size <= limits.passed) continue;
    const fault = `Too many places and roads are named by \`pass\` rules: the limit is ${limits.passed}.`;
    return scope.report.error(
      scope.spanOf(rule, 'at')!,
      `${fault} Give them a kind, and write \`at any\` and the kind.`,
    );
  }
}

function freightOutsideCities(game: HaulageRuleset, scope: Scope): void {
  const { places, roads } = game.board;
  const cities = places.filter(({ kind }) => kind === 'city');
  const [names, kinds] = [new Set(cities.map(({ name }) => name)), new Set(cities.flatMap(({ is = [] }) => is))];
  const elsewhere = new Set([...places, ...roads].flatMap(({ is = [] }) => is).filter((kind) => !kinds.has(kind)));
  for (const rule of powersOf(game).flatMap(({ rules = [], prohibitions = [] }) => [...rules, ...prohibitions])) {
    if (!/^(load|delivery)$/.test('on' in rule ? rule.on : rule.forbids)) continue;
    const never = rule.at ? ![rule.at].flat().some((name) => names.has(name)) : elsewhere.has(rule.atAny!);
    if (never)
      scope.report.warn(
        scope.spanOf(rule, 'at')!,
        'This rule never runs: goods are loaded and delivered only in cities, and this names none.',
      );
  }
}

const forbidsAuctions = ({ prohibitions = [] }: HaulageRuleset) =>
  prohibitions.some(({ forbids, at, atAny, where }) => forbids === 'auction' && (at ?? atAny ?? where) === undefined);

const drawsFrom = (game: HaulageRuleset, deck: string) =>
  callsIn(game).some((call) => call.deck === deck || (deck === 'contracts' && call.do === 'drawContract'));

function eventsNeverDrawn(game: HaulageRuleset, { draft, report }: Scope): void {
  const { places, roads } = game.board;
  const hasSpace = places.some(({ kind }) => kind === 'event') || roads.some(({ spaces }) => spaces.includes('!'));
  if (hasSpace || game.events.length === 0 || drawsFrom(game, 'events')) return;
  const fix = 'Put a `!` on a road, as in `road A - B: . ! .`, or write `remove deck events`.';
  const deck = draft.spanOf('events');
  report.warn(
    deck.source === draft.header.source ? deck : draft.header,
    `No event card is ever drawn: the board has no event space. ${fix}`,
  );
}

function contractsNeverDealt(game: HaulageRuleset, { draft, report }: Scope): void {
  const { private_contracts, public_contracts } = game.settings;
  if (private_contracts > 0 || public_contracts.some(Boolean) || drawsFrom(game, 'contracts')) return;
  report.warn(
    draft.named.setting.get('private_contracts')!,
    'No contract ever comes into play. Raise private_contracts or public_contracts, or let a rule say `draw contract`.',
  );
}

function auctionRuleWithoutContracts(game: HaulageRuleset, scope: Scope): void {
  const hasPile = game.settings.public_contracts.some(Boolean);
  if (hasPile && !forbidsAuctions(game)) return;
  const why = hasPile ? 'a rule forbids every auction' : 'with no public_contracts there is no auction';
  for (const rule of rulesOn(game, 'auction')) {
    scope.report.warn(scope.spanOf(rule)!, `This rule never runs: ${why}.`);
  }
}

function holdingHiddenEvents(game: HaulageRuleset, scope: Scope): void {
  const kinds = game.settings.open_hands ? [] : (game.kinds?.filter(({ of }) => of === 'event') ?? []);
  for (const kind of kinds) {
    const use = nodesIn(game).find((node) => node.value === 'holding' && node.kind === kind.name);
    const fault = `Event cards are held in secret, and counting ${writeName(kind.name)} would give them away.`;
    if (use)
      scope.report.error(
        scope.spanOf(use)!,
        `${fault} Add settings { open_hands: yes }, or use a card that \`stays\`.`,
      );
  }
}

function tooFewContracts({ settings }: HaulageRuleset, { draft, report }: Scope): void {
  if (draft.damaged.has('contracts')) return;
  const cards = draft.entries('contracts').reduce((sum, { copies }) => sum + copies, 0);
  if (cards === 0) {
    report.error(draft.spanOf('contracts'), 'This game has no contracts. Add them in a block: deck contracts { … }');
    return;
  }
  if (draft.damaged.has('settings')) return;
  const needs = countsOf(settings.players).map((players, i) => {
    const pile = settings.public_contracts[i];
    return { players, pile, need: players * settings.private_contracts + pile };
  });
  const { players, pile, need } = needs.reduce((most, next) => (next.need > most.need ? next : most));
  if (need <= cards) return;
  const sum = `${settings.private_contracts} each and ${figure(pile)} in the public pile make ${figure(need)}`;
  const fix = `Add ${figure(need - cards)}, or lower players, private_contracts or public_contracts.`;
  const span = draft.spanOf('contracts', 'players', 'private_contracts', 'public_contracts');
  report.error(
    span,
    `There are too few contracts for ${counted(players, 'player')}: ${sum}, and the deck has ${figure(cards)}. ${fix}`,
  );
}

function placeCutOff({ board }: HaulageRuleset, scope: Scope): void {
  if (scope.draft.damaged.has('board')) return;
  const network = new Network(board);
  const [{ exits, entries }, regions] = [network, network.regions()];
  const sizes = new Map<number, number>();
  for (const region of regions) sizes.set(region, (sizes.get(region) ?? 0) + 1);
  const sized = (place: number) => sizes.get(regions[place])!;
  const main =
    regions[[...regions.keys()].reduce((largest, place) => (sized(place) > sized(largest) ? place : largest), 0)];
  const leadsOut = (ways: number[][]) =>
    new Set(regions.filter((region, place) => ways[place].some((other) => regions[other] !== region)));
  const [entered, left] = [leadsOut(entries), leadsOut(exits)];
  const told = new Set<number>();
  board.places.forEach(({ name, kind }, place) => {
    const region = regions[place];
    if ((region === main && sized(place) > 1) || told.has(region)) return;
    const group = sized(place) > 1 ? ` and the ${counted(sized(place) - 1, 'place')} joined to it` : '';
    const span = scope.origins.get(`place ${name}`)!;
    if (!entered.has(region) && kind === 'city') {
      scope.report.warn(
        span,
        `Nothing reaches ${writeName(name)}${group}: no road leads there from the rest of the board. Add one.`,
      );
      told.add(region);
    } else if (entered.has(region) && !left.has(region)) {
      scope.report.warn(
        span,
        `There is a one-way dead end at ${writeName(name)}${group}: a truck can drive in, but never out. Add a road that leads away.`,
      );
      told.add(region);
    }
  });
}

/** A game ends when the public contracts are gone and somebody has delivered all of theirs. */
function neverEnds(game: HaulageRuleset, { draft, report }: Scope): void {
  const { settings, board, contracts, trailers } = game;
  if (hasOwnEnding(game)) return;
  const effects = new Set(callsIn(game).map((call) => call.do));
  const network = new Network(board);
  const [{ exits }, regions] = [network, network.regions()];
  const pile = Math.max(...settings.public_contracts);
  const cities = [...board.places.keys()].filter((place) => board.places[place].kind === 'city');
  const canReturn = cities.some((city) => exits[city].some((next) => regions[next] === regions[city]));
  const canEarn =
    [...effects].some((key) => /^(gain|set|collect|payTo)/.test(key)) ||
    powersOf(game).some(({ modifiers }) => modifiers);
  const canBuy = canEarn || trailers.some(({ costs }) => costs <= settings.starting_money);
  let reason: string | undefined;
  const rulesClearDisplay = ['holdAuction', 'takeIt', 'giveIt', 'discardIt'].some((key) => effects.has(key));
  if (forbidsAuctions(game) && pile > 0 && !rulesClearDisplay) {
    reason = 'auctions are forbidden, and no rule takes the public contracts';
  } else if (
    !canReturn &&
    !rulesClearDisplay &&
    !['goTo', 'goThere'].some((key) => effects.has(key)) &&
    pile > (cities.length - 1) * settings.players.min
  ) {
    reason = 'no truck can come back to a city, so the public contracts are never all taken';
  } else if (
    !canBuy &&
    settings.private_contracts > 0 &&
    contracts.every(({ goods }) => goods > settings.truck_capacity)
  ) {
    reason = 'every contract needs a trailer, and nobody can afford one';
  }
  if (reason) report.warn(draft.header, `This game can never end before its round_limit: ${reason}.`);
}
