/* The life of a game: its triggers, rounds, turns and ending. */
import type { Choice } from '@roadbook/runtime';
import { primitives, type Ruleset } from '@roadbook/ruleset';
import { Effects, Ended } from './effects';
import { scopeOf, type Scope } from './values';

export abstract class Turns<R extends Ruleset> extends Effects<R> {
  /** The engine's own set-up, and its own part of a turn. */
  protected abstract setUp(): void;
  protected abstract takeTurn(): void;
  /** The names of the rules that forbid a choice, or nothing where the oracle cannot tell. */
  protected abstract objections(choice: Choice): string[] | undefined;
  protected beginTurn(): void {}
  protected afterTurn(_roundIsOver: boolean): void {}
  protected settleUp(): void {}
  /** The winner by the engine's own measure, if it has one for this ending. */
  protected ownWinner(): number | undefined {
    return undefined;
  }

  protected setting(name: string, player: number): number {
    const range = primitives[this.ruleset.engine].settings[name] as { min: number; max: number };
    return this.modified(name, this.ruleset.settings[name as 'teams'], range, scopeOf(player));
  }

  protected fire(trigger: string, player: number, more: Partial<Scope> = {}, names?: string[]): void {
    names ??= this.namesOf(this.placeAt(scopeOf(player, more)), more.tile);
    const rulesOf = (player: number) => this.powers('rules', player).map((rule) => ({ ...rule, player }));
    const ofCards = player
      ? []
      : this.inOrder()
          .flatMap(rulesOf)
          .filter(({ own }) => own);
    for (const { own, name, effects, player: me, ...rule } of [...rulesOf(player), ...ofCards]) {
      if (rule.on !== trigger || !this.isAt(rule, names)) continue;
      if (own && !this.player(me).cards.some(({ id, open }) => open && id === own.id)) continue;
      this.met.add(`on ${trigger}`);
      this.run(effects, scopeOf(me, { ...more, own, source: name }));
    }
  }

  /** A decision of the active player's in which they may also use actions and play cards. Gives any other choice. */
  protected decideOwn(decision: string, look?: (choices: Choice[]) => void): Choice | undefined {
    const { active } = this.state;
    const scope = scopeOf(active);
    const { used, cards } = this.player(active);
    const all = this.powers('actions', active);
    const usable = all.filter(
      (it) =>
        (used[it.name] ?? 0) < it.times * all.filter(({ name }) => name === it.name).length &&
        this.isAt(it, this.namesOf(this.placeOf(active))) &&
        this.holds(it.where, { ...scope, own: it.own }) &&
        this.canPay(it.costs, { ...scope, own: it.own }),
    );
    const kept = cards.filter((card) => this.printed(card).timing === 'keep');
    const choice = this.core.decide(this.state, active, decision, (choices) => {
      const texts = new Set([...usable.map(({ name }) => `use ${name}`), ...kept.map(({ id }) => `play ${id}`)]);
      const listed = choices.filter(({ type }) => type === 'use' || type === 'play').map(({ text }) => text);
      this.core.agree(listed.sort(), [...texts].sort(), 'the actions and cards to use');
      const { game } = this.core;
      for (const { rule, ...choice } of [
        ...choices.map((it) => ({ ...it, rule: '' })),
        ...game.rulebook.forbidden(game.view(active)),
      ]) {
        const rules = this.objections(choice as Choice);
        if (rules)
          this.core.agree(rule, rules.includes(rule) ? rule : (rules[0] ?? ''), `what forbids "${choice.text}"`);
      }
      look?.(choices);
    });
    if (choice.type === 'use') {
      const { name, costs, effects, own } = usable.find(({ name }) => name === choice.label)!;
      this.core.agree(choice.price, this.priceOf(costs, { ...scope, own }), 'a price');
      used[name] = (used[name] ?? 0) + 1;
      this.pay(costs, { ...scope, own });
      this.run(effects, { ...scope, own, source: name });
    } else if (choice.type === 'play') {
      const copies = kept.filter(({ id }) => id === choice.card);
      this.play(copies.find(({ open }) => open) ?? copies[0]);
    } else return choice;
  }

  protected play(card: Parameters<typeof this.use>[0], more?: Partial<Scope>): void {
    this.takeAway(card);
    this.state.decks[card.deck].spent.push(card.id);
    this.use(card, this.state.active, more);
  }

  /** Runs something with the active player standing elsewhere. */
  protected standingOn<T>(space: string, read: () => T): T {
    const player = this.player(this.state.active);
    const origin = player.space;
    player.space = space;
    const result = read();
    player.space = origin;
    return result;
  }

  private turn(player: number): void {
    this.forget((name) => this.counter(name)!.resets === 'turn');
    this.inTurn = true;
    this.state.dice = [];
    this.beginTurn();
    if (this.player(player).misses) return void this.player(player).misses--;
    for (const { name } of this.ruleset.decks ?? []) this.refill(name);
    this.fire('turn', player);
    this.takeTurn();
    this.fire('turnEnd', player);
  }

  private round(): void {
    this.forget((name) => this.counter(name)!.resets === 'round');
    [this.inTurn, this.betweenRounds, this.state.dice] = [false, true, []];
    this.fire('round', 0);
    this.betweenRounds = false;
    const perGame = [this.ruleset, ...(this.ruleset.decks ?? []).flatMap(({ cards }) => cards)]
      .flatMap(({ actions = [] }) => actions)
      .flatMap(({ name, per }) => (per === 'game' ? name : []));
    for (const player of this.inOrder(this.state.first)) {
      this.state.active = player;
      do {
        [this.extraTurn, this.anotherTurn] = [this.anotherTurn, false];
        this.turn(player);
        const isLast = this.seatOf(player) === this.state.players.length;
        this.afterTurn(isLast);
        if (isLast && !this.anotherTurn) {
          if (this.lastRoundBy) throw new Ended('rule', this.lastRoundBy);
          if (this.state.round === this.ruleset.settings.round_limit) throw new Ended('limit');
        }
        const { used } = this.player(player);
        for (const name in used) if (!perGame.includes(name)) Reflect.deleteProperty(used, name);
      } while (this.anotherTurn);
    }
  }

  private winners(): number[] {
    const { winners, lost } = this.outcome;
    if (lost) return [];
    if (winners.length || this.ruleset.settings.teams === 1) return winners;
    if (this.ownWinner()) return this.teamOf(this.ownWinner()!);
    const scoreOfTeam = (player: number) => this.teamOf(player).reduce((total, it) => total + this.scoreOf(it), 0);
    return this.inOrder().filter((player) =>
      this.inOrder().every((other) => scoreOfTeam(player) >= scoreOfTeam(other)),
    );
  }

  private conclude(ended: Ended): void {
    const { active, first, players } = this.state;
    [this.ended, this.betweenRounds] = [ended, false];
    if (!this.outcome.declared) this.settleUp();
    for (const { name } of this.ruleset.counters ?? []) this.reveal(name);
    for (const card of players.flatMap(({ cards }) => cards)) card.open ||= this.printed(card).timing === 'secret';
    for (const player of this.inOrder(first)) this.fire('end', (this.state.active = player));
    this.state.active = active;
    this.core.expect(this.state, null, 'over');
    const { ending, rule, winners, seats } = this.core.game.result!;
    const seatsWon = [...new Set(this.winners().map(this.seatOf))].sort();
    const scores = this.inOrder(first).map((player) => this.scoreOf(player));
    this.core.agree(
      [ending, rule, winners, seats.map(({ score }) => score)],
      [ended.ending, ended.rule, seatsWon, scores],
      'the result',
    );
  }

  playGame(): void {
    try {
      this.setUp();
      for (const player of this.inOrder(this.state.first)) this.fire('setup', (this.state.active = player));
      for (; ; this.state.round++) {
        this.state.active = this.state.first;
        this.round();
      }
    } catch (thrown) {
      if (!(thrown instanceof Ended)) throw thrown;
      this.conclude(thrown);
    }
  }
}
