/*
 * The shape of the table of primitives. The parser, the schema, the checks, the editor, the core's enums and the manual's
 * tables all follow from its rows.
 */
import type { Kind } from '../mechanics';
import type { Arguments, Effect } from '../script';
import type { Context } from './context';
import type { Setting } from './settings';

/** What the printed game needs for it. */
export type Component = 'jam' | 'roadWorks' | 'flag' | 'answerSlip';

/** The word in a form that stands for an argument, and the fields of which it fills one. */
export const slots = {
  N: ['amount'],
  M: ['second'],
  STEP: ['third'],
  /** One value, or an expression in brackets. */
  VALUE: ['amount'],
  WHO: ['who'],
  UNIT: ['unit'],
  COUNTER: ['unit'],
  CITY: ['city'],
  PLACE: ['place'],
  KIND: ['kind'],
  DECK: ['deck'],
  CARD: ['card'],
  PIECE: ['piece'],
  TARGET: ['who', 'target', 'place'],
} as const satisfies Record<string, (keyof Arguments)[]>;

export type Slot = keyof typeof slots;

export interface Row {
  /** As it is written, with slots in capitals and optional parts in square brackets. Without one, the row's key. */
  form?: string;
  /** Other ways to write it, with the same slots. */
  also?: readonly string[];
  /** A counter, a role or a kind among the arguments brings its own needs. */
  needs?: readonly Context[];
  /** What its KIND may be a kind of, if not of places. */
  sorts?: readonly Kind['of'][];
  /** Its WHO is never several players. */
  onePlayer?: true;
  help: string;
}

export interface EffectRow extends Row {
  form: string;
  /** N counts as this at most. */
  cap?: number;
  /** N is money, unless it has a unit. */
  money?: true;
  /** N may be negative. */
  signed?: true;
  /** `me` decides, so it cannot stand in a rule that fires for no player. */
  byMe?: true;
  /** It may wait for a decision. */
  asks?: true;
  components?: readonly Component[];
}

export interface ValueRow extends Row {
  money?: true;
}

/** A form that compiles to other effects. */
export interface ShorthandRow extends Row {
  form: string;
  means(args: Arguments): Effect;
}

export interface TriggerRow extends Row {
  gives: readonly Context[];
  /** What the condition of a rule that forbids it has at hand. Without this it cannot be forbidden. */
  forbidden?: readonly Context[];
  /** `at` has no meaning. */
  nowhere?: true;
}

/** All that a rule file may say to one engine. Where two forms fit a line, the earlier row counts. */
export interface Primitives {
  settings: Record<string, Setting>;
  /** What is gained and paid like a counter. An amount with no unit is `money`, where there is such a thing. */
  units: readonly string[];
  /** The built-in kinds. */
  kinds: Record<string, { help: string }>;
  /** What rules can add to, with what their expressions have at hand besides the player. */
  modifiable: Record<string, readonly Context[]>;
  triggers: Record<string, TriggerRow>;
  effects: Record<string, EffectRow>;
  shorthands: Record<string, ShorthandRow>;
  values: Record<string, ValueRow>;
}

/** The slots of a form, in order. */
export function slotsOf(form = ''): { slot: Slot; optional: boolean }[] {
  const words = form.split(/(\[.*?\])/);
  return words.flatMap((part) =>
    (part.match(/\b[A-Z]+\b/g) ?? []).map((slot) => ({ slot: slot as Slot, optional: part.startsWith('[') })),
  );
}
