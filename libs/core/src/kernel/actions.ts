import { NONE, Row, Scratch } from './memory';

/** A kind and three numbers, which each kind uses as it likes. Never stored. 0 is no action. */
export type Action = u64;

/** Where the numbers begin. The third, `extra`, is the high word. */
export const DETAIL_SHIFT = 8;
export const ITEM_SHIFT = 16;

export function action(kind: i32, detail: i32 = 0, item: i32 = 0, extra: i32 = 0): Action {
  return ((<u64>(<u32>extra)) << 32) | (<u32>(kind | (detail << DETAIL_SHIFT) | (item << ITEM_SHIFT)));
}

export function joined(low: u32, high: u32): Action {
  return ((<u64>high) << 32) | low;
}

export function kindOf(action: Action): i32 {
  return (<i32>action) & 0xff;
}

export function detailOf(action: Action): i32 {
  return ((<i32>action) >> DETAIL_SHIFT) & 0xff;
}

export function itemOf(action: Action): i32 {
  return (<i32>action) >>> ITEM_SHIFT;
}

export function extraOf(action: Action): i32 {
  return <i32>(action >> 32);
}

@unmanaged
export class Listed {
  action: Action;
}

/** As last listed. */
export const legalActions = Scratch.make<Listed>();

export function addAction(action: Action): void {
  legalActions.add().action = action;
}

export function addActions(actions: Row<Listed>, from: i32, to: i32): void {
  const added = changetype<Row<Listed>>(legalActions.add(to - from));
  for (let i = from; i < to; i++) added[i - from].action = actions[i].action;
}

export function indexOfAction(action: Action): i32 {
  for (let i = 0; i < legalActions.length; i++) if (legalActions[i].action == action) return i;
  return NONE;
}
