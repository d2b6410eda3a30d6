/* What rules read. */
import type { Arguments, Cost, Expression, Located, Operator, OwnCard, Powers, Ruleset, Who } from '@roadbook/ruleset';
import { below } from './chance';
import type { Follower } from './follower';
import { keyOf, type Card, type Player, type State } from './state';

/** What is at hand. A player is 0 where there is nobody. */
export interface Scope {
  me: number;
  player: number;
  place?: string;
  /** Whether the place was put at hand after the player. */
  byPlace?: boolean;
  card?: Card;
  die?: number;
  /** The tile that a race's trigger is about. */
  tile?: string;
  /** The values that only a trigger has. */
  given?: Record<string, number>;
  /** The rule, action or card that is running, and the card that it is on. */
  source?: string;
  own?: OwnCard;
}

export const scopeOf = (player: number, more: Partial<Scope> = {}): Scope => ({
  me: player,
  player,
  byPlace: !!more.place,
  ...more,
});
export const clamp = (number: number, min: number, max: number) => Math.min(Math.max(number, min), max) + 0 || 0;
export const int = (number: number) => clamp(Math.trunc(number), -(2 ** 31), 2 ** 31 - 1);
export const sum = (numbers: number[]) => numbers.reduce((total, number) => int(total + number), 0);

// prettier-ignore
const operators: Partial<Record<Operator, (a: number, b: number) => number | boolean>> = {
  negate: (a) => -a, not: (a) => !a, min: Math.min, max: Math.max,
  '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => b && a / b, mod: (a, b) => b && ((a % b) + b) % b,
  '=': (a, b) => a === b, '!=': (a, b) => a !== b, '<': (a, b) => a < b, '<=': (a, b) => a <= b, '>': (a, b) => a > b, '>=': (a, b) => a >= b,
};

export abstract class Values<R extends Ruleset> {
  protected state: State;
  /** Whether a `round` rule is running, and whether a rule that adds is being read. */
  protected betweenRounds = false;
  private adding = false;

  /** `met` gathers the name of everything that is run. */
  constructor(
    protected readonly ruleset: R,
    protected readonly core: Follower,
    protected readonly met: Set<string>,
  ) {
    this.state = core.state;
  }

  protected abstract ownValue(name: string, args: Arguments, scope: Scope): number | boolean;
  protected abstract standing(player: number): number;
  protected abstract placeOf(player: number): string | undefined;
  /** Every place, in the board's order. */
  protected abstract places(): string[];
  /** The name that `at` knows a place by, then its kinds. */
  protected abstract namesOf(place: string | undefined, tile?: string): string[];
  protected abstract placeCalled(name: string): string;
  /** The roads or spaces that make up a place or a space, and those that lie one step on. */
  protected abstract nodesOf(place: string): string[];
  protected abstract exitsOf(node: string): string[];

  protected player = (player: number): Player => this.state.players[player - 1];
  protected seatOf = (player: number) => this.inOrder(this.state.first).indexOf(player) + 1;
  protected placeAt = ({ place, player }: Scope) =>
    place ? (this.namesOf(place).length ? place : undefined) : player ? this.placeOf(player) : undefined;
  protected counter = (name?: string) => this.ruleset.counters?.find((counter) => counter.name === name);
  protected holds = (condition: Expression | undefined, scope: Scope) => this.value(condition ?? 1, scope) !== 0;

  protected inOrder(from = this.betweenRounds ? this.state.first + this.state.round - 1 : this.state.active): number[] {
    return this.state.players.map((_, i, { length }) => ((from - 1 + i) % length) + 1);
  }

  protected teamOf(player: number): number[] {
    const { teams } = this.ruleset.settings;
    return this.inOrder().filter((other) =>
      teams ? (this.seatOf(other) - this.seatOf(player)) % teams === 0 : other === player,
    );
  }

  protected printed<Printed = OwnCard>({ deck, id }: Pick<Card, 'deck' | 'id'>): Printed {
    const cards = this.ruleset.decks?.find(({ name }) => name === deck)?.cards ?? this.ruleset[deck as 'rules'];
    return (cards as OwnCard[]).find((card) => card.id === id) as Printed;
  }

  /** Reading a hidden card shows it. */
  protected read<Printed = OwnCard>(card: Card): Printed {
    card.open = true;
    return this.printed(card);
  }

  /** The game's own, then those of the player's open cards, once for each copy. */
  protected powers<List extends keyof Powers>(list: List, player: number) {
    const cards = player ? this.player(player).cards.filter(({ open }) => open) : [];
    return [undefined, ...cards.map((card) => this.printed(card))].flatMap((own) =>
      ((own ?? this.ruleset)[list] ?? []).map((power) => ({ ...(power as NonNullable<Powers[List]>[number]), own })),
    );
  }

  protected isAt({ at, atAny }: Located, [name, ...kinds]: string[]): boolean {
    return atAny ? kinds.includes(atAny) : !at || [at].flat().includes(name);
  }

  protected scoreOf(player: number): number {
    const fallback = this.ruleset.engine === 'race' ? 'points' : 'money';
    return this.value(this.ruleset.score ?? fallback, scopeOf(player));
  }

  protected who(who: Who, scope: Scope): number[] {
    const all = this.inOrder();
    const { player, me } = scope;
    this.met.add(typeof who === 'object' ? 'seat N' : who);
    if (typeof who === 'object') return all.filter((it) => this.seatOf(it) === this.value(who.seat, scope));
    if (who.endsWith('rival')) return all.filter((it) => !this.teamOf(player).includes(it));
    if (who.endsWith('partner')) return this.teamOf(player).filter((it) => it !== player);
    const beyondAll = (sign: number) =>
      all.filter((it) => all.every((other) => other === it || sign * this.standing(it) > sign * this.standing(other)));
    // prettier-ignore
    switch (who) {
      case 'the leader': return beyondAll(1);
      case 'the last': return beyondAll(-1);
      case 'the owner': return all.filter((it) => it === this.state.owners[this.placeAt(scope)!]);
      case 'the next player': return [(player % all.length) + 1];
      case 'the active player': return this.betweenRounds ? [] : [this.state.active];
      case 'me': return me ? [me] : [];
      default: return all;
    }
  }

  protected withPlace(scope: Scope, place: string): Scope {
    return { ...scope, place, byPlace: true, tile: undefined };
  }

  /** The card at hand if it is of that deck, or else the card whose rule this is. */
  protected cardOf(deck: string, { card, own }: Scope): Pick<Card, 'id' | 'open'> | undefined {
    if (card?.deck === deck) return card;
    const isOwn = this.ruleset.decks?.some(({ name, cards }) => name === deck && cards.includes(own!));
    return isOwn ? { id: own!.id, open: true } : undefined;
  }

  /** Of a counter's number, if what it belongs to is at hand. */
  protected keyAt(name: string, scope: Scope): string | undefined {
    const { for: owner, deck } = this.counter(name)!;
    const subject = owner === 'card' ? this.cardOf(deck!, scope)?.id : /lace/.test(owner) ? this.placeAt(scope) : '';
    return typeof subject === 'string'
      ? keyOf(name, owner.startsWith('player') ? scope.player : 0, subject)
      : undefined;
  }

  protected amountOf(unit: string, scope: Scope): number {
    const counter = this.counter(unit);
    if (!counter) return this.player(scope.player)[unit as 'money'];
    const key = this.keyAt(unit, scope);
    return key ? (this.state.counters[key] ?? counter.starts) : 0;
  }

  protected spareOf = (unit: string, scope: Scope) =>
    Math.max(this.amountOf(unit, scope) - (this.counter(unit)?.min ?? 0), 0);
  protected priceOf = (costs: Cost[] = [], scope: Scope) =>
    costs.map(({ unit, amount }) => ({ amount: Math.max(this.value(amount, scope), 0), unit }));

  protected canPay(costs: Cost[] | undefined, scope: Scope): boolean {
    const price = this.priceOf(costs, scope);
    return price.every(
      ({ unit }) => sum(price.map((part) => (part.unit === unit ? part.amount : 0))) <= this.spareOf(unit, scope),
    );
  }

  protected stepsBetween(from: string[], to: string[]): number {
    const steps = new Map(from.map((node) => [node, 0]));
    for (const [node, far] of steps) {
      if (to.includes(node)) return far;
      for (const next of this.exitsOf(node)) if (!steps.has(next)) steps.set(next, far + 1);
    }
    return 1_000_000;
  }

  protected targetOf({ place, target }: Arguments, [player]: number[]): string[] {
    const space = place
      ? this.placeCalled(place)
      : target
        ? this.state.pieces[target]
        : player && this.player(player).space;
    return space ? this.nodesOf(space) : [];
  }

  protected value(term: Expression, scope: Scope): number {
    if (typeof term === 'number') return term;
    if (typeof term === 'string') return this.value({ value: term }, scope);
    this.met.add('op' in term ? term.op : term.value);
    if (!('op' in term)) return int(Number(this.named(term.value, term, scope)));
    const [left, right = 0] = term.args;
    const a = this.value(left, scope);
    if (term.op === 'roll') return a > 0 ? 1 + below(this.state.chance, a) : 0;
    if (term.op === 'and') return Number(!!a && this.holds(right, scope));
    if (term.op === 'or') return Number(!!a || this.holds(right, scope));
    return int(Number(operators[term.op]!(a, this.value(right, scope))));
  }

  private hasKind(kind: string, scope: Scope): boolean {
    const sort =
      this.ruleset.kinds?.find(({ name }) => name === kind)?.of ?? (this.ruleset.engine === 'race' ? 'tile' : 'place');
    const { card } = scope;
    if (sort === 'tile' && card?.deck === 'tiles') return this.namesOf(undefined, this.read(card).id).includes(kind, 1);
    if (sort === 'place' || sort === 'tile') return this.namesOf(this.placeAt(scope), scope.tile).includes(kind, 1);
    return !!card && !!this.read(card).is?.includes(kind);
  }

  private named(name: string, args: Arguments, scope: Scope): number | boolean {
    const { player } = scope;
    const { round, players, owners, first } = this.state;
    const of = (player?: number) => (player ? this.value(args.amount!, { ...scope, player, byPlace: false }) : 0);
    const everyones = () => this.inOrder(first).map(of);
    const holding = (test: (printed: OwnCard) => unknown) =>
      this.player(player).cards.filter((card) => card.open && test(this.printed(card))).length;
    const towed = () =>
      this.player(player).trailers.filter((id) => this.printed({ deck: 'trailers', id }).is?.includes(args.kind!));
    // prettier-ignore
    switch (name) {
      case 'round': return round;
      case 'seat': return this.seatOf(player);
      case 'players': return players.length;
      case 'rank': return 1 + this.inOrder().filter((other) => this.standing(other) > this.standing(player)).length;
      case 'score': return this.scoreOf(player);
      case 'steps': case 'exact': case 'price': return scope.given![name];
      case 'owned': return !!owners[this.placeAt(scope)!];
      case 'mine': return owners[this.placeAt(scope)!] === player;
      case 'claims': return Object.values(owners).filter((owner) => owner === player).length;
      case 'counter':
        if (scope.card && scope.card.deck === this.counter(args.unit)!.deck) this.read(scope.card);
        return this.amountOf(args.unit!, scope);
      case 'kind': return this.hasKind(args.kind!, scope);
      case 'holding': return holding(({ is }) => is?.includes(args.kind!)) + towed().length;
      case 'holdingCard': return holding(({ title }) => title === args.card);
      case 'of': return of(this.who(args.who!, scope)[0]);
      case 'at': return this.value(args.amount!, this.withPlace(scope, this.placeCalled(args.place!)));
      case 'total': return sum(everyones());
      case 'most': return Math.max(...everyones());
      case 'least': return Math.min(...everyones());
      case 'awayFrom': {
        const from = this.nodesOf(scope.byPlace ? scope.place! : this.player(player).space);
        return this.stepsBetween(from, this.targetOf(args, args.who ? this.who(args.who, scope) : []));
      }
      default: return this.ownValue(name, args, scope);
    }
  }

  /** A number with what rules add to it. They read unchanged numbers. */
  protected modified(what: string, base: number, { min, max }: { min: number; max: number }, scope: Scope): number {
    if (this.adding) return base;
    this.adding = true;
    const added = this.powers('modifiers', scope.player)
      .filter(({ to, where, own }) => to === what && this.holds(where, { ...scope, own }))
      .map(({ adds, own }) => this.value(adds, { ...scope, own }));
    this.adding = false;
    if (added.length) this.met.add(`adds to ${what}`);
    return clamp(
      added.reduce((total, amount) => total + amount, base),
      min,
      max,
    );
  }

  /** The names of the rules that forbid this. */
  protected forbidding(trigger: string, scope: Scope): string[] {
    const names = this.namesOf(this.placeAt(scope), scope.tile);
    const rules = this.powers('prohibitions', scope.player).filter(
      (rule) =>
        rule.forbids === trigger && this.isAt(rule, names) && this.holds(rule.where, { ...scope, own: rule.own }),
    );
    if (rules.length) this.met.add(`forbids ${trigger}`);
    return rules.map(({ name }) => name);
  }
}
