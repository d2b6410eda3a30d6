/* Between names and the core's numbers. */
import { InputError } from '@roadbook/ruleset';
import { NONE, UNKNOWN } from './core';

/** An action as the core packs it: see `libs/core/src/actions.ts`. */
export interface Code {
  kind: number;
  small: number;
  medium: number;
  large: number;
}

export const unpack = (low: number, large: number): Code => ({
  kind: low & 0xff,
  small: (low >> 8) & 0xff,
  medium: low >>> 16,
  large,
});

/** The low and the high word. A number that is too wide is cut, and then fails to print as it was read. */
export const pack = ({ kind, small, medium, large }: Code): [number, number] => [
  kind | ((small & 0xff) << 8) | (medium << 16),
  large | 0,
];

/** A list of ids, looked up both ways. `what` names one of them in an error. */
export class Names<Id extends string = string> {
  private readonly indexes: Map<string, number>;

  constructor(
    readonly ids: readonly Id[],
    private readonly what: string,
  ) {
    this.indexes = new Map(ids.map((id, index) => [id, index]));
  }

  readonly name = (index: number): Id => this.ids[index];

  /** `null` for NONE and UNKNOWN. */
  readonly nameOrNull = (index: number): Id | null => (index < 0 ? null : this.ids[index]);

  readonly find = (id: string): number | undefined => this.indexes.get(id);

  readonly index = (id: string | null): number => {
    const index = this.indexes.get(id!);
    if (index === undefined) throw new InputError(`There is no ${this.what} ${JSON.stringify(id)}.`);
    return index;
  };

  readonly indexOrNone = (id: string | null): number => (id === null ? NONE : this.index(id));

  readonly indexOrUnknown = (id: string | null): number => (id === null ? UNKNOWN : this.index(id));
}

export function whole(value: number, what: string, min = 0, max = 2 ** 31 - 1): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new InputError(`${what} must be a whole number from ${min} to ${max}, not ${JSON.stringify(value)}.`);
}

/** Players from 1, as the core's bit for each. */
export const maskOf = (players: number[]): number => players.reduce((mask, player) => mask | (1 << (player - 1)), 0);

export const playersIn = (mask: number): number[] =>
  [1, 2, 3, 4, 5, 6, 7, 8].filter((player) => (mask >> (player - 1)) & 1);
