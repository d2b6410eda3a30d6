import { limits, type Card } from '@roadbook/ruleset';
import { examples, type CardNode } from '../syntax/tree';
import { nameKey } from '../text/names';
import type { Entry } from './removal';
import type { Scope } from './scope';

/** A card that still lacks its place in a deck. `id` is what it would like to be called. */
export type Face<Kind extends Card> = Omit<Kind, 'count'> & { count?: number };

/** A deck from its lines: equal cards become one entry, and every entry gets an id of its own. */
export function deckOf<Kind extends Card>(
  part: string,
  scope: Scope,
  faceOf: (entry: Entry<CardNode>) => Face<Kind> | undefined,
): Kind[] {
  const cards = new Map<string, Kind>();
  const ids = new Map<string, number>();
  for (const entry of scope.draft.entries<CardNode>(part)) {
    const { count = entry.copies, ...face } = faceOf(entry) ?? { id: undefined, count: 0 };
    if (face.id === undefined) continue;
    const key = JSON.stringify(face);
    const equal = cards.get(key);
    if (equal) {
      equal.count += count;
      continue;
    }
    let id = face.id;
    let copy = ids.get(nameKey(id)) ?? 1;
    while (ids.has(nameKey(id))) id = `${face.id} (${++copy})`;
    ids.set(nameKey(id), 1).set(nameKey(face.id), copy);
    cards.set(key, Object.assign({ id, count }, face, { id }) as unknown as Kind);
    scope.origins.set(`${part} ${id}`, entry.node);
  }
  return [...cards.values()];
}

/** The number after a label that a card must have. */
export function partOf(node: CardNode, label: string, scope: Scope, min = 0, max: number = limits.number) {
  const atom = node.parts.get(label)?.[0];
  return atom ? scope.number(atom, label, min, max, node) : lacks(node, `\`${label}\``, scope);
}

export function lacks(node: CardNode, what: string, { report }: Scope): undefined {
  if (!node.broken) report.error(node, `This ${node.kind} needs ${what}. Write it like this: ${examples[node.kind]}`);
}
