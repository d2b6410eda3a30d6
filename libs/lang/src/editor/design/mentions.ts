/* What else in a game depends on a statement. */
import type { Scope } from '../../resolve/scope';
import { isCard, type Name, type Part, type Statement } from '../../syntax/tree';
import { nameKey } from '../../text/names';

const isPlace = ({ kind }: Pick<Statement, 'kind'>) => kind === 'city' || kind === 'junction';

const partsOf = ({ draft }: Scope) => [...draft.parts.values()].flat().map(({ node }) => node);

/** Cards and tiles may share a title. */
export function isTaken(kind: Statement['kind'], name: string, scope: Scope): boolean {
  const key = nameKey(name.trim());
  if (kind === 'rule' || kind === 'action') return scope.draft.named[kind].has(key);
  return !/^(tile|monument|card)$/.test(kind) && !!scope.namesDeclaredBy(kind)?.all.has(key);
}

/** Every use of a statement's name, unless another card goes on bearing it. */
export function mentionsOf(node: Statement, scope: Scope): Name[] {
  if (!('name' in node) || !node.name) return [];
  const { key } = node.name;
  const namesakes = isCard(node)
    ? partsOf(scope).filter((it) => it.kind === node.kind && 'name' in it && it.name?.key === key)
    : [];
  // A tile on the table that has no roads of its own is a use of the deck's.
  const presets = namesakes.filter((it) => it !== node && it.kind === 'tile' && !it.roads);
  if (namesakes.length - presets.length > 1) return [];
  const uses = [...(scope.namesDeclaredBy(node.kind)?.uses ?? [])].flatMap(([use, { name }]) =>
    name.key === key ? use : [],
  );
  const listed = [...scope.members].flatMap(([member, found]) => {
    const own = found.includes(node as Part) ? [member.kind === 'name' ? member : 'name' in member && member.name] : [];
    return found[0] && isPlace(node) && 'from' in member ? [member.from, member.to] : own;
  });
  const all = [...uses, ...listed, ...presets.map((it) => 'name' in it && it.name)];
  return all.filter((use): use is Name => !!use && use.key === key && use !== node.name);
}

/** The roads and contracts of a place. */
export function dependentsOf(node: Statement, scope: Scope): Statement[] {
  if (!isPlace(node) || !('name' in node)) return [];
  return partsOf(scope).filter((it) => 'from' in it && [it.from, it.to].some((end) => end?.key === node.name!.key));
}
