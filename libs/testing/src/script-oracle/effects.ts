/* What rules do. */
import type { Cost, Effect, EffectCall, How, Loop, Ruleset } from '@roadbook/ruleset';
import { below, shuffle } from './chance';
import type { Card } from './state';
import { clamp, int, scopeOf, Values, type Scope } from './values';

/** Thrown to drop whatever is under way. */
export class Ended {
  constructor(
    readonly ending: 'usual' | 'rule' | 'limit',
    readonly rule?: string,
  ) {}
}

export abstract class Effects<R extends Ruleset> extends Values<R> {
  protected inTurn = false;
  protected extraTurn = false;
  protected anotherTurn = false;
  protected lastRoundBy?: string;
  protected ended?: Ended;
  /** Who has reached a `win`, whether everyone has lost, and whether one of the two ended the game. */
  protected outcome = { winners: [] as number[], lost: false, declared: false };

  protected abstract ownEffect(effect: EffectCall, amount: number, scope: Scope): void;
  protected abstract changeOwn(unit: string, player: number, amount: number): void;
  /** Whether a card of the engine's own deck can go to this player, or with 0 be discarded. */
  protected abstract mayMove(card: Card, to: number): boolean;
  protected abstract refillOwn(): void;

  private isOwn = (deck: string) => this.ruleset.decks?.some(({ name }) => name === deck);
  protected holderOf = (card: Card) => this.state.players.findIndex(({ cards }) => cards.includes(card)) + 1;
  protected held = (player: number, deck: string) => this.player(player).cards.filter((card) => card.deck === deck);

  /** Whatever has the same text is one answer, the first. */
  protected ask<T>({ player }: Scope, type: string, answers: [text: string, T][], secret = false): T | undefined {
    const texts = [...new Set(answers.map(([text]) => text))];
    if (texts.length < (secret ? 1 : 2)) return answers[0]?.[1];
    const { text } = this.core.decide(this.state, player, 'question', (choices) => {
      const { prompt } = this.core.position;
      const asked = [prompt!.type, prompt!.secret, choices.map(({ text }) => text).sort()];
      this.core.agree(asked, [type, secret, texts.sort()], `the question (${prompt!.effect})`);
    });
    return answers.find((answer) => answer[0] === text)![1];
  }

  private select<T>(how: How, things: T[], pick: () => T | undefined): T[] {
    if (how === 'each' || !things.length) return things;
    return [how === 'a' ? pick()! : things[below(this.state.chance, things.length)]];
  }

  private howOf = (who: unknown): How => (/^a random/.test(`${who}`) ? 'random' : /^a /.test(`${who}`) ? 'a' : 'each');

  protected forget(test: (name: string, subject: string) => unknown): void {
    for (const key in this.state.counters)
      if (test(key.split('|')[0], key.split('|')[2])) Reflect.deleteProperty(this.state.counters, key);
  }

  protected change(unit: string, amount: number, scope: Scope): void {
    const counter = this.counter(unit);
    if (!counter) return this.changeOwn(unit, scope.player, amount);
    const key = this.keyAt(unit, scope);
    if (!key || (counter.for === 'card' && !this.cardOf(counter.deck!, scope)!.open)) return;
    this.state.counters[key] = clamp(this.amountOf(unit, scope) + amount, counter.min, counter.max);
    if (this.state.counters[key] === counter.starts) Reflect.deleteProperty(this.state.counters, key);
  }

  protected pay(costs: Cost[] | undefined, scope: Scope): void {
    for (const { unit, amount } of this.priceOf(costs, scope)) this.change(unit, -amount, scope);
  }

  protected transfer(unit: string, amount: number, from: number, to: number): void {
    const moved = from === to ? 0 : unit === 'money' ? amount : Math.min(amount, this.spareOf(unit, scopeOf(from)));
    this.change(unit, -moved, scopeOf(from));
    this.change(unit, moved, scopeOf(to));
  }

  protected reveal(unit: string): void {
    this.state.players.forEach(({ answers }, i) => {
      if (unit in answers) this.change(unit, answers[unit] - this.amountOf(unit, scopeOf(i + 1)), scopeOf(i + 1));
      Reflect.deleteProperty(answers, unit);
    });
  }

  protected top(deck: string): string | undefined {
    const { pile, spent, refused } = this.state.decks[deck];
    if (!pile.length && (this.isOwn(deck) || deck === 'tiles')) {
      this.forget((name, id) => this.counter(name)!.deck === deck && spent.includes(id));
      pile.push(...spent.splice(0).reverse(), ...refused.splice(0).reverse());
      shuffle(this.state.chance, pile);
    }
    return pile.pop();
  }

  protected refill(deck: string, shows = this.ruleset.decks?.find(({ name }) => name === deck)?.shows ?? 0): void {
    const { row } = this.state.decks[deck];
    for (let id; row.length < shows && (id = this.top(deck));) row.push({ deck, id, open: true });
  }

  /** False if it lies neither in a hand nor in a row. Of equal cards the first leaves its place. */
  protected takeAway(card: Card): boolean {
    const holder = this.holderOf(card);
    const list = holder ? this.player(holder).cards : this.state.decks[card.deck].row;
    if (!list.includes(card)) return false;
    const first = list.findIndex((other) => JSON.stringify(other) === JSON.stringify(card));
    list[list.indexOf(card)] = list[first];
    list.splice(first, 1);
    return true;
  }

  protected use(card: Card, player: number, more?: Partial<Scope>): void {
    const own = this.printed(card);
    this.run(own.effects, scopeOf(player, { source: own.title, own, ...more }));
  }

  /** True if it is to take effect at once. */
  private receive(card: Card, player: number): boolean {
    const now = this.printed(card).timing === 'now';
    if (now) this.state.decks[card.deck].spent.push(card.id);
    else this.player(player).cards.push(card);
    return now;
  }

  private refuse({ deck, id }: Card): void {
    if (this.isOwn(deck)) this.state.decks[deck].refused.push(id);
    else this.state.decks[deck].pile.unshift(id);
  }

  protected draw(deck: string, count: number, keep: number, scope: Scope): void {
    const drawn: Card[] = [];
    const openHands = this.ruleset.engine === 'haulage' && this.ruleset.settings.open_hands && !this.isOwn(deck);
    for (let id; drawn.length < Math.min(count, 20) && (id = this.top(deck));) {
      drawn.push({ deck, id, open: openHands || this.printed({ deck, id }).timing === 'stays' });
    }
    const atOnce: Card[] = [];
    const picks = keep < drawn.length;
    for (let left = Math.min(keep, drawn.length); left > 0; left--) {
      const card = picks
        ? this.ask(
            scope,
            'keep',
            drawn.map((it) => [`choose ${it.id}`, it]),
            true,
          )!
        : drawn[0];
      drawn.splice(drawn.indexOf(card), 1);
      if (this.receive(card, scope.player)) atOnce.push(card);
    }
    for (const card of drawn) this.refuse(card);
    for (const card of atOnce) this.use(card, scope.player);
  }

  /** With 0 for `to`, it is discarded. */
  private move(card: Card, to: number): void {
    if ((to && to === this.holderOf(card)) || !this.mayMove(card, to) || !this.takeAway(card)) return;
    const now = to && this.receive(card, to);
    if (!to && !card.open) this.refuse(card);
    else if (!to && card.id === 'Station') this.state.supply++;
    else if (!to) this.state.decks[card.deck].spent.push(card.id);
    if (this.isOwn(card.deck)) this.refill(card.deck);
    else if (card.deck !== 'events') this.refillOwn();
    if (now) this.use(card, to);
  }

  private buy(deck: string, scope: Scope): void {
    const offered = this.state.decks[deck].row.filter((card) =>
      this.canPay(this.printed(card).costs, { ...scope, card }),
    );
    const card = this.ask<Card | null>(scope, 'buy', [
      ...offered.map((it): [string, Card] => [`choose ${it.id}`, it]),
      ['decline', null],
    ]);
    if (!card) return;
    this.pay(this.printed(card).costs, { ...scope, card });
    this.move(card, scope.player);
  }

  private askNumber({ unit, second, third = 1, do: name }: EffectCall, from: number, scope: Scope): void {
    const { min, max } = this.counter(unit)!;
    const [to, by] = [Math.min(this.value(second!, scope), max), Math.max(this.value(third, scope), 1)];
    const numbers: [string, number][] = [];
    for (let number = from; number <= to && numbers.length < 101; number += by)
      if (number >= min) numbers.push([`choose ${number}`, number]);
    const answer = this.ask(scope, 'number', numbers, name === 'askInSecret');
    if (answer === undefined) return;
    if (name === 'askInSecret') this.player(scope.player).answers[unit!] = answer;
    else this.change(unit!, answer - this.amountOf(unit!, scope), scope);
  }

  private movePiece(piece: string, steps: number, target: string[]): void {
    const far = (node: string) => this.stepsBetween([node], target);
    let [node] = this.nodesOf(this.state.pieces[piece]).sort((a, b) => far(a) - far(b));
    for (; steps > 0; steps--) node = this.exitsOf(node).find((next) => far(next) < far(node)) ?? node;
    this.state.pieces[piece] = this.spaceOf(node);
  }

  protected spaceOf(node: string): string {
    return node;
  }

  private declare(winner: number, { source }: Scope): void {
    if (this.outcome.declared) return;
    if (winner) this.outcome.winners.push(...this.teamOf(winner));
    else this.outcome.lost = true;
    if (this.ended) return;
    this.outcome.declared = true;
    throw new Ended('rule', source);
  }

  private perform(effect: EffectCall, scope: Scope): unknown {
    const { state } = this;
    const { player, card, source, own } = scope;
    const { unit = this.ruleset.engine === 'race' ? 'gas' : 'money', who } = effect;
    const among = who ? this.who(who, scope) : [];
    const aimed = this.select(this.howOf(who), among, () =>
      this.ask(
        scope,
        'player',
        among.map((it) => [`choose player ${it}`, it]),
      ),
    );
    if (this.howOf(who) === 'a' && !aimed.length) return;
    this.met.add(effect.do);
    // A card that is shown by being read did not yet lie open.
    const before = { ...scope, card: card && { ...card } };
    const there = effect.place ? this.withPlace(before, this.placeCalled(effect.place)) : before;
    const signed = this.value(effect.amount ?? 0, scope);
    const amount = Math.max(signed, 0);
    const place = this.placeAt(scope);
    // prettier-ignore
    switch (effect.do) {
      case 'missTurns': return (this.player(player).misses = int(this.player(player).misses + amount));
      case 'takeAnotherTurn': return (this.anotherTurn ||= player === state.active && this.inTurn && !this.extraTurn);
      case 'win': return this.declare(player, scope);
      case 'everyoneLoses': return this.declare(0, scope);
      case 'endGame': if (this.ended) return; throw new Ended('rule', source);
      case 'endAfterRound': return (this.lastRoundBy ??= source);
      case 'gainUnit': return this.change(unit, amount, there);
      case 'loseUnit': return this.change(unit, -amount, there);
      case 'setUnit': return this.change(unit, signed - this.amountOf(unit, there), there);
      case 'payTo': return aimed.forEach((other) => this.transfer(unit, amount, player, other));
      case 'collectFrom': return aimed.forEach((other) => this.transfer(unit, amount, other, player));
      case 'claim': return place && (state.owners[place] = player);
      case 'release': return Reflect.deleteProperty(state.owners, place!);
      case 'drawCards':
        this.met.add(`draw from ${effect.deck}`);
        return this.draw(effect.deck!, amount, effect.second === undefined ? amount : this.value(effect.second, scope), scope);
      case 'buyCard': return this.buy(effect.deck!, scope);
      case 'discardThisCard': return this.player(scope.me).cards.filter(({ id, open }) => open && id === own!.id).slice(0, 1).forEach((it) => this.move(it, 0));
      case 'takeIt': return this.move(card!, player);
      case 'giveIt': return aimed.forEach((other) => this.move(card!, other));
      case 'discardIt': return this.move(card!, 0);
      case 'ask': case 'askInSecret': return this.askNumber(effect, signed, scope);
      case 'reveal': return this.reveal(unit);
      case 'movePiece': return this.movePiece(effect.piece!, amount, this.targetOf(effect, aimed));
      case 'putPiece': return place && (state.pieces[effect.piece!] = this.spaceOf(this.nodesOf(place)[0]));
      default: return this.ownEffect(effect, amount, scope);
    }
  }

  protected cardsIn(zone: string, deck: string, player: number): Card[] {
    if (zone === 'displayed') return [...this.state.decks[deck].row];
    return this.held(player, deck).filter(({ loadedIn }) => !!loadedIn === (zone === 'loaded'));
  }

  /** What a loop is over, and each thing by its label, with the scope in which it is at hand. */
  private thingsOf({ for: what }: Loop, scope: Scope): [sort: string, [label: string, Scope][]] {
    const place = (name: string): [string, Scope] => [name, this.withPlace(scope, name)];
    const item = { ...scope, card: undefined, die: undefined, tile: undefined };
    if ('who' in what)
      return [
        'player',
        this.who(what.who, scope).map((player) => [`player ${player}`, { ...scope, player, byPlace: false }]),
      ];
    if ('place' in what) return ['place', [place(this.placeCalled(what.place))]];
    if ('kind' in what)
      return [
        'place',
        this.places()
          .filter((it) => this.namesOf(it).includes(what.kind, 1))
          .map(place),
      ];
    if ('dice' in what) return ['die', this.state.dice.map((_, i) => [`die ${i + 1}`, { ...item, die: i + 1 }])];
    const given = { ...scope.given, age: NaN, payout: NaN };
    return [
      'card',
      this.cardsIn(what.zone, what.deck, scope.player).map((card) => [card.id, { ...item, card, given }]),
    ];
  }

  private loop(loop: Loop, scope: Scope): void {
    const what = loop.for;
    const [sort, all] = this.thingsOf(loop, scope);
    const things = all.filter(([, inside]) => this.holds(loop.where, inside));
    const how = 'how' in what ? what.how : this.howOf('who' in what && what.who);
    const isHidden = ([, { card }]: [string, Scope]) => sort === 'card' && !card!.open;
    const openFirst = things.toSorted((a, b) => Number(isHidden(a)) - Number(isHidden(b)));
    const pick = () =>
      this.ask(
        scope,
        sort,
        openFirst.map((it) => [`choose ${it[0]}`, it]),
        things.some(isHidden),
      );
    for (const [, inside] of this.select(how, things, pick)) {
      this.met.add(
        `for ${how} ${'zone' in what ? `${what.zone} ${this.isOwn(what.deck) ? 'card' : what.deck}` : sort}`,
      );
      // Equal cards are one to the core, so where this one has gone, its like stands in.
      const lying = 'zone' in what ? this.cardsIn(what.zone, what.deck, scope.player) : [];
      const like = lying.includes(inside.card!) ? undefined : lying.find(({ id }) => id === inside.card!.id);
      this.run(loop.effects, like ? { ...inside, card: like } : inside);
    }
  }

  protected run(effects: Effect[], scope: Scope): void {
    for (const effect of effects) {
      if ('do' in effect) this.perform(effect, scope);
      else if ('if' in effect) this.run(this.holds(effect.if, scope) ? effect.effects : effect.otherwise, scope);
      else if ('for' in effect) this.loop(effect, scope);
      else {
        type Option = { text: string; costs?: Cost[]; effects: Effect[] };
        const options: Option[] =
          'may' in effect
            ? [
                { text: 'accept', costs: effect.may, effects: effect.effects },
                { text: 'decline', effects: effect.otherwise },
              ]
            : effect.choose
                .filter(({ where }) => this.holds(where, scope))
                .map((it) => ({ ...it, text: `choose ${it.label}` }));
        const open = options.filter(({ costs }) => this.canPay(costs, scope));
        const chosen = this.ask(
          scope,
          'may' in effect ? 'offer' : 'choice',
          open.map((it) => [it.text, it]),
        );
        this.pay(chosen?.costs, scope);
        this.run(chosen?.effects ?? [], scope);
      }
    }
  }
}
