import { discarding, planning } from './actions';
import type { TableModel } from './model';

/** The keys of the hand and of a held tile. They work only while the focus is on the board, the controls or the hand. */
export function onKey(model: TableModel, event: KeyboardEvent): void {
  const { frame, held } = model;
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || !target.closest('.board, .levers, .cockpit')) return;
  const focus = (selector: string) => frame.root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  const attempt = (text: string) => {
    const reason = frame.whyNot(text);
    if (reason) frame.notify(reason);
    else model.act({ text });
  };
  const tiles = [...frame.root.querySelectorAll<HTMLElement>('button.tile')];
  const at = tiles.indexOf(target);
  const keys: Record<string, false | undefined | (() => void)> = {
    arrowleft: at >= 0 && (() => tiles.at(at - 1)!.focus()),
    arrowright: at >= 0 && (() => tiles[(at + 1) % tiles.length].focus()),
    arrowup: at >= 0 && (() => focus('.target')),
    r: held && (() => model.turn()),
    p: held && !held.planned && (() => attempt(planning(held))),
    delete: held && (() => attempt(discarding(held))),
    escape: held && (() => (at >= 0 ? model.hold(undefined) : focus('.tile[aria-pressed=true]'))),
  };
  const handle = keys[event.key.toLowerCase()];
  if (!handle) return;
  event.preventDefault();
  handle();
}
