/* Where a truck may drive has an oracle of its own, so routes are taken from the core. */
import type { Choice, HaulageChoice } from '@roadbook/runtime';
import {
  limits,
  placeNameOf,
  spacesOf,
  type Arguments,
  type Contract,
  type EffectCall,
  type HaulageRuleset,
  type Trailer,
} from '@roadbook/ruleset';
import { below } from './chance';
import { Ended } from './effects';
import type { Card } from './state';
import { Turns } from './turns';
import { clamp, int, scopeOf, sum, type Scope } from './values';

export class Haulage extends Turns<HaulageRuleset> {
  private readonly spaces = spacesOf(this.ruleset.board);
  private readonly subjects = [
    ...this.ruleset.board.places.map(({ name, kind, is = [] }) => [name, kind, ...is]),
    ...this.ruleset.board.roads.flatMap((road) =>
      placeNameOf(road) ? [[placeNameOf(road)!, ...(road.is ?? [])]] : [],
    ),
  ];
  /** Whether a rule has moved the active player's truck since it drove. */
  private moved = false;

  private space = (id: string) => this.spaces.list[this.spaces.indexOf.get(id)!];
  private placeOn(id: string): string | undefined {
    const { road } = this.space(id);
    return road === undefined ? id : placeNameOf(this.ruleset.board.roads[road]);
  }

  protected standing = (player: number) => this.scoreOf(player);
  protected placeOf = (player: number) => this.placeOn(this.player(player).space);
  protected places = () => this.subjects.map(([name]) => name);
  protected namesOf = (place?: string) => this.subjects.find(([name]) => name === place) ?? [];
  protected placeCalled = (name: string) => name;
  protected nodesOf = (place: string) =>
    this.spaces.indexOf.has(place)
      ? [place]
      : this.spaces.list.map(({ id }) => id).filter((id) => this.placeOn(id) === place);
  protected exitsOf = (id: string) =>
    this.spaces.exits[this.spaces.indexOf.get(id)!].map((to) => this.spaces.list[to].id);

  private aboard = (player: number) =>
    this.cardsIn('loaded', 'contracts', player).map((card) => this.printed<Contract>(card));
  private trailer = (id: string) => this.printed<Trailer>({ deck: 'trailers', id });
  private loadOf = (player: number) => sum(this.aboard(player).map(({ goods }) => goods));
  private capacityOf = (player: number) =>
    this.setting('truck_capacity', player) + sum(this.player(player).trailers.map((id) => this.trailer(id).carries));

  protected ownValue(name: string, { kind, amount }: Arguments, scope: Scope): number | boolean {
    const { player, card, given } = scope;
    const contract = () => this.read<Contract>(card!);
    // prettier-ignore
    switch (name) {
      case 'money': case 'delivered': return this.player(player)[name];
      case 'load': return this.loadOf(player);
      case 'capacity': return this.capacityOf(player);
      case 'contracts': return this.held(player, 'contracts').length;
      case 'trailers': return this.player(player).trailers.length;
      case 'carrying': return this.aboard(player).filter(({ is }) => is?.includes(kind!)).length;
      case 'deliveredKind': return this.player(player).deliveredKinds[kind!] ?? 0;
      case 'goods': case 'distance': return contract()[name];
      case 'payout': return Number.isInteger(given?.payout) ? given!.payout : contract().payout;
      case 'age': return Number.isInteger(given?.age) ? given!.age : card!.loadedIn && this.holderOf(card!) ? this.state.round - card!.loadedIn : 0;
      case 'startsHere': return contract().from === this.placeAt(scope);
      case 'endsHere': return contract().to === this.placeAt(scope);
      case 'die': return this.state.dice[this.value(amount!, scope) - 1] ?? 0;
      case 'thisDie': return this.state.dice[scope.die! - 1];
      default: throw new Error(`The oracle does not know the value ${name}.`);
    }
  }

  protected changeOwn(_unit: string, player: number, amount: number): void {
    this.player(player).money = int(this.player(player).money + amount);
  }

  protected mayMove(card: Card, to: number): boolean {
    return !to || !card.loadedIn || this.printed<Contract>(card).goods <= this.capacityOf(to) - this.loadOf(to);
  }

  protected refillOwn(): void {
    const { toDisplay, decks } = this.state;
    while (toDisplay.length && decks.contracts.row.length < this.ruleset.settings.display) {
      decks.contracts.row.push({ deck: 'contracts', id: toDisplay.pop()!, open: true });
    }
  }

  private isBlocked = (space: string) => space === this.state.roadWorks || space in this.state.jams;
  private hasRoom = (space: string) =>
    this.space(space).kind === 'city' ||
    this.state.players.filter((it) => it.space === space).length < this.ruleset.settings.trucks_per_space;

  /** A truck on a closed road may leave it. */
  private closing(player: number, from: string, to: string): string[] {
    const place = this.placeOn(to);
    return place && place !== this.placeOn(from) ? this.forbidding('pass', scopeOf(player, { place })) : [];
  }

  private put(player: number, space: string | undefined): void {
    if (!space) return;
    this.player(player).space = space;
    this.moved ||= player === this.state.active;
  }

  private driveUpTo(range: number, player: number, driver: number): void {
    const reached = new Map([[this.player(player).space, 0]]);
    for (const [space, steps] of reached) {
      for (const next of steps < Math.min(range, 20) ? this.exitsOf(space) : []) {
        if (!reached.has(next) && !this.isBlocked(next) && !this.closing(player, space, next).length)
          reached.set(next, steps + 1);
      }
    }
    const moves = [...reached.keys()]
      .slice(1)
      .filter(this.hasRoom)
      .map((space) => `move to ${space}`);
    if (!moves.length || !driver) return;
    const choice = this.core.decide(this.state, driver, 'freeDrive', (choices) =>
      this.core.agree(choices.map(({ text }) => text).sort(), [...moves, 'stay'].sort(), 'a free drive'),
    );
    if ('space' in choice) this.put(player, choice.space);
  }

  private goTo(player: number, place: string | undefined): void {
    if (!place || place === this.placeOf(player)) return;
    this.put(
      player,
      this.nodesOf(place).find((space) => !this.isBlocked(space) && this.hasRoom(space)),
    );
  }

  private placeMarker(player: number, marker: 'jam' | 'roadWorks'): void {
    if (!this.core.isAt(this.state, player, marker)) return;
    const { space } = this.core.decide(this.state, player, marker) as { space: string };
    if (marker === 'jam') this.state.jams[space] = player;
    else this.state.roadWorks = space;
  }

  private auction(player: number, { contract }: { contract: string }) {
    const displayed = this.state.decks.contracts.row.find(({ id }) => id === contract)!;
    // A script that had it at hand loses sight of it.
    const card = { ...displayed };
    let price = 0;
    this.takeAway(displayed);
    this.refillOwn();
    while (this.core.game.decision === 'bid') {
      const bidder = this.core.game.deciding!;
      const choice = this.core.decide(this.state, bidder, 'bid');
      if (choice.type === 'bid') [player, price] = [bidder, this.printed<Contract>(card).bids[choice.bid - 1]];
    }
    this.player(player).cards.push(card);
    this.changeOwn('money', player, -price);
    return { player, card, price };
  }

  private setDie(die: number, number: number): void {
    if (die - 1 in this.state.dice) this.state.dice[die - 1] = clamp(number, 0, limits.dieSides);
  }

  protected ownEffect(effect: EffectCall, amount: number, scope: Scope): unknown {
    const { player, me } = scope;
    // prettier-ignore
    switch (effect.do) {
      case 'gain': return this.changeOwn('money', player, amount);
      case 'pay': return this.changeOwn('money', player, -amount);
      case 'collectFromEach': return this.inOrder().forEach((other) => this.transfer('money', amount, other, player));
      case 'payToEach': return this.inOrder().forEach((other) => this.transfer('money', amount, player, other));
      case 'driveUpTo': return this.driveUpTo(amount, player, player);
      case 'pushUpTo': return this.driveUpTo(amount, player, me);
      case 'goTo': return this.goTo(player, effect.city);
      case 'goThere': return this.goTo(player, this.placeAt(scope));
      case 'placeJam': return this.placeMarker(player, 'jam');
      case 'moveRoadWorks': return this.placeMarker(player, 'roadWorks');
      case 'clearRoadWorks': return (this.state.roadWorks = null);
      case 'drawContract': return this.draw('contracts', 1, 1, scope);
      case 'holdAuction': return this.state.decks.contracts.row.length && this.auction(player, this.core.decide(this.state, player, 'heldAuction') as { contract: string });
      case 'setDie': return this.setDie(amount, this.value(effect.second!, scope));
      case 'setThisDie': return this.setDie(scope.die!, amount);
      default: throw new Error(`The oracle does not know the effect ${effect.do}.`);
    }
  }

  private contract = (id: string, zone: string) =>
    this.cardsIn(zone, 'contracts', this.state.active)
      .filter((card) => card.id === id)
      .sort((a, b) => (a.loadedIn ?? -a.open) - (b.loadedIn ?? -b.open))[0];

  private againstStop(space: string, steps: number, exact: boolean): string[] {
    const scope = scopeOf(this.state.active, { given: { steps, exact: Number(exact) } });
    return this.standingOn(space, () => [...this.forbidding('drive', scope), ...this.forbidding('stop', scope)]);
  }

  protected objections(given: Choice): string[] | undefined {
    const choice = given as HaulageChoice;
    if (choice.type !== 'load' && choice.type !== 'unload') {
      const rules = choice.type === 'drive' && choice.exact && this.againstStop(choice.space, choice.die, true);
      return rules &&
        rules.length &&
        !this.powers('prohibitions', this.state.active).some(({ forbids }) => forbids === 'pass')
        ? rules
        : undefined;
    }
    const card = this.contract(choice.contract, choice.type === 'load' ? 'held' : 'loaded');
    const age = this.state.round - (card.loadedIn ?? this.state.round);
    return this.forbidding(
      choice.type === 'load' ? 'load' : 'delivery',
      scopeOf(this.state.active, { card: { ...card }, given: { age } }),
    );
  }

  private drive({ die, space, exact }: Extract<HaulageChoice, { type: 'drive' }>): void {
    const { active } = this.state;
    const { route } = this.core.events.find(({ type }) => type === 'drove') as { route: string[] };
    const closed = route.flatMap((to, i) => this.closing(active, route[i - 1] ?? this.player(active).space, to));
    this.core.agree([], [...closed, ...this.againstStop(space, route.length, exact)], 'what forbids a drive');
    const given = { steps: route.length, exact: Number(exact) };
    this.player(active).space = space;
    this.moved = false;
    this.fire('drive', active, { given });
    for (const place of new Set(route.map((id) => this.placeOn(id))))
      if (place) this.fire('pass', active, { given, place });
    this.fire('stop', active, { given }, this.namesOf(this.placeOn(space)));
    if (die === 1 && this.ruleset.settings.road_works) this.placeMarker(active, 'roadWorks');
    if (exact && !this.moved && this.space(space).kind === 'event') this.draw('events', 1, 1, scopeOf(active));
    if (exact && !this.moved && this.space(space).kind === 'city' && this.forbidding('auction', scopeOf(active)).length)
      this.core.agree(this.core.game.actions().includes('discard'), false, 'whether an auction is owed');
  }

  private deliver(card: Card): void {
    const { active, round, decks } = this.state;
    const player = this.player(active);
    const { payout: printed, is = [] } = this.printed<Contract>(card);
    const payout = this.modified('payout', printed, { min: 0, max: limits.amount }, scopeOf(active, { card }));
    const atHand = { card, given: { payout, age: round - card.loadedIn! } };
    this.takeAway(card);
    decks.contracts.spent.push(card.id);
    this.changeOwn('money', active, payout);
    player.delivered++;
    for (const kind of is) player.deliveredKinds[kind] = (player.deliveredKinds[kind] ?? 0) + 1;
    this.fire('delivery', active, atHand);
    const waiting = () => player.cards.find((it) => this.printed<{ timing: string }>(it).timing === 'delivery');
    while (waiting()) this.play(waiting()!, atHand);
  }

  private act(choice: HaulageChoice | undefined): void {
    const { active, round, decks } = this.state;
    const { trailers } = this.player(active);
    if (choice?.type === 'drive') this.drive(choice);
    if (choice?.type === 'spendOne') this.placeMarker(active, 'roadWorks');
    if (choice?.type === 'unload') this.deliver(this.contract(choice.contract, 'loaded'));
    if (choice?.type === 'load') {
      const card = Object.assign(this.contract(choice.contract, 'held'), { open: true, loadedIn: round });
      this.fire('load', active, { card });
    }
    if (choice?.type === 'auction') {
      const { player, card, price } = this.auction(active, choice);
      this.fire('auction', player, { card, given: { price } });
    }
    if (choice?.type === 'discard') {
      decks.contracts.spent.push(decks.contracts.row.shift()!.id);
      this.refillOwn();
    }
    if (choice?.type === 'buy') {
      trailers.push(choice.trailer);
      this.changeOwn('money', active, -this.trailer(choice.trailer).costs);
    }
    if (choice?.type === 'sell') {
      const { trailer } = this.core.events[0] as { trailer: string };
      trailers.splice(trailers.indexOf(trailer), 1);
      this.changeOwn('money', active, this.trailer(trailer).sells);
    }
  }

  protected setUp(): void {
    for (const player of this.inOrder()) {
      this.state.active = player;
      this.player(player).space = (this.core.decide(this.state, player, 'start') as { space: string }).space;
    }
    this.state.round = 1;
  }

  protected override beginTurn(): void {
    const { jams, active } = this.state;
    for (const space in jams) if (jams[space] === active && !this.extraTurn) Reflect.deleteProperty(jams, space);
  }

  protected takeTurn(): void {
    const { active, chance, toDisplay, decks } = this.state;
    const [length, sides] = [this.setting('dice', active), this.setting('die_sides', active)];
    this.state.dice = Array.from({ length }, () => 1 + below(chance, sides));
    this.fire('roll', active);
    for (let choice; choice?.type !== 'end'; this.act(choice as HaulageChoice)) {
      const workIsDone =
        !toDisplay.length &&
        !decks.contracts.row.length &&
        this.inOrder().some((it) => !this.held(it, 'contracts').length);
      if (workIsDone && this.ruleset.settings.usual_ending) throw new Ended('usual');
      choice = this.decideOwn('turn');
    }
  }

  protected override settleUp(): void {
    const fine = this.ruleset.settings.unfinished_penalty;
    for (const player of this.inOrder()) this.changeOwn('money', player, -fine * this.held(player, 'contracts').length);
  }
}
