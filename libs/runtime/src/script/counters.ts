/* Counters and owners, to and from JSON. */
import { ANSWERED, Counter as CounterInCore, UNANSWERED } from '@roadbook/core/shared';
import { InputError, type Counter } from '@roadbook/ruleset';
import { upTo, whole } from '../codes';
import type { Address } from '../core';
import { playerOrNull, type ScriptLookup } from './lookup';
import { cardName } from './things';
import type { Counters, PlayerState, TableState } from './types';

type State = Pick<TableState, 'counters' | 'places' | 'cardCounters'>;

export class CounterCells {
  private readonly all: (Counter & { unit: number; at: number })[];

  constructor(private readonly lookup: ScriptLookup) {
    const { core, rules, program, inventory } = lookup;
    this.all = program.counters.map((counter, i) => {
      const unit = inventory.units.length + i;
      return { ...counter, unit, at: core.struct(CounterInCore, rules.units, unit).at };
    });
  }

  private of = (scope: Counter['for'], deck?: string) =>
    this.all.filter((counter) => counter.for === scope && counter.deck === deck);

  private read(game: Address, slot: number, scope: Counter['for'], deck?: string): Counters {
    return Object.fromEntries(
      this.of(scope, deck).map(({ name, at }) => [name, this.lookup.core.words[((game + at) >>> 2) + slot]]),
    );
  }

  /** A counter that is left out keeps its start. */
  private write(game: Address, slot: number, scope: Counter['for'], given: Counters = {}, deck?: string): void {
    for (const [name, value] of Object.entries(given)) {
      const counter = this.of(scope, deck).find((it) => it.name === name);
      if (!counter) throw new InputError(`There is no such counter as ${JSON.stringify(name)} here.`);
      this.lookup.core.setInts(game + counter.at + 4 * slot, [whole(value, name, counter.min, counter.max)]);
    }
  }

  private answerAt = (game: Address, player: number, unit: number) =>
    game + this.lookup.rules.answersAt + 4 * (player * this.lookup.program.units.length + unit);

  private cardsOf(deck: string): [string, number][] {
    const { program, stock, inventory } = this.lookup;
    if (deck === inventory.stock.name) return stock.ids.map((id, slot) => [id, slot]);
    return program.cards.flatMap((card, slot) =>
      cardName(card.deck, slot, this.lookup).deck === deck ? [[card.id, slot]] : [],
    );
  }

  readTable(game: Address, players: number): State {
    const { core, rules, places } = this.lookup;
    const byPlayer = this.of('playerAndPlace').length > 0;
    const listed = rules.hasClaims || byPlayer || this.of('place').length ? upTo(rules.placeCount) : [];
    const stateOf = (place: number) => ({
      counters: this.read(game, place, 'place'),
      owner: rules.hasClaims ? playerOrNull(core.ints(game + rules.ownersAt + 4 * place, 1)[0]) : null,
      ...(byPlayer && {
        players: upTo(players).map((player) => this.read(game, place * rules.mostPlayers + player, 'playerAndPlace')),
      }),
    });
    const decks = [...new Set(this.all.flatMap(({ deck }) => deck ?? []))];
    const ofCards = (deck: string) =>
      Object.fromEntries(this.cardsOf(deck).map(([id, slot]) => [id, this.read(game, slot, 'card', deck)]));
    return {
      counters: this.read(game, 0, 'table'),
      places: Object.fromEntries(
        listed.filter((place) => core.call.isPlace(game, place)).map((place) => [places.name(place), stateOf(place)]),
      ),
      ...(decks.length > 0 && { cardCounters: Object.fromEntries(decks.map((deck) => [deck, ofCards(deck)])) }),
    };
  }

  readPlayer(game: Address, player: number): Pick<PlayerState, 'counters' | 'answers'> {
    const counters = this.read(game, player, 'player');
    if (!this.lookup.rules.hasSecretAnswers) return { counters };
    const answers = this.of('player').flatMap(({ name, unit }) => {
      const [answer] = this.lookup.core.ints(this.answerAt(game, player, unit), 1);
      return answer === UNANSWERED ? [] : [[name, answer === ANSWERED ? null : answer]];
    });
    return { counters, answers: Object.fromEntries(answers) };
  }

  writeAll(game: Address, table: State, players: PlayerState[]): void {
    const { core, rules, places } = this.lookup;
    this.write(game, 0, 'table', table.counters);
    players.forEach(({ counters, answers = {} }, player) => {
      this.write(game, player, 'player', counters);
      for (const { name, unit, min, max } of rules.hasSecretAnswers ? this.of('player') : []) {
        if (!Object.hasOwn(answers, name)) continue;
        core.setInts(this.answerAt(game, player, unit), [
          answers[name] === null ? ANSWERED : whole(answers[name], name, min, max),
        ]);
      }
    });
    for (const [name, { counters, owner, players: byPlayer = [] }] of Object.entries(table.places)) {
      const place = places.index(name);
      this.write(game, place, 'place', counters);
      players.forEach((_, player) =>
        this.write(game, place * rules.mostPlayers + player, 'playerAndPlace', byPlayer[player]),
      );
      if (owner !== null)
        core.setInts(game + rules.ownersAt + 4 * place, [
          whole(owner, 'An owner', 1, rules.hasClaims && players.length) - 1,
        ]);
    }
    for (const [deck, cards] of Object.entries(table.cardCounters ?? {})) {
      for (const [id, slot] of this.cardsOf(deck))
        if (Object.hasOwn(cards, id)) this.write(game, slot, 'card', cards[id], deck);
    }
  }
}
