import type { EngineName } from '@roadbook/ruleset';
import { games } from '../generated/games';

export * from './rulesets';

export interface ShippedGame {
  name: string;
  title: string;
  engine: EngineName;
  /** For a variant, the name of the game that it is a variant of. */
  base?: string;
}

/** Each game, followed by its variants. */
export const shippedGames: readonly ShippedGame[] = games;
