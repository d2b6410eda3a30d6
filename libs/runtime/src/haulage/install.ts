import { Contract, Extent, HaulageRules, Link, Space, SpaceKind, Trailer } from '@roadbook/core/haulage';
import { placeNameOf, rulesOn, type HaulageRuleset } from '@roadbook/ruleset';
import type { Program } from '@roadbook/ruleset/ir';
import type { Struct } from '../core';
import type { RulesWriter } from '../rules-writer';
import type { Catalogue } from './catalogue';

/** Sorted by the space they leave. */
function linksOf({ board: { roads } }: HaulageRuleset, { board, subjects, passed }: Catalogue): Struct<typeof Link>[] {
  const bitOf = (name: string | undefined) =>
    name !== undefined && passed.find(name) !== undefined ? 1 << passed.index(name) : 0;
  const links: Struct<typeof Link>[] = [];
  board.chains.forEach((chain, index) => {
    const { oneWay } = roads[index];
    const name = placeNameOf(roads[index]);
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
    subject: road === undefined ? space : subjects.indexOrNone(placeNameOf(roads[road]) ?? null),
    firstExit: exits,
    lastExit: (exits += board.exits[space].length),
  }));
}

function extentsOf({ board: { places, roads } }: HaulageRuleset, { board }: Catalogue): Struct<typeof Extent>[] {
  const ofRoads = board.chains.flatMap((chain, road) =>
    placeNameOf(roads[road]) ? { first: chain[chain.length > 2 ? 1 : 0], count: chain.length - 2 } : [],
  );
  return [...places.map((_, first) => ({ first, count: 1 })), ...ofRoads];
}

/** Only an event card is sure to be used once. */
function mostJams({ steps, cards }: Program, spaces: number): number {
  const jams = steps.filter(({ effect }) => effect === 'placeJam');
  const looped = steps.some(({ op }) => op === 'for');
  return Math.min(
    spaces,
    jams.reduce((sum, { card }) => sum + (cards[card]?.deck === 0 && !looped ? cards[card].count : spaces), 0),
  );
}

export function install(ruleset: HaulageRuleset, catalogue: Catalogue, writer: RulesWriter): void {
  const { spaces, subjects, passed } = catalogue;
  const { program, inventory } = writer;
  const links = linksOf(ruleset, catalogue);
  const passRules = rulesOn(ruleset, 'pass');
  const kinds = passRules.flatMap(({ atAny }) => atAny ?? []);
  const ofKinds = inventory.subjects.map(({ is = [] }) => kinds.filter((kind) => is.includes(kind)).length);
  const pieceStarts = ruleset.pieces?.map(({ starts }) => spaces.index(starts)) ?? [];
  writer.scripts(subjects.index, pieceStarts, ruleset.settings.open_hands ? 'events' : undefined);
  Object.assign(writer.core.struct(HaulageRules, writer.address), {
    spaces: writer.row(Space, spacesOf(ruleset, catalogue)),
    spaceCount: spaces.ids.length,
    firstRoadSpace: ruleset.board.places.length,
    links: writer.row(Link, links),
    linkCount: links.length,
    extents: writer.row(Extent, extentsOf(ruleset, catalogue)),
    subjectCount: subjects.ids.length,
    subjectsPassed: writer.ints(passed.ids.map(subjects.index)),
    rulesPassed: writer.ints(
      passed.ids.map(
        (name) => ofKinds[subjects.index(name)] + passRules.filter(({ at }) => [at].flat().includes(name)).length,
      ),
    ),
    passesKinds: kinds.length > 0,
    rulesOfKinds: writer.ints(
      ofKinds.map((count, subject) => (passed.find(subjects.name(subject)) === undefined ? count : 0)),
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
    kindCount: ruleset.kinds?.length ?? 0,
    mostJams: mostJams(program, spaces.ids.length),
  });
}
