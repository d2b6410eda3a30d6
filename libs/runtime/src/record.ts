import { InputError, type Ruleset } from '@roadbook/ruleset';
import type { Bot, Result } from './types';

export const recordFormat = 1;

/** Rises with any fix that would change how an old record plays. The old way then stays, as a branch on this. */
export const revision = 2;

export interface RecordedPlayer {
  name: string;
  bot?: Bot;
}

/** A game, whole or so far, with all that is needed to play it again. */
export interface GameRecord {
  format: typeof recordFormat;
  revision: number;
  ruleset: Ruleset;
  players: RecordedPlayer[];
  seed: string;
  actions: string[];
  result: Result | null;
}

export function checkRevision(wanted = revision): number {
  if (Number.isInteger(wanted) && wanted >= 1 && wanted <= revision) return wanted;
  throw new InputError(
    `This game needs revision ${wanted} of the rules, and this Roadbook knows ${revision}. Update Roadbook.`,
  );
}

/** 128 bits from the system. */
export function randomSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
