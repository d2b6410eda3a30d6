/* What makes a game unsafe to run. Rule text and stored rules are both held to this. */
import * as limits from '../limits';
import { primitives } from '../primitives';
import type { Ruleset } from '../ruleset';
import { deckDrawnBy } from './capacity';
import { haulageInventory } from '../haulage/inventory';
import { raceInventory } from '../race/inventory';
import { programOf } from './compile';
import type { Inventory } from './inventory';
import { NONE, type Program, type Step, type TermIndex } from './program';
import { Work } from './work';

export interface Fault {
  /** As for `nodeAt`. */
  path: string;
  message: string;
}

interface Game {
  ruleset: Ruleset;
  program: Program;
  inventory: Inventory;
}

const figure = (number: number) => Math.ceil(number).toLocaleString('en');

/** The steps of the effects of a deck's cards. */
function stepsOfDeck({ steps, cards }: Program, deck: number, timing?: string): Step[] {
  return steps.filter(({ card, source }) => {
    const owner = cards[card];
    return owner?.source === source && owner.deck === deck && owner.timing === (timing ?? owner.timing);
  });
}

function decksInCircle({ program }: Game): Fault[] {
  const cleared = new Set<number>();
  const follow = (chain: number[]): Fault | undefined => {
    for (const step of stepsOfDeck(program, chain.at(-1)!)) {
      const drawn = deckDrawnBy(step);
      if (chain.includes(drawn)) {
        const circle = [...chain.slice(chain.indexOf(drawn)), drawn]
          .map((deck) => program.decks[deck].name)
          .join(' -> ');
        return {
          path: step.path,
          message: `These decks draw from each other in a circle, so a turn might never end: ${circle}.`,
        };
      }
      const fault = drawn === NONE || cleared.has(drawn) ? undefined : follow([...chain, drawn]);
      if (fault) return fault;
    }
    cleared.add(chain.at(-1)!);
  };
  return program.decks.flatMap((_, deck) => follow([deck]) ?? []).slice(0, 1);
}

function questionsAtEnd({ program, ruleset }: Game): Fault[] {
  const { effects } = primitives[ruleset.engine];
  const decks = new Map<number, boolean>();
  const deckAsks = (deck: number) =>
    decks.get(deck) ?? decks.set(deck, stepsOfDeck(program, deck, 'now').some(asks)).get(deck)!;
  const asks = (step: Step): boolean =>
    step.op === 'may' ||
    step.op === 'choose' ||
    step.how === 'a' ||
    (step.effect !== null && !!effects[step.effect].asks) ||
    (step.effect === 'drawCards' && step.second !== NONE) ||
    (deckDrawnBy(step) !== NONE && deckAsks(step.deck));
  const atEnd = new Set(program.rules.filter(({ on }) => on === 'end').map(({ source }) => source));
  const message =
    'This may ask a player something, and an `end` rule cannot: the game is over. Ask on `turn end` instead.';
  return program.steps.filter((step) => atEnd.has(step.source) && asks(step)).map(({ path }) => ({ path, message }));
}

/** Whether a term, or any inside it, is one of these operators, values or roles. */
function uses({ terms }: Program, names: string[]): (index: TermIndex) => boolean {
  const holds = (index: TermIndex): boolean => {
    const term = terms[index];
    if (typeof term !== 'object') return false;
    if ('operator' in term) return names.includes(term.operator) || [term.left, term.right].some(holds);
    const { value, call } = term;
    return names.includes(value) || (!!call && (names.includes(call.role!) || [call.amount, call.seat].some(holds)));
  };
  return holds;
}

function scoreFromItself({ program }: Game): Fault[] {
  const message = 'The score cannot use `score`, `rank`, `the leader`, `the last` or dice.';
  return uses(program, ['score', 'rank', 'the leader', 'the last', 'roll'])(program.score)
    ? [{ path: 'score', message }]
    : [];
}

/** These are read again whenever actions are listed, which must not use up chance. */
function diceInConditions({ program }: Game): Fault[] {
  const rolls = uses(program, ['roll']);
  const { steps, actions, prohibitions, modifiers, cards, decks } = program;
  const priced = ({ price }: Pick<Step, 'price'>) => price.some(({ amount }) => rolls(amount));
  const bounded = ({ effect, amount, second, third }: Step) =>
    /^ask/.test(effect ?? '') && [amount, second, third].some(rolls);
  return [
    ...steps.filter(
      (step) => priced(step) || bounded(step) || rolls(step.seat) || (step.op !== 'if' && rolls(step.where)),
    ),
    ...[...actions, ...prohibitions, ...modifiers].filter(
      (power) => priced(power) || rolls(power.where) || rolls(power.amount),
    ),
    ...cards.filter(priced).map(({ deck }) => ({ path: `decks.${deck - decks.findIndex((it) => it.reshuffles)}` })),
  ].map(({ path }) => ({
    path,
    message: 'No die can be rolled in a price, in the bounds of a question, or in a condition that is read again.',
  }));
}

function tooManyCounterCells({ program: { counters }, inventory, ruleset }: Game): Fault[] {
  const players = ruleset.settings.players.max;
  const places = Math.max(
    inventory.placeCount,
    'rows' in ruleset.board ? ruleset.board.rows * ruleset.board.columns : 0,
  );
  const sizes = { table: 1, player: players, place: places, playerAndPlace: players * places, card: limits.cards };
  let cells = 0;
  const over = counters.findIndex((counter) => (cells += sizes[counter.for]) > limits.counterCells);
  const message = `The counters hold too many numbers for this board: the limit is ${figure(limits.counterCells)}.`;
  return over < 0 ? [] : [{ path: `counters.${over}`, message }];
}

function tooMuchWork({ program, inventory }: Game): Fault[] {
  const shares = new Work(program, inventory).shares();
  const total = shares.reduce((sum, { work }) => sum + work, 0);
  if (total <= limits.work) return [];
  const { path } = shares.reduce((most, share) => (share.work > most.work ? share : most));
  const fault = `One action could take ${figure(Math.min(total, Number.MAX_SAFE_INTEGER))} steps of work, and the limit is ${figure(limits.work)}.`;
  return [{ path, message: `${fault} This part takes the most: nest fewer loops, or loop over a smaller kind.` }];
}

/** Throws an InputError if the scripts name something that the game lacks. */
export function faultsOf(ruleset: Ruleset): Fault[] {
  const inventory = ruleset.engine === 'race' ? raceInventory(ruleset) : haulageInventory(ruleset);
  const game = { ruleset, inventory, program: programOf(ruleset, inventory) };
  const run = (...checks: ((game: Game) => Fault[])[]) => checks.flatMap((check) => check(game));
  // The other checks follow draws and read the score, which would never end.
  const endless = run(decksInCircle, scoreFromItself);
  return endless.length ? endless : run(questionsAtEnd, diceInConditions, tooManyCounterCells, tooMuchWork);
}
