import { haulagePrimitives } from './haulage';
import { racePrimitives } from './race';
import type { Primitives } from './rows';

export type * from './context';
export * from './haulage';
export * from './race';
export * from './roles';
export * from './rows';
export * from './settings';
export * from './shared';

export const primitives: Record<'haulage' | 'race', Primitives> = { haulage: haulagePrimitives, race: racePrimitives };
