import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { bookIcon, hintIcon, menuIcon, undoIcon } from '../base/icons';
import type { Advice } from './advice';
import type { TableFrame } from './frame';
import { emblem, liveryStyle } from './livery';
import type { Panels } from './panels';

/** Whose turn it is, and what they can do. */
export function promptOf({ scene, session, words, narrator, nameOf, table }: TableFrame): [string, string] {
  const { view, you, handOver } = scene;
  if (view.result) return [`${words.gameOver}.`, narrator.result(view.result, nameOf)];
  const who = nameOf(view.deciding!);
  const [yours, theirs] =
    view.deciding === view.active ? [words.yourTurn, words.turnOf] : [words.youDecide, words.decides];
  const task = handOver ? words.handOver(who) : view.actions.length ? table!.task() : '';
  return [view.deciding === you ? yours : theirs(who), session!.learning ? words.learning : task];
}

export function prompt(frame: TableFrame, advice: Advice, panels: Panels) {
  const { scene, session, words } = frame;
  const { deciding, actions } = scene.view;
  const [who, task] = promptOf(frame);
  const whyNoHint = actions.length ? undefined : frame.whyNot('');
  return html`<div class="prompt" part="prompt" .style=${deciding ? liveryStyle(deciding) : ''}>
    ${deciding ? emblem(deciding) : nothing}
    <p tabindex="-1"><strong>${who}</strong> ${task}</p>
    <div class="tools">
      <span class="undo"
        >${
          session!.undo &&
          button({
            label: words.undo,
            kind: 'tool',
            icon: undoIcon,
            whyNot: scene.canUndo ? undefined : words.cannotUndo,
            press: () => frame.attempt(() => session!.undo!()),
          })
        }</span
      >
      ${
        session!.hints
          ? button({
              label: words.hint,
              kind: 'tool',
              icon: hintIcon,
              whyNot: whyNoHint,
              press: () => frame.attempt(() => advice.ask()),
            })
          : nothing
      }
      <span class="drawer-toggle" ?data-unread=${panels.unread}>
        ${button({ label: words.panels, kind: 'tool', icon: bookIcon, pressed: panels.open, press: () => panels.toggle() })}
      </span>
      ${button({ label: words.menu, kind: 'tool', icon: menuIcon, press: () => frame.attempt(async () => (await import('./menu')).openMenu(frame)) })}
    </div>
  </div>`;
}
