/* How much room a position needs for the scripts under way. */
import * as limits from '../limits';
import { copiesOf, type Inventory } from './inventory';
import { NONE, type Program, type Step } from './program';

/** The deck whose cards a step may bring into play, or NONE. */
export const deckDrawnBy = ({ effect, zone, deck }: Step) =>
  effect === 'drawCards' || effect === 'buyCard' || zone === 'displayed' ? deck : NONE;

/** The most things that a loop goes over. */
export function loopSize({ sort, set, deck, zone }: Step, { sets }: Program, inventory: Inventory): number {
  if (sort === 'player' || sort === 'die') return sort === 'die' ? limits.dice : limits.players;
  if (sort === 'place')
    return set === NONE ? 1 : sets[set].sort === 'place' ? sets[set].members.length : inventory.placeCount;
  const copies = deck === NONE ? inventory.stock.copies : copiesOf(inventory.decks[deck].cards);
  return zone === 'displayed' ? Math.min(copies, limits.row) : copies;
}

export interface Capacity {
  frames: number;
  /** The things that loops have still to visit, and the rules still to run. */
  pending: number;
}

/** A card runs within a rule or a card of another deck, never of its own, so each deck counts once. */
export function capacityOf(program: Program, inventory: Inventory): Capacity {
  const needs: Capacity[] = [];
  const after = (step: number) => needs[step] ?? { frames: 0, pending: 0 };
  const most = (all: Capacity[]) => ({
    frames: all.reduce((frames, one) => Math.max(frames, one.frames), 0),
    pending: all.reduce((pending, one) => Math.max(pending, one.pending), 0),
  });
  const sum = (a: Capacity, b: Capacity) => ({ frames: a.frames + b.frames, pending: a.pending + b.pending });
  // A step's successors come before it in the list.
  for (const step of program.steps) {
    const opensFrame = step.op === 'for' || ['drawCards', 'buyCard', 'takeIt', 'giveIt'].includes(step.effect!);
    const size = step.op !== 'for' ? limits.row : step.how === 'each' ? loopSize(step, program, inventory) : 1;
    const inside = opensFrame ? sum(after(step.body), { frames: 1, pending: size }) : after(step.body);
    needs.push(most([inside, after(step.otherwise), after(step.next)]));
  }
  const firstSteps = (scripts: { firstStep: number }[]) => most(scripts.map(({ firstStep }) => after(firstStep)));
  const decks = program.decks.map((_, deck) => firstSteps(program.cards.filter((card) => card.deck === deck)));
  const due = program.rules.reduce((sum, { card }) => sum + (card === NONE ? 1 : program.cards[card].count), 0);
  return decks.reduce(sum, sum(firstSteps([...program.rules, ...program.actions]), { frames: 0, pending: due }));
}
