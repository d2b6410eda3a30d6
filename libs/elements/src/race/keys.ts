import type { RaceChoice } from '@roadbook/runtime';
import { discarding, planning } from './attempts';
import { sameStack, type TableModel } from './model';

/** The keys of the hand and of a held tile. They work only while the focus is on the board, the controls or the hand. */
export function onKey(model: TableModel, event: KeyboardEvent): void {
  const { frame, held } = model;
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || !target.closest('.board, .decision, .own-area')) return;
  const focus = (selector: string) => frame.root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  const take = (choice: RaceChoice | undefined, attempt: string) =>
    choice ? model.act(choice) : frame.notify(frame.whyNot(attempt)!);
  const tiles = [...frame.root.querySelectorAll<HTMLElement>('button.tile')];
  const at = tiles.indexOf(target);
  // A key means the tile that has the focus, and the one that was picked up only while no tile has.
  const stack = at >= 0 ? { tile: target.dataset.tile!, planned: 'planned' in target.dataset } : held;
  const turn = () => {
    if (!sameStack(stack!, held)) model.hold(stack);
    model.turn();
  };
  const keys: Record<string, false | undefined | (() => void)> = {
    arrowleft: at >= 0 && (() => tiles.at(at - 1)!.focus()),
    arrowright: at >= 0 && (() => tiles[(at + 1) % tiles.length].focus()),
    arrowup: at >= 0 && (() => focus('.target')),
    r: stack && turn,
    p: stack && !stack.planned && (() => take(model.planOf(stack), planning(stack))),
    delete: stack && (() => take(model.discardOf(stack), discarding(stack))),
    escape: held && (() => (at >= 0 ? model.hold(undefined) : focus('.tile[aria-pressed=true]'))),
  };
  const handle = keys[event.key.toLowerCase()];
  if (!handle) return;
  event.preventDefault();
  handle();
}
