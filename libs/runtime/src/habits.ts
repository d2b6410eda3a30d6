/* Restricted play: the options that a game gives, and a seat that always or never takes one. */
import * as shared from '@roadbook/core/shared';
import { InputError, type EngineName, type RulesetOf } from '@roadbook/ruleset';
import type { Binding } from './binding';
import type { Rulebook } from './rulebook';
import { answerLabel } from './script/choices';

export interface Option {
  /** Stable, and different for each option of a game. */
  id: string;
  /** An `offer` is a `may`, an `answer` one of a `choose`, and a `move` one of the engine's own. */
  type: 'action' | 'offer' | 'answer' | 'card' | 'move';
  /** Of the action or card, of the rule that asks, or of the move. */
  name: string;
  /** Of an answer. */
  label?: string;
}

export interface Habit {
  /** An option's `id`. */
  option: string;
  /** Whether it is taken at every chance, or at none. */
  always: boolean;
}

/** The core's kinds of action, and of which items if not of all. */
interface Actions {
  kinds: string[];
  items?: number[];
}

/** Never to take a contract is to rush the end. */
const moves: { [E in EngineName]: (ruleset: RulesetOf<E>) => Record<string, Actions | false> } = {
  haulage: ({ settings, trailers }) => ({
    bid: settings.auctions && { kinds: ['bid'] },
    contract: { kinds: ['bid', 'auction'] },
    trailer: trailers.length > 0 && { kinds: ['buy'] },
  }),
  race: ({ settings, tiles }) => {
    const pieces = tiles.flatMap(({ kind }, tile) => (kind === 'monument' ? tile : []));
    return {
      station: tiles.some(({ kind }) => kind === 'station') && { kinds: ['station'] },
      monument: pieces.length > 0 && { kinds: ['place'], items: pieces },
      pit_stop: settings.pit_stop > 0 && { kinds: ['pitStop'] },
    };
  },
};

function listOptions({ ruleset, lookup }: Binding): (Option & Actions)[] {
  const { actions, cards, steps, sources } = lookup.program;
  const own = (moves[ruleset.engine] as (typeof moves)['haulage'])(ruleset as RulesetOf<'haulage'>);
  const all: (Omit<Option, 'id'> & Actions)[] = [
    ...actions.map(({ source }, i) => ({ type: 'action' as const, name: sources[source], kinds: ['use'], items: [i] })),
    ...steps.flatMap(({ op, source }, i) => {
      const step = { name: sources[source], kinds: ['pick'], items: [i] };
      if (op === 'answer') return { ...step, type: 'answer' as const, label: answerLabel(i, lookup) };
      return op === 'may' ? { ...step, type: 'offer' as const } : [];
    }),
    ...cards.flatMap(({ timing, source }, i) =>
      timing === 'keep' ? { type: 'card' as const, name: sources[source], kinds: ['play'], items: [i] } : [],
    ),
    ...Object.entries(own).flatMap(([name, meant]) => (meant ? { type: 'move' as const, name, ...meant } : [])),
  ];
  // Namesakes are one option.
  const byId = new Map<string, Option & Actions>();
  for (const option of all) {
    const id = [option.type, option.name, option.label].filter(Boolean).join(':');
    if (!byId.get(id)?.items?.push(...option.items!)) byId.set(id, { id, ...option });
  }
  return [...byId.values()];
}

const known = new WeakMap<Binding, Map<string, Actions & { set?: number }>>();

export function optionsOf({ binding }: Pick<Rulebook, 'binding'>): Option[] {
  return listOptions(binding).map(({ id, type, name, label }) => ({ id, type, name, ...(label && { label }) }));
}

function habitInCore(binding: Binding, { option, always }: Habit): number[] {
  const { core, address, names } = binding;
  if (!known.has(binding)) known.set(binding, new Map(listOptions(binding).map((each) => [each.id, each])));
  const meant = known.get(binding)!.get(option);
  if (!meant) throw new InputError(`${binding.ruleset.title} has no option ${option}.`);
  if (meant.items && !meant.set) {
    const members = core.call.allot(address, meant.items.length);
    core.setInts(members, meant.items);
    meant.set = core.call.allot(address, shared.ThingSet.length);
    Object.assign(core.struct(shared.ThingSet, meant.set), { members, size: meant.items.length });
  }
  return [
    meant.kinds.reduce((mask, kind) => mask | (1 << names.Kind.indexOf(kind)), 0),
    meant.set ?? 0,
    Number(always),
  ];
}

/** Players keep their habits while `play` runs. */
export function withHabits<T>(binding: Binding, habits: readonly (Habit | undefined)[] | undefined, play: () => T): T {
  if (!habits) return play();
  const { core, rules } = binding;
  const words = Array.from(habits, (habit) => (habit ? habitInCore(binding, habit) : [0, 0, 0])).flat();
  const address = core.struct(shared.Tuning, rules.tuning).habits;
  core.setInts(address, words.slice(0, shared.Habit.length * shared.MAX_PLAYERS));
  try {
    return play();
  } finally {
    core.setInts(address, new Int32Array(shared.Habit.length * shared.MAX_PLAYERS));
  }
}
