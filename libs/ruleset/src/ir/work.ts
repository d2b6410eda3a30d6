/* The most steps that one action can set off. */
import * as limits from '../limits';
import { deckDrawnBy, loopSize } from './capacity';
import type { Inventory } from './inventory';
import {
  NONE,
  type Call,
  type Cost,
  type Power,
  type Program,
  type Step,
  type StepIndex,
  type TermIndex,
} from './program';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const most = (numbers: number[]) => numbers.reduce((top, number) => Math.max(top, number), 0);

/** The values that modifiers change. */
const modified = ['capacity'];
const ranking = ['the leader', 'the last'];

/** The decks must not draw each other in a circle. */
export class Work {
  private readonly ofSteps = new Map<StepIndex, number>();
  private readonly ofDecks = new Map<number, number>();
  private score = 0;
  private modifiers = 0;

  constructor(
    private readonly program: Program,
    private readonly inventory: Inventory,
  ) {
    // A modifier reads unchanged values, so the score within it costs no modifiers.
    this.score = this.term(program.score);
    this.modifiers = sum(program.modifiers.map(({ where, amount }) => 1 + this.term(where) + this.term(amount)));
    this.score = this.term(program.score);
  }

  /** Each part of the game, with what it can add to one action. */
  shares(): { path: string; work: number }[] {
    const { rules, actions, prohibitions, cards, decks } = this.program;
    const { mostPassed, mostActions, placeCount } = this.inventory;
    const copies = ({ card }: Power) => (card === NONE ? 1 : cards[card].count);
    const times = ({ on }: Power) => (on === 'pass' ? mostPassed : on === 'setup' || on === 'end' ? limits.players : 1);
    const judged = ({ on }: Power) => (on === 'pass' ? placeCount : mostActions);
    const cardPath = (card: number, deck: number) =>
      `${this.inventory.decks[deck].path}.${card - decks[deck].firstCard}`;
    return [
      ...rules.map((rule) => ({ path: rule.path, work: copies(rule) * times(rule) * this.block(rule.firstStep) })),
      ...actions.map(({ path, where, price, firstStep }) => ({
        path,
        work: this.term(where) + this.price(price) + this.block(firstStep),
      })),
      ...prohibitions.map((rule) => ({ path: rule.path, work: judged(rule) * (1 + this.term(rule.where)) })),
      ...cards.map(({ deck, price, firstStep }, card) => ({
        path: cardPath(card, deck),
        work: this.price(price) + this.block(firstStep),
      })),
      ...this.program.modifiers.map(({ path }, _, all) => ({
        path,
        work: (limits.effectWork * this.modifiers) / all.length,
      })),
      { path: 'score', work: limits.effectWork * this.score },
    ];
  }

  private price = (price: Cost[]) => sum(price.map(({ amount }) => this.term(amount)));

  private call({ amount, second, third, seat, role }: Call): number {
    const ranks = ranking.includes(role!) ? limits.players * this.score : 0;
    return this.term(amount) + this.term(second) + this.term(third) + this.term(seat) + ranks;
  }

  private term(index: TermIndex): number {
    const term = this.program.terms[index];
    if (typeof term !== 'object') return index === NONE ? 0 : 1;
    if ('operator' in term) return 1 + this.term(term.left) + this.term(term.right);
    const { value, call } = term;
    const inner = call ? this.call(call) : 0;
    if (['total', 'most', 'least'].includes(value)) return 1 + limits.players * inner;
    if (value === 'rank' || value === 'score') return 1 + (value === 'rank' ? limits.players : 1) * this.score;
    if (value === 'awayFrom') return inner + this.inventory.boardSize;
    return 1 + inner + (modified.includes(value) ? this.modifiers : 0);
  }

  private block(first: StepIndex): number {
    if (first === NONE) return 0;
    // A step's successors come before it, so a long script is worked out from its end, with no deep recursion.
    const { steps } = this.program;
    let last = first;
    while (!this.ofSteps.has(last) && steps[last - 1]?.source === steps[first].source) last--;
    for (let index = last; index <= first; index++) {
      if (!this.ofSteps.has(index)) this.ofSteps.set(index, this.step(steps[index]));
    }
    return this.ofSteps.get(first)!;
  }

  private step(step: Step): number {
    const [body, otherwise, next] = [step.body, step.otherwise, step.next].map((index) => this.ofSteps.get(index) ?? 0);
    const judging = this.call(step) + this.term(step.where) + this.price(step.price);
    const drawn = this.deck(deckDrawnBy(step));
    switch (step.op) {
      case 'effect': {
        const amount = this.program.terms[step.amount];
        const cards =
          step.effect === 'buyCard' ? 1 : typeof amount === 'number' ? Math.min(amount, limits.row) : limits.row;
        const route = step.effect === 'movePiece' ? this.inventory.boardSize : 0;
        return limits.effectWork + judging + this.modifiers + route + Math.max(cards, 0) * drawn + next;
      }
      case 'for': {
        const size = loopSize(step, this.program, this.inventory);
        return size * (1 + judging) + (step.how === 'each' ? size : 1) * (body + drawn) + next;
      }
      case 'if':
      case 'may':
      case 'choose':
      case 'answer':
        return 1 + judging + Math.max(body, otherwise, next);
    }
  }

  private deck(deck: number): number {
    if (deck !== NONE && !this.ofDecks.has(deck)) {
      const cards = this.program.cards.filter((card) => card.deck === deck && card.timing === 'now');
      this.ofDecks.set(deck, most(cards.map(({ firstStep }) => this.block(firstStep))));
    }
    return this.ofDecks.get(deck) ?? 0;
  }
}
