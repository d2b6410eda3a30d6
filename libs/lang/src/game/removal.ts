import type { Report } from '../report';
import { cardLabels, type Atom, type CardNode, type Piece, type Statement } from '../syntax/tree';
import { clipped, figure } from '../text/prose';
import { textOf, type Span } from '../text/source';
import { wholeNumber } from './numbers';

export interface Entry<Node extends Piece = Piece> {
  node: Node;
  copies: number;
}

export const isCard = (node: Statement): node is CardNode => node.kind in cardLabels;

/** The entries that are left. Each that goes wholly is noted in `removed`. */
export function removeFrom(
  entries: Entry[],
  removals: Piece[],
  removed: Map<Statement, Span>,
  report: Report,
): Entry[] {
  const index = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const words of beginningsOf(entry.node)) {
      if (!index.has(words)) index.set(words, []);
      index.get(words)!.push(entry);
    }
  }
  for (const removal of removals.filter(({ broken }) => !broken)) {
    const [words] = beginningsOf(removal);
    const matching = (index.get(words) ?? []).filter(({ node }) => agrees(node, removal));
    // `road Bern - Graz` does not begin a road that has a name, but can mean nothing else if that is the only one.
    const exact =
      removal.kind === 'road' && !removal.name ? matching.filter(({ node }) => !isNamedRoad(node)) : matching;
    const found = exact.length === 0 && matching.length === 1 ? matching : exact;
    const there = found.reduce((sum, { copies }) => sum + copies, 0);
    const written = clipped(textOf({ ...removal, end: removal.last }));
    let count = removal.count ? (wholeNumber(removal.count, 'A count', 1, Infinity, report) ?? 0) : there;
    if (there === 0) {
      const meant = matching[0] ?? index.get(index.has(words) ? '' : (report.nearest(words, index.keys()) ?? ''))?.[0];
      const fix = meant?.copies ? textOf(meant.node) : undefined;
      report.error(removal, `There is no ${written} to remove.${fix ? ` Did you mean ${fix}?` : ''}`, fix);
    } else if (count > there) {
      report.error(removal.count!, `Only ${figure(there)}x ${written} can be removed: there are no more.`);
    }
    for (const entry of found) {
      const taken = Math.min(count, entry.copies);
      count -= taken;
      entry.copies -= taken;
      if (entry.copies === 0) removed.set(entry.node, removal);
    }
  }
  return entries.filter(({ copies }) => copies > 0);
}

const isNamedRoad = (node: Piece) => node.kind === 'road' && !!node.name;
const keyOf = (atom: Atom) => (atom.kind === 'name' ? atom.key : `${atom.value}${atom.percent ? '%' : ''}`);
const keysOf = (atoms: Atom[] = []) => atoms.map(keyOf).join(' ');

/** The words by which a statement can be called, the fullest first. */
function beginningsOf(node: Piece): string[] {
  const { kind } = node;
  if ('pair' in node) return node.pair[0] ? [`${kind} ${keysOf(node.pair)}`, kind] : [kind];
  const names = node.name ? [`${kind} "${node.name.key}"`] : [];
  if (node.kind === 'road') {
    const [from, to] = [node.from?.key, node.to?.key];
    if (from === undefined) return names;
    return [
      ...names,
      ...new Set(node.oneWay ? [`road ${from} -> ${to}`] : [`road ${from} - ${to}`, `road ${to} - ${from}`]),
    ];
  }
  if (!isCard(node)) return names;
  const { from, to } = node;
  return [
    ...names,
    ...(to ? [`${kind} ${from!.key} -> ${to.key}`] : []),
    ...(from ? [`${kind} ${from.key}`] : []),
    kind,
  ];
}

/** Whether all that a removal goes on to say, such as `carries 4`, is true of a statement. */
function agrees(node: Piece, removal: Piece): boolean {
  if (removal.kind === 'road') {
    return !removal.from || beginningsOf(node).includes(beginningsOf({ ...removal, name: undefined })[0]);
  }
  if (!isCard(node) || !isCard(removal)) return true;
  const roads = ({ roads }: CardNode) =>
    roads
      ?.map((road) => `${road.surface.key} ${road.sides.map(keyOf).sort()}`)
      .sort()
      .join();
  if (removal.roads && roads(removal) !== roads(node)) return false;
  for (const [label, atoms] of removal.parts) if (keysOf(atoms) !== keysOf(node.parts.get(label))) return false;
  return true;
}
