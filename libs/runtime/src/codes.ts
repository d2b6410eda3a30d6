/* Between names and the core's numbers. */
import { DETAIL_SHIFT, ITEM_SHIFT, MAX_PLAYERS } from '@roadbook/core/shared';
import { InputError } from '@roadbook/ruleset';
import { NONE, UNKNOWN } from './core';

/** An action as the core packs it. */
export interface Code {
  kind: number;
  detail: number;
  item: number;
  extra: number;
}

const BYTE = 0xff;

export const unpack = (low: number, extra: number): Code => ({
  kind: low & BYTE,
  detail: (low >> DETAIL_SHIFT) & BYTE,
  item: low >>> ITEM_SHIFT,
  extra,
});

/** The low and the high word. A number that is too wide is cut, and then fails to print as it was read. */
export const pack = ({ kind, detail, item, extra }: Code): [number, number] => [
  kind | ((detail & BYTE) << DETAIL_SHIFT) | (item << ITEM_SHIFT),
  extra | 0,
];

export const camelCase = (name: string) => name.replace(/[_ ](.)/g, (_, letter: string) => letter.toUpperCase());

/** The code of a member of one of the core's enums. Nothing that the core lacks is ever written. */
export function codeIn(members: readonly string[], name: string): number {
  const code = members.indexOf(camelCase(name));
  if (code < 0)
    throw new InputError(`These rules use ${JSON.stringify(name)}, which this Roadbook lacks. Update Roadbook.`);
  return code;
}

export const upTo = (count: number): number[] => [...Array(count).keys()];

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
  upTo(MAX_PLAYERS + 1).filter((player) => ((mask << 1) >> player) & 1);
