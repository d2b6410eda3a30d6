import { blockBox } from '@roadbook/art/race';
import type { Cell } from '@roadbook/ruleset';
import type { Viewport } from '../viewport';
import type { TableModel } from './model';
import { covers, isOnCell, targetsOf } from './targets';

/** Pixels for each unit of the table, at which a cell can be hit by a finger, and by a mouse. */
const finger = 0.46;
const mouse = 0.34;

const windowOf = ({ frame }: TableModel) => frame.root.querySelector<Viewport>('roadbook-viewport');

/** Brings cells into sight, and moves the table no more than that takes. */
export function reveal(model: TableModel, cells: Cell[]): void {
  const window = windowOf(model);
  if (!window || !cells.length) return;
  const [rows, columns] = [cells.map((it) => it.row), cells.map((it) => it.column)];
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  const block = { row, column, rows: Math.max(...rows) - row + 1, columns: Math.max(...columns) - column + 1 };
  window.reveal(blockBox(model.course, block), window.clientWidth < 600 ? finger : mouse);
}

/** The cells that matter now: those to choose from, those where something has just happened, or the car's. */
export function inFocus(model: TableModel): Cell[] {
  const { view, pinned, frame } = model;
  if (pinned?.type === 'template')
    return [pinned, { row: pinned.row + pinned.rows - 1, column: pinned.column + pinned.columns - 1 }];
  if (isOnCell(pinned)) return [pinned];
  const car = view.players[view.active - 1]?.car ?? { row: 0, column: model.course.columns >> 1 };
  const targets = targetsOf(model);
  if (targets.length) {
    const open = targets.filter(({ choice }) => !covers(choice));
    const wanted = open.length ? open : targets;
    // A small window cannot show lit cells that lie far apart at a size to press, so it keeps to those by the car.
    const reach = (windowOf(model)?.clientWidth ?? 0) / 100 + 1;
    const near = wanted.filter(({ column }) => Math.abs(column - car.column) <= reach);
    return near.length ? near : wanted;
  }
  const happened = frame.scene.fresh.flatMap((event): Cell[] =>
    'route' in event ? event.route : 'row' in event ? [event] : [],
  );
  const settling = frame.scene.fresh.length && !frame.scene.fresh.some(({ type }) => type === 'turn');
  return settling && view.round ? happened : [...happened, car];
}
