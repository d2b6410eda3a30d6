import { css, html, nothing } from 'lit';
import { button } from '../base/controls';
import { closeIcon } from '../base/icons';
import type { TableFrame } from './frame';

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

/** One dialog at a time, over the table alone: the page around it stays usable. */
export class Dialogs {
  current?: Dialog;
  private opener?: HTMLElement | null;

  constructor(private readonly frame: TableFrame) {
    frame.element.adopt(styles);
  }

  async open(dialog: Dialog): Promise<void> {
    const { root, element } = this.frame;
    if (!this.current) this.opener = root.activeElement as HTMLElement | null;
    this.current = dialog;
    this.frame.redraw();
    await element.updateComplete;
    root.querySelector<HTMLElement>('.dialog .stack button')?.focus({ preventScroll: true });
  }

  readonly close = async () => {
    const { current, frame } = this;
    this.current = undefined;
    frame.redraw();
    await frame.element.updateComplete;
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
          ${button({ label: this.frame.words.cancel, press: this.close })}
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
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && close()}
    >
      <div class="dialog" part="dialog" role="dialog" aria-labelledby="dialog-title">
        <h2 id="dialog-title">${current.title}</h2>
        ${button({ label: this.frame.words.close, kind: 'tool', icon: closeIcon, press: close })}
        <div class="stack">${current.body()}</div>
      </div>
    </div>`;
  }
}
