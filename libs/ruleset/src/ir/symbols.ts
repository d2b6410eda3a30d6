import { InputError } from '../errors';
import type { Kind, Kinded, Located } from '../mechanics';
import type { Ruleset } from '../ruleset';
import type { Inventory, ScriptedCard } from './inventory';
import { NONE, type SetIndex, type Sort, type ThingSet } from './program';

function indexIn(names: string[], name: string, what: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new InputError(`This set of rules is damaged: it has no ${what} called ${JSON.stringify(name)}.`);
}

const placesWhere = <T>(things: T[], holds: (thing: T) => unknown) =>
  things.flatMap((thing, i) => (holds(thing) ? i : []));

/** Turns the names in a game's scripts into indexes. One that the game lacks is refused. */
export class Symbols {
  readonly units: string[];
  readonly cards: ScriptedCard[];
  /** The kinds come first. */
  readonly sets: ThingSet[];
  private readonly kinds: string[];
  private readonly subjects = new Map<string, number[]>();

  constructor(
    private readonly ruleset: Ruleset,
    readonly inventory: Inventory,
  ) {
    const { subjects, stock, trailers, decks, builtInKinds } = inventory;
    this.units = [...inventory.units, ...(ruleset.counters ?? []).map(({ name }) => name)];
    this.cards = decks.flatMap(({ cards }) => cards);
    const sorts: Record<Kind['of'], [Sort, Kinded[]]> = {
      place: ['place', subjects],
      contract: ['stock', stock.cards],
      tile: ['stock', stock.cards],
      trailer: ['trailer', trailers],
      event: ['card', this.cards],
      card: ['card', this.cards],
    };
    this.sets = [...(ruleset.kinds ?? []), ...builtInKinds].map(({ name, of }) => {
      const [sort, things] = sorts[of];
      return { name, sort, members: placesWhere(things, ({ is }) => is?.includes(name)) };
    });
    this.kinds = this.sets.map(({ name }) => name!);
    subjects.forEach(({ name }, i) => this.subjects.set(name, [...(this.subjects.get(name) ?? []), i]));
  }

  unit = (name: string) => indexIn(this.units, name, 'counter');
  kind = (name: string): SetIndex => indexIn(this.kinds, name, 'kind');
  piece = (name: string) => indexIn(this.ruleset.pieces?.map(({ name }) => name) ?? [], name, 'piece');
  place = (name: string) => this.inventory.places[indexIn(this.inventory.places, name, 'place')];

  deck(name: string): number {
    const { stock, decks } = this.inventory;
    return name === stock.name
      ? NONE
      : indexIn(
          decks.map((deck) => deck.name),
          name,
          'deck',
        );
  }

  /** A kind of places, or in a race of tiles. */
  kindOfPlaces(name: string): SetIndex {
    const fitting = this.sets.map((set) => (set.sort === this.inventory.subjectSort ? set.name! : ''));
    return indexIn(fitting, name, 'kind of place');
  }

  cardsTitled(title: string): SetIndex {
    indexIn(
      this.cards.map((card) => card.title),
      title,
      'card',
    );
    return this.add(
      'card',
      placesWhere(this.cards, (card) => card.title === title),
    );
  }

  at({ at, atAny }: Located): SetIndex {
    if (at === undefined) return atAny === undefined ? NONE : this.kindOfPlaces(atAny);
    const named = [at].flat().flatMap((name) => this.subjects.get(name) ?? indexIn([], name, 'place or tile'));
    return this.add(
      this.inventory.subjectSort,
      [...new Set(named)].sort((a, b) => a - b),
    );
  }

  private add = (sort: Sort, members: number[]) => this.sets.push({ name: null, sort, members }) - 1;
}
