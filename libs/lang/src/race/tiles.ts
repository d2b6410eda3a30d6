import { limits, sides, surfaces, type Side, type Surface, type Tile, type TileRoad } from '@roadbook/ruleset';
import { numberOf } from '../resolve/constants';
import { DeckBuilder, lacks, partOf, type Face } from '../resolve/deck';
import { checkedText } from '../resolve/names';
import type { Entry } from '../draft/draft';
import type { Scope } from '../resolve/scope';
import { whereIs } from '../report';
import type { CardNode, Name, TileRoadNode } from '../syntax/tree';
import { nameKey } from '../text/names';
import { clipped, listed } from '../text/prose';

const fixedTitles: Partial<Record<CardNode['kind'], string>> = { start_finish: 'Start/Finish', station: 'Station' };

export function tilesOf(scope: Scope): DeckBuilder<Tile> {
  const firsts = new Map<string, { node: CardNode; look: string }>();
  return new DeckBuilder<Tile>('tiles', scope).addLines((entry) => {
    const { node } = entry;
    const [turned] = node.parts.get('turned') ?? [];
    if (turned)
      scope.report.error(
        turned,
        'Only a tile that lies on the board is `turned`. Players turn the others as they like.',
      );
    const tile = node.kind === 'monument' ? monumentOf(entry, scope) : tileOf(node, scope);
    if (!tile || !fixedTitles[node.kind]) return tile;
    const look = JSON.stringify([tile.roads, scope.kindsOf(node)]);
    const first = firsts.get(node.kind) ?? firsts.set(node.kind, { node, look }).get(node.kind)!;
    if (first.look === look) return tile;
    const fault = `A game has one kind of ${node.kind} tile, and there is another ${whereIs(first.node, node)}.`;
    return scope.report.error(node, `${fault} Keep one, or begin a variant's deck with: remove ${node.kind}`);
  });
}

/** Tiles may share a title. The first gives the spelling, and `at` means them all. */
function titleOf(node: CardNode, { places, report }: Scope): string {
  const text = node.name ? checkedText(node.name, report) : fixedTitles[node.kind]!;
  const name: Name = node.name ?? {
    source: node.source,
    start: node.start,
    end: node.end,
    kind: 'name',
    text,
    key: nameKey(text),
  };
  if (!places.all.has(name.key)) places.declare({ name, kind: 'tile' });
  if (!node.name) places.all.set(node.kind, places.all.get(name.key)!);
  return places.all.get(name.key)!.name.text;
}

export function tileOf(node: CardNode, scope: Scope): Face<Tile> | undefined {
  const { report } = scope;
  const title = titleOf(node, scope);
  const value = node.kind === 'tile' ? partOf(node, 'value', scope, 0, limits.tracker) : 0;
  if (!node.roads?.length) return lacks(node, 'a road between { and }', scope);
  const taken = new Map<Side, TileRoadNode>();
  const roads = node.roads.map((road) => roadOf(road, taken, scope));
  if (node.kind === 'start_finish' && (roads.length > 1 || node.roads[0].sides.length > 1)) {
    report.error(
      node.roads.at(-1)!,
      'A Start/Finish tile has one road with one end. Write it like this: start_finish { paved N }',
    );
  }
  for (const road of node.kind === 'start_finish' ? [] : node.roads) {
    if (road.sides.length < 2)
      report.error(road, `This road has only one end. Join two sides or more, as in ${road.surface.key} N-S.`);
  }
  if (value === undefined) return undefined;
  const kind = node.kind === 'tile' ? 'road' : (node.kind as Tile['kind']);
  return { id: title, ...(kind === 'station' && { count: 0 }), kind, title, value, roads };
}

function roadOf(road: TileRoadNode, taken: Map<Side, TileRoadNode>, { report }: Scope): TileRoad {
  const surface = road.surface.key as Surface;
  if (!surfaces.includes(surface)) {
    const meant = report.nearest(surface, surfaces);
    const advice = meant ? `Did you mean ${meant}?` : `A road is ${listed(surfaces, 'or')}.`;
    report.error(road.surface, `No surface is called ${clipped(road.surface.text)}. ${advice}`, meant);
  }
  for (const name of road.sides) {
    const side = name.key.toUpperCase() as Side;
    if (!sides.includes(side))
      report.error(name, `No side is called ${clipped(name.text)}. The sides are ${listed(sides)}, joined by dashes.`);
    else if (taken.get(side) === road) report.error(name, `This road names side ${side} twice.`);
    else if (taken.has(side))
      report.error(
        name,
        `Two roads end on side ${side}, and a side takes one. For roads that meet, write one, as in paved N-E-S.`,
      );
    else taken.set(side, road);
  }
  return { surface, sides: sides.filter((side) => taken.get(side) === road) };
}

function monumentOf({ node, copies }: Entry<CardNode>, scope: Scope): Face<Tile> | undefined {
  const title = titleOf(node, scope);
  const size = node.parts.get('size') ?? lacks(node, '`size`', scope) ?? [];
  const [rows, columns] = size.map((atom) => numberOf(scope, atom, "A monument's side", 1, limits.tableSide, node));
  const value = partOf(node, 'value', scope, 0, limits.tracker);
  const bonus = node.parts.has('bonus') ? partOf(node, 'bonus', scope, 0, limits.tracker) : 0;
  const pieces = node.parts.has('pieces') ? partOf(node, 'pieces', scope, 1, limits.cards) : rows! * columns!;
  if (!rows || !columns || value === undefined || bonus === undefined || !pieces) return undefined;
  return {
    id: title,
    count: copies * pieces,
    kind: 'monument',
    title,
    value,
    roads: [],
    monument: { rows, columns, bonus },
  };
}
