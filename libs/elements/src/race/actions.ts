import type { Cell } from '@roadbook/ruleset';
import { keyOf, type Stack } from './model';

/* The text of what a player tries to do with a tile, legal or not, so that the core can say why not. */

export const placing = ({ tile, planned }: Stack, cell: Cell, turn: number) =>
  `place ${tile} at ${keyOf(cell)}${turn ? ` turned ${turn * 90}` : ''}${planned ? ' from plan' : ''}`;

export const planning = (stack?: Stack) => `plan ${stack?.tile}`;

export const discarding = (stack?: Stack) => `discard ${stack?.tile} from ${stack?.planned ? 'plan' : 'hand'}`;
