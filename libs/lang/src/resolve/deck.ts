import { limits, type Card } from '@roadbook/ruleset';
import type { Entry } from '../draft/draft';
import { examples, type CardNode, type Name } from '../syntax/tree';
import { nameKey } from '../text/names';
import { numberOf } from './constants';
import { checkedText } from './names';
import type { Scope } from './scope';

/** A card that still lacks its place in a deck. `id` is what it would like to be called. */
export type Face<Kind extends Card> = Omit<Kind, 'count'> & { count?: number };

/** Equal cards become one entry, unless each copy has counters of its own. Every entry gets an id of its own. */
export class DeckBuilder<Kind extends Card> {
  readonly cards: Kind[] = [];
  readonly hasCounters: boolean;
  private readonly byFace = new Map<string, Kind>();
  private readonly ids = new Map<string, number>();

  constructor(
    private readonly part: string,
    private readonly scope: Scope,
    private readonly keepsApart = false,
  ) {
    this.hasCounters = [...scope.values.all.values()].some(
      ({ counter }) => counter?.deck && nameKey(counter.deck) === part,
    );
  }

  add({ count: own, ...given }: Face<Kind>, { node, copies }: Pick<Entry<CardNode>, 'node' | 'copies'>): Kind {
    const { ids, scope } = this;
    const face = { ...scope.kindsOf(node), ...given };
    const key = JSON.stringify(face);
    const count = own ?? copies;
    const equal = this.hasCounters || this.keepsApart ? undefined : this.byFace.get(key);
    if (equal) scope.made.set(node, equal);
    if (equal) return Object.assign(equal, { count: equal.count + count });
    let id = face.id;
    let copy = ids.get(nameKey(id)) ?? 1;
    while (ids.has(nameKey(id))) id = `${face.id} (${++copy})`;
    ids.set(nameKey(id), 1).set(nameKey(face.id), copy);
    const card = scope.from(node, Object.assign({ id, count }, face, { id }) as unknown as Kind);
    this.byFace.set(key, card);
    this.cards.push(card);
    scope.origins.set(`${this.part} ${id}`, node);
    scope.made.set(node, card);
    return card;
  }

  addLines(faceOf: (entry: Entry<CardNode>) => Face<Kind> | undefined): this {
    for (const line of this.scope.draft.entries<CardNode>(this.part)) {
      const entries = this.hasCounters ? new Array(line.copies).fill({ ...line, copies: 1 }) : [line];
      for (const entry of entries) {
        const face = faceOf(entry);
        if (!face) break;
        this.add(face, entry);
      }
    }
    return this;
  }
}

export const deckOf = <Kind extends Card>(
  part: string,
  scope: Scope,
  faceOf: (entry: Entry<CardNode>) => Face<Kind> | undefined,
): Kind[] => new DeckBuilder<Kind>(part, scope).addLines(faceOf).cards;

/** The number after a label that a card must have. */
export function partOf(node: CardNode, label: string, scope: Scope, min = 0, max: number = limits.number) {
  const atom = node.parts.get(label)?.[0];
  return atom ? numberOf(scope, atom, label, min, max, node) : lacks(node, `\`${label}\``, scope);
}

export function flavourOf(node: CardNode, { report }: Scope): { says?: string } {
  const text = node.parts.get('says')?.[0] as Name | undefined;
  return text?.text ? { says: checkedText(text, report, limits.flavour) } : {};
}

export function lacks(node: CardNode, what: string, { report }: Scope): undefined {
  if (!node.broken) report.error(node, `This ${node.kind} needs ${what}. Write it like this: ${examples[node.kind]}`);
}
