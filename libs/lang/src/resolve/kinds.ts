import type { Kind } from '@roadbook/ruleset';
import type { Entry } from '../draft/draft';
import { PartIndex } from '../draft/removal';
import { cardLabels, type KindNode, type Name, type Part } from '../syntax/tree';
import { writeName } from '../text/names';
import { clipped } from '../text/prose';
import type { Span } from '../text/source';
import { kindNamed } from './references';
import type { Scope } from './scope';

// prettier-ignore
const sorts: Partial<Record<Part['kind'], Kind['of']>> = {
  city: 'place', junction: 'place', road: 'place', contract: 'contract', trailer: 'trailer', event: 'event', card: 'card',
  tile: 'tile', start_finish: 'tile', monument: 'tile', station: 'tile',
};

/** Gives each line of the board and the decks its kinds, and each kind the sort of its members. */
export function kindsOf(scope: Scope): Kind[] {
  const { draft, values, report, engine } = scope;
  const entries = [...draft.parts.values()].flat();
  const declared = [...values.all.values()].filter(({ kind }) => kind === 'kind');
  const members = new Map(declared.map(({ name }) => [name.text, new Map<Part, Span>()]));
  for (const entry of declared) entry.sort = engine.placeSort;

  const finder = declared[0] && new MemberFinder(entries, scope);
  for (const { name } of declared) {
    for (const member of draft.named.kind.get(name.key)!.members) {
      const found = finder.find(member).map(({ node }) => node);
      scope.members.set(member, found);
      for (const node of found) members.get(name.text)!.set(node, member);
    }
  }
  for (const { node } of entries) {
    for (const name of node.is ?? []) {
      const kind = kindNamed(name, node, scope);
      if (kind && !members.get(kind.name)?.set(node, name)) {
        report.error(
          name,
          `${kind.name} is built in, and the game knows what is one. Leave it out, or declare a kind of your own.`,
        );
      }
    }
  }

  return declared.map((entry) => {
    const name = entry.name.text;
    const own = [...members.get(name)!];
    const of = (entry.sort = own[0] ? sorts[own[0][0].kind]! : engine.placeSort);
    for (const [node, mention] of own) {
      if (sorts[node.kind] === of) scope.kinds.set(node, [...(scope.kinds.get(node) ?? []), name]);
      else
        report.error(
          mention,
          `${writeName(name)} is a kind of ${of}s, so no ${node.kind} can have it. Give each sort of thing a kind of its own.`,
        );
    }
    return scope.from(draft.named.kind.get(entry.name.key)!, { name, of });
  });
}

class MemberFinder {
  private readonly present: PartIndex;
  private readonly removed: PartIndex;

  constructor(
    private readonly entries: Entry[],
    private readonly scope: Scope,
  ) {
    const removed = [...scope.draft.removed.keys()].filter(({ kind }) => kind in sorts) as Part[];
    this.present = new PartIndex(entries);
    this.removed = new PartIndex(removed.map((node) => ({ node, copies: 0 })));
  }

  /** A member that a variant has removed is simply gone. */
  find(member: KindNode['members'][number]): Entry[] {
    for (const patterns of member.kind === 'name' ? patternsOf(member) : [[member]]) {
      const found = patterns.flatMap((pattern) => this.present.find(pattern));
      if (found[0] || patterns.some((pattern) => this.removed.find(pattern)[0])) return found;
    }
    if (this.scope.draft.incomplete) return [];
    if (member.kind === 'name') this.refuse(member);
    else this.present.refuse(member, ' in this game', this.scope.report);
    return [];
  }

  private refuse(name: Name): void {
    const { report } = this.scope;
    const names = new Map(
      this.entries.flatMap(({ node }) => ('name' in node && node.name ? [[node.name.key, node.name.text]] : [])),
    );
    const meant = names.get(report.nearest(name.key, names.keys()) ?? '');
    const fix = meant && writeName(meant);
    if (!name.faulty)
      report.error(
        name,
        `Nothing is called ${writeName(clipped(name.text))}.${fix ? ` Did you mean ${fix}?` : ''}`,
        fix,
      );
  }
}

/** A bare name is a place or a tile; else a card's title; else a word such as `station`. */
function patternsOf(name: Name): Part[][] {
  const pattern = (kind: string, more = {}) =>
    ({ ...name, last: name.end, kind, parts: new Map(), ...more }) as unknown as Part;
  const named = (...kinds: Part['kind'][]) => kinds.map((kind) => pattern(kind, { name }));
  const all = Object.hasOwn(cardLabels, name.key) ? [pattern(name.key)] : [];
  return [named('city', 'junction', 'road', 'tile', 'monument'), named('card'), named('event'), all];
}
