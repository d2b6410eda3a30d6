import type { Cell } from '@roadbook/ruleset';
import { keyOf, type Stack } from './model';

/* The text of what a player might try, legal or not, so that the core can say why not. No control takes these. */

export const placing = ({ tile, planned }: Stack, cell: Cell, turn: number) =>
  `place ${tile} at ${keyOf(cell)}${turn ? ` turned ${turn * 90}` : ''}${planned ? ' from plan' : ''}`;

export const planning = (stack?: Stack) => `plan ${stack?.tile}`;

export const discarding = (stack?: Stack) => `discard ${stack?.tile} from ${stack?.planned ? 'plan' : 'hand'}`;

export const driving = (cell: Cell) => `drive to ${keyOf(cell)} from S for 0 gas 0 speed`;

export const lifting = (cell: Cell) => `lift ${keyOf(cell)}`;

export const pitStopping = (gas: number) => `pit stop ${gas} gas 0 speed`;

export const takingStation = 'take station';

export const beingDone = 'done';
