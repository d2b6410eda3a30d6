import type { Program } from '@roadbook/core/shared';
import type { Ruleset } from '@roadbook/ruleset';
import type { Names } from '../codes';
import { NONE, type Struct } from '../core';
import type { Decks, Source } from './decks';

/** What it takes to find the scripts' parts of a position, and to name them. */
export interface ScriptLookup extends Source {
  ruleset: Ruleset;
  rules: Struct<typeof Program>;
  decks: Decks;
  places: Pick<Names, 'name' | 'index'>;
  spaces: Pick<Names, 'name' | 'index'>;
  stock: Names;
}

export const playerOrNull = (player: number) => (player === NONE ? null : player + 1);
