import { allEffects, type HaulageRuleset } from '@roadbook/ruleset';
import type { Scope } from '../game/scope';
import { countsOf } from '../game/settings';
import { writeName } from '../text/names';
import { counted, figure } from '../text/prose';
import type { Network } from './network';

/** The faults of a game as a whole, which no single line has. */
export function checkPlayable(game: HaulageRuleset, network: Network, scope: Scope): void {
  const { draft, report } = scope;
  if (!draft.damaged.has('board') && game.board.places.length === 0) {
    report.error(
      draft.spanOf('board'),
      'This game has no board. Add one, like this: board { city Bern; city Graz; road Bern - Graz: 3 }',
    );
  }
  if (!draft.damaged.has('contracts')) checkEnoughContracts(game, scope);
  if (draft.damaged.has('board')) return;
  const regions = network.regions();
  checkRoads(game, network, regions, scope);
  if (report.errors === 0) checkEnd(game, network, regions, scope);
}

function checkEnoughContracts({ settings }: HaulageRuleset, { draft, report }: Scope): void {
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

function checkRoads({ board }: HaulageRuleset, { exits, entries }: Network, regions: number[], scope: Scope): void {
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
function checkEnd(game: HaulageRuleset, { exits }: Network, regions: number[], { draft, report }: Scope): void {
  const { settings, board, contracts, trailers } = game;
  const deeds = new Set(
    [...game.rules, ...game.events]
      .flatMap(({ effects }) => allEffects(effects))
      .map((effect) => 'do' in effect && effect.do),
  );
  if (deeds.has('win')) return;
  const pile = Math.max(...settings.public_contracts);
  const cities = [...board.places.keys()].filter((place) => board.places[place].kind === 'city');
  const canReturn = cities.some((city) => exits[city].some((next) => regions[next] === regions[city]));
  const canEarn = deeds.has('gain') || deeds.has('collectFromEach') || deeds.has('payToEach');
  const canBuy = canEarn || trailers.some(({ costs }) => costs <= settings.starting_money);
  let reason: string | undefined;
  if (
    !canReturn &&
    !deeds.has('goTo') &&
    !deeds.has('holdAuction') &&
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
