import {
  Contract,
  EventCard,
  HaulageRules,
  Link,
  Moving,
  Space,
  SpaceKind,
  StartOn,
  StopShort,
  Timing,
  TradeTrailers,
  Trailer,
} from '@roadbook/core/haulage';
import { allEffects, type Effect, type HaulageRuleset } from '@roadbook/ruleset';
import type { Struct } from '../core';
import type { RulesWriter } from '../rules-writer';
import type { Catalogue } from './catalogue';

/** Sorted by the space they leave. */
function linksOf({ board: { roads } }: HaulageRuleset, { board, subjects, passed }: Catalogue): Struct<typeof Link>[] {
  const bitOf = (name: string | undefined) =>
    name !== undefined && passed.find(name) !== undefined ? 1 << passed.index(name) : 0;
  const links: Struct<typeof Link>[] = [];
  board.chains.forEach((chain, index) => {
    const { name, oneWay } = roads[index];
    const add = (from: number, to: number, stretch: number) => {
      // Stepping off a road does not enter it, unless that step is all there is of it.
      const road = board.list[to].road === index || chain.length === 2 ? name : undefined;
      links.push({
        from,
        to,
        stretch,
        road: subjects.indexOrNone(road ?? null),
        passes: bitOf(road) | bitOf(board.list[to].id),
      });
    };
    for (let i = 1; i < chain.length; i++) {
      const stretch = links.length;
      add(chain[i - 1], chain[i], stretch);
      if (!oneWay) add(chain[i], chain[i - 1], stretch);
    }
  });
  return links.sort((a, b) => a.from - b.from);
}

function spacesOf({ board: { roads } }: HaulageRuleset, { board, subjects }: Catalogue): Struct<typeof Space>[] {
  let exits = 0;
  return board.list.map(({ kind, road }, space) => ({
    kind: SpaceKind.indexOf(kind),
    subject: road === undefined ? space : subjects.indexOrNone(roads[road].name ?? null),
    firstExit: exits,
    lastExit: (exits += board.exits[space].length),
  }));
}

function mostJams({ rules, events }: HaulageRuleset, spaces: number): number {
  const jamsIn = (effects: Effect[]) =>
    allEffects(effects).filter((effect) => 'do' in effect && effect.do === 'placeJam').length;
  if (rules.some(({ effects }) => jamsIn(effects))) return spaces;
  return Math.min(
    spaces,
    events.reduce((jams, { count, effects }) => jams + count * jamsIn(effects), 0),
  );
}

export function install(ruleset: HaulageRuleset, catalogue: Catalogue, writer: RulesWriter): void {
  const { spaces, subjects, passed } = catalogue;
  const { players, public_contracts: piles } = ruleset.settings;
  const links = linksOf(ruleset, catalogue);
  writer.settings(HaulageRules, {
    startOn: StartOn,
    stopShort: StopShort,
    moving: Moving,
    tradeTrailers: TradeTrailers,
  });
  writer.houseRules(subjects.index);
  Object.assign(writer.core.struct(HaulageRules, writer.address), {
    publicContracts: writer.ints(
      Array.from({ length: players.max + 1 }, (_, count) => piles[count - players.min] ?? 0),
    ),
    spaces: writer.row(Space, spacesOf(ruleset, catalogue)),
    spaceCount: spaces.ids.length,
    links: writer.row(Link, links),
    linkCount: links.length,
    subjectsPassed: writer.ints(passed.ids.map(subjects.index)),
    rulesPassed: writer.ints(
      passed.ids.map((name) => ruleset.rules.filter(({ on, at }) => on === 'pass' && at === name).length),
    ),
    contracts: writer.row(
      Contract,
      ruleset.contracts.map((card) => ({
        ...card,
        from: spaces.index(card.from),
        to: spaces.index(card.to),
        prices: writer.ints(card.bids),
      })),
    ),
    contractKinds: ruleset.contracts.length,
    trailers: writer.row(Trailer, ruleset.trailers),
    trailerKinds: ruleset.trailers.length,
    events: writer.row(
      EventCard,
      ruleset.events.map(({ count, timing, effects }) => ({
        count,
        timing: Timing.indexOf(timing),
        firstStep: writer.script(effects, subjects.index),
      })),
    ),
    eventKinds: ruleset.events.length,
    mostJams: mostJams(ruleset, spaces.ids.length),
  });
}
