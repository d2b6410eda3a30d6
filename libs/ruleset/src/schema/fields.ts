import * as z from 'zod/mini';
import * as limits from '../limits';

export const between = (min: number, max: number) => z.int().check(z.gte(min), z.lte(max));
export const text = (most: number) => z.string().check(z.minLength(1), z.maxLength(most));
export const upTo = <T extends z.ZodMiniType>(most: number, item: T) => z.array(item).check(z.maxLength(most));
/** The limit counts letters, and one letter may take many code units. */
export const name = text(16 * limits.name);
export const says = z.optional(z.union([z.literal(''), text(16 * limits.flavour)]));
export const is = z.optional(upTo(limits.kinds, name));
export const card = { id: text(40 * limits.name), count: between(0, limits.cards), is };

/** Reports a fault that lies between the parts. */
export type Demand = (holds: boolean, fault: string) => void;

export const areUnique = (values: unknown[]) => new Set(values).size === values.length;
