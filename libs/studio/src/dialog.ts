import type { Range } from '@roadbook/ruleset';
import { html, render } from 'lit';
import { tool } from './tool';
import { words } from './words';

export interface Dialog {
  close(): void;
  redraw(): void;
}

/** It leaves the page when it closes, and so does any game inside it. `bar` stands beside the title. */
export function showDialog(
  title: string,
  content: (dialog: Dialog) => unknown,
  { full = false, bar, closed }: { full?: boolean; bar?: (dialog: Dialog) => unknown; closed?: () => void } = {},
): void {
  const element = Object.assign(document.createElement('dialog'), { className: full ? 'full' : '', ariaLabel: title });
  const dialog: Dialog = {
    close() {
      element.close();
      // The second half of a double click would land on what the dialog covered.
      addEventListener('click', (click) => click.detail > 1 && click.stopPropagation(), { capture: true, once: true });
    },
    redraw() {
      const close = tool('close', full ? words.backToStudio : words.close, dialog.close, full ? '' : 'quiet bare');
      render(
        html`<div class="head">
            <h2>${title}</h2>
            ${bar?.(dialog)}${close}
          </div>
          <div class="body">${content(dialog)}</div>`,
        element,
      );
    },
  };
  element.addEventListener('close', () => (element.remove(), closed?.()));
  dialog.redraw();
  document.body.append(element);
  element.showModal();
}

/** A labelled list to pick from. */
export function choice<Value>(
  label: string,
  values: readonly Value[],
  picked: Value,
  pick: (value: Value) => unknown,
  nameOf: (value: Value) => string = String,
) {
  return html`<label class="choice"
    ><span>${label}</span
    ><select
      aria-label=${label}
      @change=${({ target }: Event) => pick(values[(target as HTMLSelectElement).selectedIndex])}
    >
      ${values.map((value) => html`<option .selected=${value === picked}>${nameOf(value)}</option>`)}
    </select></label
  >`;
}

export const playerCounts = ({ min, max }: Range) => Array.from({ length: max - min + 1 }, (_, i) => min + i);
