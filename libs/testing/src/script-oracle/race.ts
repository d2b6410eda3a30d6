/* Placing and driving have an oracle of their own. What a move with tiles does by itself is taken from a game whose rules never fire. */
import type { Choice, RaceChoice, RacePosition, Rulebook, Step } from '@roadbook/runtime';
import { sides, type Arguments, type EffectCall, type RaceRuleset, type Tile } from '@roadbook/ruleset';
import { shuffle } from './chance';
import { Ended } from './effects';
import { stateOf, type Card } from './state';
import { Turns } from './turns';
import { clamp, scopeOf, sum, type Scope } from './values';

const FINISH = 'Start/Finish';
const cellOf = ({ row, column }: { row: number; column: number }) => `${row},${column}`;
const partsOf = (cell: string) => cell.split(/[, ]/).map(Number);

export class Race extends Turns<RaceRuleset> {
  ruleless!: Rulebook<'race'>;

  private tile = (id: string) => this.printed<Tile>({ deck: 'tiles', id });
  private hasCar = (cell: string) => this.state.players.some(({ space }) => space === cell);
  private tilesOf = (player: number) => [
    ...this.held(player, 'tiles').map(({ id }) => id),
    ...this.player(player).planned,
  ];
  private isFinish = (cell: string) => this.state.tiles[cell].id === FINISH && partsOf(cell)[0] > 0;

  /** The roads on a cell, with their sides as they lie, from 0 for north. */
  private roadsOn(cell: string) {
    const { id, turn } = this.state.tiles[cell] ?? {};
    return (id ? this.tile(id).roads : []).map((road) => ({
      ...road,
      ends: road.sides.map((side) => (sides.indexOf(side) + turn) % 4).sort(),
    }));
  }

  protected standing = (player: number) => partsOf(this.player(player).space)[0];
  protected placeOf = (player: number) => this.player(player).space;
  protected places = () => Object.keys(this.state.tiles).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  protected placeCalled = (title: string) => cellOf(this.ruleset.board.tiles!.find(({ tile }) => tile === title)!);
  protected override spaceOf = (node: string) => node.split(' ')[0];
  /** A node is a cell and the first side of one of its roads. */
  protected nodesOf = (cell: string) => [
    ...this.roadsOn(cell)
      .map(({ ends }) => `${cell} ${ends[0]}`)
      .sort(),
    `${cell} 4`,
  ];

  protected exitsOf(node: string): string[] {
    const [row, column, first] = partsOf(node);
    return (this.roadsOn(this.spaceOf(node)).find(({ ends }) => ends[0] === first)?.ends ?? []).flatMap((side) => {
      const next = cellOf({ row: row + [1, 0, -1, 0][side], column: column + [0, 1, 0, -1][side] });
      return this.roadsOn(next).flatMap(({ ends }) => (ends.includes((side + 2) % 4) ? `${next} ${ends[0]}` : []));
    });
  }

  protected namesOf(place: string | undefined, id = this.state.tiles[place!]?.id): string[] {
    if (!id) return [];
    const { title, kind, roads, is = [] } = this.tile(id);
    return [title, 'tile', kind, ...roads.map(({ surface }) => surface), ...is];
  }

  protected ownValue(name: string, _args: Arguments, scope: Scope): number {
    const { player, card, tile = this.state.tiles[this.placeAt(scope)!]?.id } = scope;
    // prettier-ignore
    switch (name) {
      case 'gas': case 'speed': return this.player(player)[name];
      case 'points': return this.player(player).points - this.player(player).penalties;
      case 'hand': return this.held(player, 'tiles').length;
      case 'row': return this.standing(player);
      case 'value': return card?.deck === 'tiles' ? this.read<Tile>(card).value : tile ? this.tile(tile).value : 0;
      case 'itsRow': case 'itsColumn': return partsOf(scope.place ?? this.placeOf(player))[Number(name === 'itsColumn')];
      default: throw new Error(`The oracle does not know the value ${name}.`);
    }
  }

  protected changeOwn(unit: string, player: number, amount: number): void {
    const before = this.player(player)[unit as 'gas'];
    this.player(player)[unit as 'gas'] = clamp(
      before + amount,
      0,
      Math.max(before, this.setting(`max_${unit}`, player)),
    );
  }

  private mayTake = (player: number, id: string) =>
    ![FINISH, 'Station'].includes(id) ||
    !(this.tilesOf(player).includes(id) || (id === FINISH && this.player(player).finish !== null));

  /** Discards lie open, and a Start/Finish tile shows itself by staying in its hand. */
  protected mayMove(card: Card, to: number): boolean {
    if (card.deck !== 'tiles') return true;
    if (!to || card.id === FINISH) card.open = true;
    return !(card.id === FINISH && this.holderOf(card)) && (!to || this.mayTake(to, card.id));
  }

  protected refillOwn = () => this.refill('tiles', this.ruleset.market);

  protected override cardsIn(zone: string, deck: string, player: number): Card[] {
    const order = ({ id, open }: Card) => this.ruleset.tiles.indexOf(this.tile(id)) - (open ? 1000 : 0);
    const cards = super.cardsIn(zone, deck, player);
    return zone === 'held' && deck === 'tiles' ? cards.sort((a, b) => order(a) - order(b)) : cards;
  }

  /** A second Start/Finish tile is shuffled back. */
  private drawFromDeck(player: number, count: number): void {
    const { pile } = this.state.decks.tiles;
    const aside: string[] = [];
    for (let id; count > 0 && (id = this.top('tiles'));) {
      if (!this.mayTake(player, id)) aside.push(id);
      else if (count--) this.player(player).cards.push({ deck: 'tiles', id, open: false });
    }
    pile.push(...aside);
    if (aside.length) shuffle(this.state.chance, pile);
  }

  private drawTiles(player: number, count: number): void {
    const { row } = this.state.decks.tiles;
    for (; count > 0 && !this.ended && row.some(({ id }) => this.mayTake(player, id)); count--) {
      const { text } = this.core.decide(this.state, player, 'market');
      const card = row.find(({ id }) => text === `choose ${id}`);
      if (!card) this.drawFromDeck(player, 1);
      else if (this.takeAway(card)) this.player(player).cards.push(card);
      if (card) this.refillOwn();
    }
    this.drawFromDeck(player, count);
  }

  private penalise(number: number, amount: number): void {
    const player = this.player(number);
    const due = Math.min(amount, player.gas + player.speed);
    const [least, most] = [Math.max(0, due - player.speed), Math.min(due, player.gas)];
    const { gas } =
      least < most ? (this.core.decide(this.state, number, 'penalty') as { gas: number }) : { gas: least };
    Object.assign(player, {
      gas: player.gas - gas,
      speed: player.speed - (due - gas),
      penalties: player.penalties + amount,
    });
  }

  private closing = (player: number, route: Step[]) =>
    route.flatMap((step) => this.forbidding('pass', scopeOf(player, { place: cellOf(step) })));

  private driveUpTo(range: number, player: number, driver: number): void {
    const { script, amount } = this.core.position as RacePosition;
    if (script?.player !== player || amount !== Math.min(range, 20) || !this.core.isAt(this.state, driver, 'freeDrive'))
      return;
    const choice = this.core.decide(this.state, driver, 'freeDrive') as RaceChoice;
    if (choice.type !== 'move') return;
    this.core.agree([choice.route.length <= range, []], [true, this.closing(player, choice.route)], 'a free drive');
    this.player(player).space = cellOf(choice);
  }

  private takeUp(cell: string): string {
    const { id, under } = this.state.tiles[cell];
    this.state.decks.tiles.spent.push(...under.reverse());
    Reflect.deleteProperty(this.state.tiles, cell);
    Reflect.deleteProperty(this.state.owners, cell);
    this.forget((_, subject) => subject === cell);
    return id;
  }

  protected ownEffect(effect: EffectCall, amount: number, scope: Scope): unknown {
    const { player, me } = scope;
    const { tiles, decks } = this.state;
    const cell = this.placeAt(scope);
    const isFree = !!cell && !this.hasCar(cell) && this.roadsOn(cell).length > 0;
    const isLoose = isFree && tiles[cell].id !== FINISH;
    // prettier-ignore
    switch (effect.do) {
      case 'gainGas': return this.changeOwn('gas', player, amount);
      case 'gainSpeed': return this.changeOwn('speed', player, amount);
      case 'loseGas': return this.changeOwn('gas', player, -amount);
      case 'loseSpeed': return this.changeOwn('speed', player, -amount);
      case 'penalty': return this.penalise(player, amount);
      case 'drawTiles': return this.drawTiles(player, Math.min(amount, 20));
      case 'driveUpTo': return this.driveUpTo(amount, player, player);
      case 'pushUpTo': return this.driveUpTo(amount, player, me);
      case 'goThere': return isFree && !this.isFinish(cell) && (this.player(player).space = cell);
      case 'turnIt': return isLoose && this.turnTile(cell, scope);
      case 'liftIt': return isLoose && (tiles[cell].id === 'Station' ? this.takeUp(cell) && this.state.supply++ : decks.tiles.spent.push(this.takeUp(cell)));
      default: throw new Error(`The oracle does not know the effect ${effect.do}.`);
    }
  }

  /** A turn fits if no road end faces a blank side, and no blank side a road end. */
  private turnTile(cell: string, scope: Scope): void {
    const laid = this.state.tiles[cell];
    const before = laid.turn;
    const [row, column] = partsOf(cell);
    const { rows } = this.ruleset.board;
    const hasEnd = (at: string, side: number) => this.roadsOn(at).some(({ ends }) => ends.includes(side));
    const shape = () =>
      this.roadsOn(cell)
        .map(({ surface, ends }) => surface + ends.join())
        .sort()
        .join();
    const agrees = (side: number) => {
      const next = { row: row + [1, 0, -1, 0][side], column: column + [0, 1, 0, -1][side] };
      const isEmpty = !this.state.tiles[cellOf(next)] && next.row < rows;
      return isEmpty || hasEnd(cell, side) === hasEnd(cellOf(next), (side + 2) % 4);
    };
    const seen = new Set([shape()]);
    const turns = [0, 1, 2, 3].filter((turn) => {
      laid.turn = turn;
      return !seen.has(shape()) && seen.add(shape()) && [0, 1, 2, 3].every(agrees);
    });
    laid.turn = before;
    laid.turn =
      this.ask(
        scope,
        'turn',
        turns.map((turn) => [`choose turned ${turn * 90}`, turn]),
      ) ?? before;
  }

  protected objections(given: Choice): string[] | undefined {
    const choice = given as RaceChoice;
    const { active, tiles } = this.state;
    if (choice.type === 'place') {
      const scope = scopeOf(active, { place: cellOf(choice), tile: choice.tile });
      return [...this.forbidding('place', scope), ...(tiles[cellOf(choice)] ? this.forbidding('cover', scope) : [])];
    }
    if (choice.type !== 'drive') return [];
    const scope = scopeOf(active, { given: { steps: choice.route.length } });
    const atStop = () => [
      ...this.forbidding('drive', scope),
      ...this.forbidding('stop', { ...scope, tile: tiles[cellOf(choice)].id }),
    ];
    return [...this.closing(active, choice.route), ...this.standingOn(cellOf(choice), atStop)];
  }

  /** What rules add to shows in the choices. */
  private checkLimits(choices: Choice[]): void {
    const { active } = this.state;
    for (const choice of choices as RaceChoice[]) {
      if (choice.type !== 'drive' || choice.route.some(({ reversed }) => reversed)) continue;
      const speedOf = (step: Step) => {
        const { surface } = this.roadsOn(cellOf(step)).find(({ ends }) => ends.includes(sides.indexOf(step.from)))!;
        return this.setting(`${surface}_cost`, active) + (step.passing ? this.setting('passing_cost', active) : 0);
      };
      const cost = [choice.route.length * this.setting('gas_per_tile', active), sum(choice.route.map(speedOf))];
      this.core.agree([choice.gas, choice.speed], cost, `the cost of "${choice.text}"`);
    }
    if (this.core.game.decision !== 'place') return;
    const isWithinLimit = this.held(active, 'tiles').length <= this.setting('hand_limit', active);
    this.core.agree(
      choices.some(({ type }) => type === 'done'),
      isWithinLimit,
      'the hand limit',
    );
  }

  private drive(choice: Extract<RaceChoice, { type: 'drive' }>): void {
    const { active, players } = this.state;
    const { winner, usual_ending } = this.ruleset.settings;
    const player = this.player(active);
    Object.assign(player, { space: cellOf(choice), gas: player.gas - choice.gas, speed: player.speed - choice.speed });
    if (choice.finishes && !player.arrived) {
      player.arrived = 1 + players.filter(({ arrived }) => arrived).length;
      if (usual_ending && winner === 'first_to_finish') throw new Ended('usual');
    }
    if (choice.fills)
      this.changeOwn((this.core.decide(this.state, active, 'fill') as { tracker: string }).tracker, active, 30);
    const given = { steps: choice.route.length };
    this.fire('drive', active, { given });
    for (const place of new Set(choice.route.map(cellOf))) this.fire('pass', active, { given, place });
    this.fire('stop', active, { given, tile: this.state.tiles[player.space].id });
  }

  /** Takes on what an action does where no rule fires, and gives that position. */
  private follow(before: RacePosition, { text }: Choice): RacePosition {
    const after = this.ruleless.resume(before).apply(text).position();
    this.state = stateOf(after, this.ruleset);
    return after;
  }

  protected setUp(): void {
    // A player who races alone is asked nothing before the first rules run.
    const { seed, players } = this.core.game.record(this.state.players.map(() => ({ name: '' })));
    this.state = stateOf(this.ruleless.start({ players: players.length, seed }).position(), this.ruleset);
    while (!this.state.round) {
      const before = this.core.position as RacePosition;
      this.follow(before, this.core.decide(this.state, before.deciding!, before.decision));
    }
  }

  private afterPlacing({ tile, ...cell }: Extract<RaceChoice, { type: 'place' }>, { sites }: RacePosition): void {
    const { active, tiles } = this.state;
    const place = cellOf(cell);
    this.fire('place', active, { place, tile });
    if (tiles[place]?.under.length) this.fire('cover', active, { place, tile });
    const site = sites.find(({ built }) => built.some((it) => it.join() === place));
    if (site && site.built.length === site.rows * site.columns) this.fire('monument', active, { place, tile });
  }

  protected takeTurn(): void {
    const { active } = this.state;
    const mostDrawn = Math.min(this.state.players.length, this.setting('max_draw', active));
    let next = { deciding: active as number | null, decision: 'turn' };
    for (let placing; ;) {
      const before = this.core.position as RacePosition;
      const choice = (
        ['place', 'drive'].includes(next.decision)
          ? this.decideOwn(next.decision, (choices) => this.checkLimits(choices))
          : this.core.decide(this.state, next.deciding!, next.decision, (choices) => {
              if (next.decision === 'turn')
                this.core.agree(choices.filter(({ type }) => type === 'draw').length - 1, mostDrawn, 'the draw');
            })
      ) as RaceChoice | undefined;
      if (choice?.type === 'drive') this.drive(choice);
      if (choice?.type === 'pitStop')
        for (const unit of ['gas', 'speed'] as const) this.changeOwn(unit, active, choice[unit]);
      if (choice?.type === 'station') {
        this.state.supply--;
        this.player(active).cards.push({ deck: 'tiles', id: 'Station', open: true });
      }
      if (choice && ['drive', 'pitStop', 'station', 'stay'].includes(choice.type)) return this.takeBackFinish();
      if (choice?.type === 'place') placing = choice;
      if (choice) next = this.follow(before, choice);
      if (choice && (!placing || ['template', 'score', 'penalty'].includes(next.decision))) continue;
      if (placing) this.afterPlacing(placing, next as RacePosition);
      if (placing || next.decision === 'place')
        next = { deciding: active, decision: this.tilesOf(active).length ? 'place' : 'drive' };
      placing = undefined;
    }
  }

  private takeBackFinish(): void {
    const player = this.player(this.state.active);
    const cell = `${this.ruleset.board.rows - 1},${player.finish}`;
    if (player.finish === null || player.arrived || this.hasCar(cell) || this.ruleset.settings.early_finish) return;
    player.cards.push({ deck: 'tiles', id: this.takeUp(cell), open: true });
    player.finish = null;
  }

  protected override afterTurn(isLast: boolean): void {
    if (this.player(this.state.active).arrived) this.anotherTurn = false;
    const someoneIsHome = this.state.players.some(({ arrived }) => arrived);
    if (isLast && !this.anotherTurn && someoneIsHome && this.ruleset.settings.usual_ending) throw new Ended('usual');
  }

  protected override ownWinner(): number | undefined {
    const { ending } = this.ended!;
    const measures = (player: number) => {
      const { arrived, penalties } = this.player(player);
      const score = this.scoreOf(player);
      return ending === 'limit'
        ? [this.standing(player), score, this.seatOf(player)]
        : [Math.sign(arrived), score, -penalties, -arrived];
    };
    const lead = (a: number, b: number) =>
      measures(b)
        .map((measure, i) => measure - measures(a)[i])
        .find(Boolean) ?? 0;
    return ending === 'rule' ? undefined : this.inOrder().sort(lead)[0];
  }
}
