import { limits, type Board, type Location, type Place, type Road } from '@roadbook/ruleset';
import { numberOf } from '../resolve/constants';
import { checkedText } from '../resolve/names';
import type { Scope } from '../resolve/scope';
import { whereIs, type Report } from '../report';
import type { Name, PlaceNode, Position, RoadNode } from '../syntax/tree';
import { figure } from '../text/prose';
import { textOf, type Span } from '../text/source';

/** How far from 0 a point on a blank sheet may lie. */
const sheetSide = 1_000_000;

export function boardOf(scope: Scope): Board {
  const { draft, report, origins } = scope;
  let spaces = 0;
  const addSpaces = (count: number, span: Span) => {
    if ((spaces += count) <= limits.spaces) return;
    report.stop(span, `The board has too many spaces: the limit is ${figure(limits.spaces)}.`);
  };

  const places: Place[] = [];
  let located: Position | undefined;
  for (const { node } of draft.entries<PlaceNode>('board', 'city', 'junction')) {
    addSpaces(1, node);
    if (!declare(node.name, node.kind, scope)) continue;
    const at = node.at && locationOf(node.at, report);
    if (at && isOnMap((located ??= node.at!)) !== isOnMap(node.at!)) {
      const [own, other] = isOnMap(located) ? ['a blank sheet', 'the map'] : ['the map', 'a blank sheet'];
      report.error(
        node.at!,
        `This position is on ${own}, but the one ${whereIs(located, node)} is on ${other}. Use one kind for all.`,
      );
    }
    places.push({ name: node.name.text, kind: node.space, ...(at && { at }), ...scope.kindsOf(node) });
    origins.set(`place ${node.name.text}`, node);
    scope.made.set(node, places.at(-1)!);
  }

  const nodes = draft.entries<RoadNode>('board', 'road').map(({ node }) => node);
  if (nodes.length > limits.roads) {
    report.stop(nodes[limits.roads], `The board has too many roads: the limit is ${figure(limits.roads)}.`);
  }
  for (const { name } of nodes) if (name) declare(name, 'road', scope);
  const roads: Road[] = [];
  const unnamed = new Map<string, RoadNode>();
  for (const node of nodes) {
    const [from, to] = [node.from!, node.to!].map((name) => endOf(name, node, scope));
    const written = node.spaces ?? '';
    const count =
      typeof written === 'string'
        ? written.length
        : (numberOf(scope, written, "A road's length", 0, Infinity, node) ?? 0);
    addSpaces(count, node);
    if (from === undefined || to === undefined) {
      draft.damaged.add('board');
      continue;
    }
    if (from === to && count < 2) {
      report.error(node, 'This road ends where it begins. Join two places, or give the loop 2 spaces or more.');
    }
    const ways = node.name ? [] : node.oneWay ? [`${from}~${to}`] : [`${from}~${to}`, `${to}~${from}`];
    const twin = ways.map((way) => unnamed.get(way)).find(Boolean);
    if (twin) {
      const fixes = `Give this one a name, as in road "New road" ${textOf(node).slice(5)}, or remove the other.`;
      report.error(
        node,
        `There is already a ${textOf(twin)}, ${whereIs(twin, node)}, and a second road needs a name. ${fixes}`,
      );
    }
    for (const way of ways) unnamed.set(way, node);
    origins.set(`road ${roads.length}`, node);
    const marks = typeof written === 'string' ? written : '.'.repeat(count);
    roads.push({
      ...(node.name && { name: node.name.text }),
      from,
      to,
      oneWay: !!node.oneWay,
      spaces: marks,
      ...scope.kindsOf(node),
    });
    scope.made.set(node, roads.at(-1)!);
  }
  return { places, roads };
}

function declare(name: Name, kind: string, { places, report }: Scope): boolean {
  if (checkedText(name, report).includes('~')) {
    report.error(
      name,
      'A name cannot hold ~, which is kept for the spaces of roads, as in Bern~Graz~2. Use - instead.',
    );
  }
  return places.declare({ name, kind });
}

/** Where a road ends, or a piece starts. */
export function endOf(name: Name, user: Span, { places, report }: Scope): string | undefined {
  const place = places.find(name, 'city or junction', user);
  if (place?.kind !== 'road') return place?.name.text;
  if (place.name.key === name.key)
    report.error(name, `${textOf(name)} is a road, and a city or a junction is needed here.`);
  return undefined;
}

const isOnMap = ({ coordinates }: Position) => coordinates.some(({ letter }) => letter);

function locationOf(position: Position, report: Report): Location | undefined {
  const { coordinates } = position;
  const odd = coordinates.find(({ number }) => /\..*\./.test(number.digits));
  if (odd) return report.error(odd.number, 'A number has one decimal point at most.');
  if (!isOnMap(position)) {
    const far = coordinates.find(({ number }) => Math.abs(number.value) > sheetSide);
    if (far)
      return report.error(far.number, `This is out of range: a sheet reaches ${figure(sheetSide)} from 0 at most.`);
    return { x: coordinates[0].number.value || 0, y: coordinates[1].number.value || 0 };
  }
  const [latitude, longitude] = (
    [
      ['n', 's', 90],
      ['e', 'w', 180],
    ] as const
  ).map(([plus, minus, most]) => {
    const found = coordinates.find(({ letter }) => letter?.key === plus || letter?.key === minus);
    if (!found)
      return report.error(
        position,
        'A position on the map needs N or S, and E or W. Write it like this: at 46.95 N 7.45 E',
      );
    const { number, letter } = found;
    if (number.value >= 0 && number.value <= most) return letter!.key === plus ? number.value : 0 - number.value;
    return report.error(
      number,
      `Degrees ${letter!.text.toUpperCase()} go from 0 to ${most}, so ${number.value} is out of range.`,
    );
  });
  return latitude === undefined || longitude === undefined ? undefined : { latitude, longitude };
}
