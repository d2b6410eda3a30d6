import { css, html, nothing } from 'lit';
import { button } from '../base/controls';
import type { RoadbookElement } from '../base/element';
import { closeIcon } from '../base/icons';

const styles = css`
  .veil {
    position: absolute;
    inset: 0;
    z-index: 8;
    display: grid;
    padding: 12px;
    overflow: auto;
    border-radius: var(--radius);
    background: #0007;
  }
  .dialog {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px 8px;
    width: min(100%, 340px);
    margin: auto;
    padding: 14px 18px 18px;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    h2 {
      font-size: 19px;
    }
    .stack {
      grid-column: 1 / -1;
    }
    .row {
      justify-content: space-between;
      > button {
        flex: 1;
      }
    }
    input {
      width: 20px;
    }
  }
`;

interface Dialog {
  title: string;
  body(): unknown;
  closed?(): void;
}

/** Tab goes round a dialog's controls. Escape is the way out. */
function keepTabInside(event: KeyboardEvent): void {
  const controls = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button, input, select')];
  if (event.shiftKey) controls.reverse();
  if (event.key !== 'Tab' || event.target !== controls.at(-1)) return;
  event.preventDefault();
  controls[0].focus();
}

/** One dialog at a time, over the table alone: the page around it stays usable. */
export class Dialogs {
  current?: Dialog;
  private opener?: HTMLElement | null;

  constructor(private readonly element: RoadbookElement) {
    element.adopt(styles);
  }

  async open(dialog: Dialog): Promise<void> {
    const { element } = this;
    const root = element.shadowRoot!;
    if (!this.current) this.opener = root.activeElement as HTMLElement | null;
    this.current = dialog;
    element.requestUpdate();
    await element.updateComplete;
    root.querySelector<HTMLElement>('.dialog .stack button')?.focus({ preventScroll: true });
  }

  readonly close = async () => {
    const { current, element } = this;
    this.current = undefined;
    element.requestUpdate();
    await element.updateComplete;
    this.opener?.focus({ preventScroll: true });
    current?.closed?.();
  };

  confirm(question: string, yes: string): Promise<boolean> {
    return new Promise((resolve) => {
      let agreed = false;
      const agree = () => {
        agreed = true;
        void this.close();
      };
      const body = () =>
        html`<div class="row">
          ${button({ label: this.element.words.cancel, press: this.close })}
          ${button({ label: yes, kind: 'primary', press: agree })}
        </div>`;
      void this.open({ title: question, body, closed: () => resolve(agreed) });
    });
  }

  render() {
    const { current, close } = this;
    if (!current) return nothing;
    return html`<div
      class="veil"
      @click=${(event: Event) => event.target === event.currentTarget && close()}
      @keydown=${(event: KeyboardEvent) => (event.key === 'Escape' ? close() : keepTabInside(event))}
    >
      <div class="dialog" part="dialog" role="dialog" aria-labelledby="dialog-title">
        <h2 id="dialog-title">${current.title}</h2>
        ${button({ label: this.element.words.close, kind: 'tool', icon: closeIcon, press: close })}
        <div class="stack">${current.body()}</div>
      </div>
    </div>`;
  }
}
