import type { Report } from '../report';
import { isCard, type Atom, type CardNode, type Part, type Statement } from '../syntax/tree';
import { clipped, figure } from '../text/prose';
import { textOf, type Span } from '../text/source';
import type { Entry } from './draft';

/** Finds the lines of a board or a deck by the words that begin them. */
export class PartIndex {
  private readonly index = new Map<string, Entry[]>();

  constructor(entries: Entry[]) {
    for (const entry of entries) {
      for (const words of beginningsOf(entry.node)) {
        if (!this.index.get(words)?.push(entry)) this.index.set(words, [entry]);
      }
    }
  }

  find(pattern: Part): Entry[] {
    const matching = this.matching(pattern);
    // `road Bern - Graz` does not begin a road that has a name, but can mean nothing else if that is the only one.
    const exact =
      pattern.kind === 'road' && !pattern.name ? matching.filter(({ node }) => !isNamedRoad(node)) : matching;
    return exact.length === 0 && matching.length === 1 ? matching : exact;
  }

  /** Reports that nothing begins so, and what might have been meant. */
  refuse(pattern: Part, purpose: string, report: Report): void {
    const [words] = beginningsOf(pattern);
    const near = () => (this.index.has(words) ? '' : (report.nearest(words, this.index.keys()) ?? ''));
    const meant = this.matching(pattern)[0] ?? this.index.get(near())?.[0];
    const fix = meant?.copies ? textOf(meant.node) : undefined;
    report.error(pattern, `There is no ${written(pattern)}${purpose}.${fix ? ` Did you mean ${fix}?` : ''}`, fix);
  }

  private matching(pattern: Part): Entry[] {
    return (this.index.get(beginningsOf(pattern)[0]) ?? []).filter(({ node }) => agrees(node, pattern));
  }
}

/** Takes copies out of `entries`: all that match, or the removal's `copies`. One that goes wholly is noted in `removed`. */
export function removeFrom(
  entries: Entry[],
  removals: { node: Part; copies?: number }[],
  removed: Map<Statement, Span>,
  report: Report,
): void {
  const index = new PartIndex(entries);
  for (const { node: removal, copies } of removals.filter(({ node }) => !node.broken)) {
    const found = index.find(removal);
    const there = found.reduce((sum, { copies }) => sum + copies, 0);
    let count = copies ?? there;
    if (there === 0) index.refuse(removal, ' to remove', report);
    else if (count > there) {
      report.error(removal.count!, `Only ${figure(there)}x ${written(removal)} can be removed: there are no more.`);
    }
    for (const entry of found) {
      const taken = Math.min(count, entry.copies);
      count -= taken;
      entry.copies -= taken;
      if (entry.copies === 0) removed.set(entry.node, removal);
    }
  }
}

const written = (pattern: Part) => clipped(textOf({ ...pattern, end: pattern.last }));
const isNamedRoad = (node: Part) => node.kind === 'road' && !!node.name;
const keyOf = (atom: Atom): string => {
  if (atom.kind === 'phrase')
    return atom.words.map((word) => (word.kind === 'number' ? word.value : word.key)).join(' ');
  return `${atom.kind === 'name' ? atom.key : atom.value}${atom.percent ? '%' : ''}`;
};
const keysOf = (atoms: Atom[] = []) => atoms.map(keyOf).join(' ');

/** The words by which a statement can be called, the fullest first. */
function beginningsOf(node: Part): string[] {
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
function agrees(node: Part, removal: Part): boolean {
  if (removal.kind === 'road') {
    return !removal.from || beginningsOf(node).includes(beginningsOf({ ...removal, name: undefined })[0]);
  }
  if (!isCard(node) || !isCard(removal)) return true;
  if (removal.is?.some(({ key }) => !node.is?.some((kind) => kind.key === key))) return false;
  const roads = ({ roads }: CardNode) =>
    roads
      ?.map((road) => `${road.surface.key} ${road.sides.map(keyOf).sort()}`)
      .sort()
      .join();
  if (removal.roads && roads(removal) !== roads(node)) return false;
  for (const [label, atoms] of removal.parts) if (keysOf(atoms) !== keysOf(node.parts.get(label))) return false;
  return true;
}
