/* The things that get a price, each with the amounts that it is seen to have and a way to set it on the table. */
import { Counter, Holding as Own, LEVELS } from '@roadbook/core/shared';
import type { Program, Term } from '@roadbook/ruleset/ir';
import { upTo } from '../codes';
import { NONE } from '../core';
import type { Practice } from './practice';

export interface Holding {
  /** As the core numbers them. */
  holding: number;
  /** Whether its worth shows only if the other players have their turns too. */
  needsOthers?: boolean;
  /** Notes what the position on the table holds. */
  observe(): void;
  /** The amounts to try, evenly spaced; fewer than two if there is nothing to price. */
  levels(): number[];
  /** `pick` chooses among places. False if that cannot be. */
  set(player: number, amount: number, pick: number): boolean;
}

/** A counter with a wider range is priced only as far as it is seen to go, and at least this far. */
const WHOLE_RANGE = 40;
const LEAST_RANGE = 3;
/** Of a range with too many amounts to try each. */
const COARSE_LEVELS = 6;
const BOARD_LEVELS = 4;

class Range {
  private low = Infinity;
  private high = -Infinity;

  constructor(
    private readonly min = -Infinity,
    private readonly max = Infinity,
    /** Prices go on in a line from here, unless the whole range is priced. */
    private readonly farthest = Infinity,
  ) {}

  note(amount: number): void {
    this.low = Math.min(this.low, amount);
    this.high = Math.max(this.high, amount);
  }

  levels(most = LEVELS): number[] {
    const { min, max } = this;
    if (this.low > this.high) return [];
    const isWhole = max - min <= WHOLE_RANGE;
    const bottom = isWhole || min === 0 ? min : Math.max(min, Math.min(this.low, 0));
    const top = isWhole ? max : Math.min(max, Math.max(Math.min(this.high, this.farthest), bottom + LEAST_RANGE));
    const count = top - bottom < most ? top - bottom + 1 : Math.min(most, COARSE_LEVELS);
    return upTo(count).map((level) => bottom + ((top - bottom) * level) / Math.max(count - 1, 1));
  }
}

function ofPlayer({ binding, everyone }: Practice, holding: number, range: Range): Holding {
  const { core, table } = binding;
  return {
    holding,
    observe: () => everyone.forEach((player) => range.note(core.call.heldBy(table, player, holding))),
    levels: () => range.levels(),
    set: (player, amount) => !!core.call.hold(table, player, holding, amount),
  };
}

/** A counter of the table, or of any place where it is seen to change. */
function ofBoard({ binding }: Practice, holding: number, range: Range): Holding {
  const { core, table, rules } = binding;
  const { at, size, starts } = core.struct(Counter, rules.units, holding);
  const places = new Set<number>();
  return {
    holding,
    needsOthers: true,
    observe() {
      core.ints(table + at, size).forEach((amount, place) => {
        if (amount === starts) return;
        places.add(place);
        range.note(amount);
      });
    },
    levels: () => (places.size ? range.levels(BOARD_LEVELS) : []),
    set: (_, amount, pick) => !!core.call.hold(table, [...places][pick % places.size], holding, amount),
  };
}

function claims(practice: Practice, holding: number): Holding {
  const { core, table, rules } = practice.binding;
  const owners = () => core.ints(table + rules.ownersAt, rules.placeCount);
  const places = new Set<number>();
  const counted = ofPlayer(practice, holding, new Range(0));
  return {
    holding,
    needsOthers: true,
    observe() {
      counted.observe();
      owners().forEach((owner, place) => owner !== NONE && places.add(place));
    },
    levels: () => (places.size ? counted.levels().filter((amount) => amount <= places.size) : []),
    set(player, amount, pick) {
      const now = owners();
      const free = [...places].filter((place) => now[place] === NONE && core.call.isPlace(table, place));
      const own = upTo(now.length).filter((place) => now[place] === player);
      const order = [...own, ...free.map((_, i) => free[(i + pick) % free.length])];
      order.forEach((place, i) => (now[place] = i < amount ? player : NONE));
      core.setInts(table + rules.ownersAt, now);
      return amount <= order.length;
    },
  };
}

/** One more of something, beside the position as it is. */
function extra({ binding: { core, table } }: Practice, holding: number): Holding {
  return {
    holding,
    observe() {},
    levels: () => [0, 1],
    set: (player, amount) =>
      !amount || !!core.call.hold(table, player, holding, core.call.heldBy(table, player, holding) + 1),
  };
}

/** Whether the engine's score is a unit, as money is, of which the game's own score takes no note. */
function scoreIgnores({ binding: { core, table } }: Practice, unit: number): boolean {
  const scores = () => [core.call.plainScoreOf(table, 0), core.call.scoreOf(table, 0)];
  const [plain, own] = scores();
  core.call.hold(table, 0, unit, core.call.heldBy(table, 0, unit) + 100_000);
  const [plainAfter, ownAfter] = scores();
  return plainAfter !== plain && ownAfter === own;
}

/** The numbers that rules compare a counter with, which self-play may never reach. */
function thresholdsOf({ terms }: Program, unit: number): number[] {
  const isCounter = (term: Term) => typeof term === 'object' && 'value' in term && term.call?.unit === unit;
  return terms.flatMap((term) => {
    if (typeof term !== 'object' || !('operator' in term) || !/^(equal|less|more|at)/.test(term.operator)) return [];
    const sides = [terms[term.left], terms[term.right]];
    return sides.some(isCounter)
      ? sides.filter((side) => typeof side === 'number').map((side) => side + Number(term.operator === 'more'))
      : [];
  });
}

export function holdingsOf(practice: Practice): Holding[] {
  const { rules, lookup } = practice.binding;
  const { units, counters, cards, steps } = lookup.program;
  const natives = units.length - counters.length;
  const own = (name: (typeof Own)[number]) => units.length + Own.indexOf(name);
  const isChangedBy = (unit: number, effects: RegExp) =>
    steps.some((step) => step.unit === unit && effects.test(step.effect ?? ''));
  // An answer is not kept, and a counter of the table that is set but never lost only shows some other figure.
  const isSavedUp = (unit: number, scope: string) =>
    !isChangedBy(unit, /^ask/) &&
    (scope !== 'table' || isChangedBy(unit, /^loseUnit/) || !isChangedBy(unit, /^setUnit/));
  const isRace = rules.teams !== 1 && steps.some(({ effect }) => effect === 'win');
  practice.start();
  return [
    ...upTo(natives).flatMap((unit) => (scoreIgnores(practice, unit) ? ofPlayer(practice, unit, new Range()) : [])),
    ...counters.flatMap(({ for: scope, min, max, starts }, i) => {
      if (!isSavedUp(natives + i, scope)) return [];
      const thresholds = thresholdsOf(lookup.program, natives + i);
      // Levels must lie close where a threshold makes the price jump.
      const range = new Range(
        min,
        max,
        Math.max(...thresholds) > 1 ? Math.max(...thresholds, starts, LEVELS - 1) : Infinity,
      );
      for (const threshold of thresholds) range.note(threshold);
      if (scope === 'player') return { ...ofPlayer(practice, natives + i, range), needsOthers: isRace };
      const isShared = rules.teams === 1 && (scope === 'table' || scope === 'place');
      return isShared ? ofBoard(practice, natives + i, range) : [];
    }),
    ...(rules.hasClaims ? [claims(practice, own('claims'))] : []),
    ...(steps.some(({ effect }) => effect === 'missTurns') ? [extra(practice, own('misses'))] : []),
    ...cards.flatMap(({ timing }, card) => (timing === 'now' ? [] : extra(practice, own('card') + card))),
  ];
}
