import { html, nothing } from 'lit';
import { button } from '../base/controls';
import type { Panel } from '../session/session';
import type { TableFrame } from './frame';
import { linesOf, type Line } from './lines';
import { emblem } from './livery';
import { onDemand } from './on-demand';

/** How many more lines the log shows at a time. */
const page = 120;

/** The tabs beside the board. On a small table they are a drawer that opens over it. */
export class Panels {
  open = false;
  private chosen = 'log';
  private lines = page;
  private rules?: () => unknown;

  constructor(private readonly frame: TableFrame) {}

  get unread(): boolean {
    return this.frame.session!.extras?.panels?.().some(({ badge }) => badge) ?? false;
  }

  toggle(): void {
    this.open = !this.open;
    this.frame.redraw();
  }

  reset(): void {
    this.rules = undefined;
  }

  render() {
    const { words, table, session } = this.frame;
    const panels: Panel[] = [
      { id: 'log', title: words.log, render: () => this.log() },
      ...(table!.panels?.() ?? []),
      { id: 'rules', title: words.rules, render: () => this.rulesInWords() },
      { id: 'explore', title: words.explore, render: () => table!.explore() },
      ...(session!.extras?.panels?.() ?? []),
    ];
    const current = panels.find(({ id }) => id === this.chosen) ?? panels[0];
    const choose = ({ id }: Panel) => {
      this.chosen = id;
      this.frame.root.getElementById(`tab-${id}`)!.focus();
      this.frame.redraw();
    };
    const step = (event: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by) choose(panels.at((panels.indexOf(current) + by) % panels.length)!);
    };
    const tab = (panel: Panel) =>
      html`<button
        role="tab"
        id="tab-${panel.id}"
        aria-selected=${panel === current}
        tabindex=${panel === current ? 0 : -1}
        @click=${() => choose(panel)}
      >
        ${panel.title}${panel.badge ? html`<b class="badge">${panel.badge}</b>` : nothing}
      </button>`;
    return html`<div class="panels" part="panels" ?data-open=${this.open}>
      <div role="tablist" aria-label=${words.panels} @keydown=${step}>${panels.map(tab)}</div>
      ${panels.map((panel) =>
        panel === current
          ? html`<div role="tabpanel" class="panel-${panel.id}" aria-labelledby="tab-${panel.id}" tabindex="0">
              ${panel.render()}
            </div>`
          : nothing,
      )}
    </div>`;
  }

  private log() {
    const { scene, words, session } = this.frame;
    const more = () => {
      if (!from) session!.fetchEarlier?.();
      this.lines += 4 * page;
      this.frame.redraw();
    };
    // Whole pages go at a time, so that a new line moves no other.
    const from = Math.max(0, scene.log.length - this.lines - (scene.log.length % page));
    const line = ({ text, turnOf }: Line) =>
      turnOf ? html`<li class="turn">${emblem(turnOf)}${text}</li>` : html`<li>${text}</li>`;
    const cuts = [from, ...(scene.recordsTaken ?? []).filter((at) => at >= from)];
    return html`<ol class="log">
        ${cuts.map((at, i) => [
          i ? html`<li><b>${words.recordTaken}</b></li>` : nothing,
          linesOf(scene.log.slice(at, cuts[i + 1]), this.frame).map(line),
        ])}
      </ol>
      ${from || scene.earlier ? button({ label: words.earlier, press: more }) : nothing}`;
  }

  private rulesInWords() {
    const { frame } = this;
    this.rules ??= onDemand(frame, async () => {
      const summary = await (await import('./rules-panel')).rulesPanel(frame.scene.rulebook.ruleset, frame.language);
      return () => summary;
    });
    return this.rules();
  }
}
