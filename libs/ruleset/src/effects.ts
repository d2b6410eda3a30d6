export const unaryOperators = ['roll', 'negate', 'not'] as const;
// prettier-ignore
export const binaryOperators = ['*', '/', '+', '-', '=', '!=', '<', '<=', '>', '>=', 'and', 'or', 'min', 'max'] as const;

export type Operator = (typeof unaryOperators)[number] | (typeof binaryOperators)[number];

/** A number, the name of a value, or an operator on one or two of these. A `let` is already its number. */
export type Expression = number | string | { op: Operator; args: Expression[] };

export interface Deed {
  /** A key of the engine's table of effects. */
  do: string;
  amount?: Expression;
  city?: string;
}

export interface Branch {
  if: Expression;
  effects: Effect[];
  otherwise: Effect[];
}

export type Effect = Deed | Branch;

export interface HouseRule {
  name: string;
  /** A key of the engine's table of triggers. */
  on: string;
  /** A place or a named road; in a race, a tile's title. */
  at?: string;
  effects: Effect[];
}

/** Every effect in the order written, those inside an `if` included. */
export function allEffects(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) =>
    'if' in effect ? [effect, ...allEffects(effect.effects), ...allEffects(effect.otherwise)] : [effect],
  );
}
