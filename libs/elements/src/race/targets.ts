import type { RaceChoice } from '@roadbook/runtime';
import type { Cell } from '@roadbook/ruleset';
import { driving, lifting, placing } from './attempts';
import { keyOf, type ChoiceOf, type TableModel } from './model';

export type CellChoice = ChoiceOf<'place' | 'drive' | 'lift' | 'start'>;

/** A lit cell: what can be done there, and the one of those that is drawn. */
export interface Target extends Cell {
  choices: CellChoice[];
  choice: CellChoice;
}

export const isOnCell = (choice?: RaceChoice): choice is CellChoice =>
  ['place', 'drive', 'lift', 'start'].includes(choice?.type ?? '');

export const covers = (choice: RaceChoice) => choice.type === 'place' && choice.penalty > 0;

/** Smaller is better: the fewest quarter turns from how the tile is held, or the cheapest drive. */
function effort(model: TableModel, choice: CellChoice): number {
  if (choice.type === 'place') return Math.min(...choice.turns.map((turn) => (turn - model.turnOf(choice.tile)) & 3));
  return choice.type === 'drive' ? choice.gas + choice.speed : 0;
}

/** The lit cells, those nearest the finish first and those that cover a tile last. */
export function targetsOf(model: TableModel): Target[] {
  const open = model.choices.filter(isOnCell).filter(({ type }) => type !== 'place');
  const byCell = new Map<string, CellChoice[]>();
  for (const choice of [...open, ...(model.held ? model.placementsOf(model.held) : [])])
    byCell.set(keyOf(choice), [...(byCell.get(keyOf(choice)) ?? []), choice]);
  return [...byCell.values()]
    .map((choices) => {
      choices.sort((a, b) => effort(model, a) - effort(model, b));
      const choice = choices.find((it) => it === model.pinned) ?? choices[0];
      return { row: choice.row, column: choice.column, choices, choice };
    })
    .sort((a, b) => +covers(a.choice) - +covers(b.choice) || b.row - a.row || a.column - b.column);
}

export const pinnedTarget = (model: TableModel) => targetsOf(model).find(({ choice }) => choice === model.pinned);

/**
 * A press does what the cell shows. A finger cannot hover, so where there is more to see first, its first press shows
 * it. Where several drives end on one cell, the player picks among them.
 */
export function press(model: TableModel, { choice, choices }: Target, byTouch: boolean): void {
  const plain = choice.type === 'start' || (choice.type === 'place' && !covers(choice) && choices.length === 1);
  const unsettled = (byTouch && !plain) || (choice.type === 'drive' && choices.length > 1);
  if (!unsettled || model.pinned === choice) return model.act(choice);
  model.point(choice);
  model.frame.moveOn();
}

/** To the core, a road with a car on it is just one more that is out of reach. */
function whyNotDrive({ view, frame, words }: TableModel, cell: Cell): string | undefined {
  const owner = view.players.findIndex(({ car }) => car && keyOf(car) === keyOf(cell)) + 1;
  if (owner === view.deciding) return words.ownCarHere;
  const outOfReach = frame.scene.rulebook.refusal(view, driving(cell)) === 'outOfReach';
  return owner && outOfReach ? words.carHere(frame.nameOf(owner)) : frame.whyNot(driving(cell));
}

/** Why the held tile does not go on a cell, or the car does not. */
export function whyNotAt(model: TableModel, cell: Cell): string | undefined {
  const { held, view, frame } = model;
  if (!model.choices.length || targetsOf(model).some((target) => keyOf(target) === keyOf(cell))) return undefined;
  if (view.decision === 'drive') return whyNotDrive(model, cell);
  if (view.decision === 'lift') return frame.whyNot(lifting(cell));
  if (!held) return undefined;
  return frame.whyNot(placing(held, cell, model.turnOf(held.tile)));
}
