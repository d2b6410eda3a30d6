/* Find a cure: the designer picks what may change, watches the search, and applies its answer. */
import { balance, balanceLimits, budgetOf, definitionsOf, planOf, timer } from '@roadbook/playtest';
import type { Balance, Formatter, Request, Wish } from '@roadbook/playtest';
import { balancePage } from '@roadbook/playtest/page';
import type { Ruleset } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { showDialog, type Dialog } from '../dialog';
import { checkbox, input, labelled } from '../fields';
import type { Flaw } from '../files/reports';
import { once } from '../tool';
import { words } from '../words';
import type { CompiledGame, Workspace } from '../workspace';
import { progressView, Sheet } from './parts';
import { variablesOf, type Offered } from './variables';
import { threads, workerThread } from './worker';

const say = words.cure;

class Cure {
  private readonly offered: Offered[];
  private readonly picked = new Set<Offered>();
  private readonly sheet = new Sheet();
  private wish: Wish;
  private running?: { stop: AbortController; done: number; total: number; left?: number; trying: string };
  private outcome?: Balance;
  private failure = '';

  constructor(
    private readonly flaw: Flaw & { ruleset: Ruleset },
    private readonly game: CompiledGame,
    private readonly workspace: Workspace,
    private readonly formatter: Formatter,
    private readonly applied: () => void,
  ) {
    this.offered = variablesOf(game, workspace.openFiles.store.set);
    this.wish = flaw.wish;
  }

  readonly stop = () => this.running?.stop.abort();

  view(dialog: Dialog): unknown {
    const { running, outcome, failure } = this;
    const back = () => ((this.outcome = undefined), dialog.redraw());
    const apply = async () => {
      if (await this.workspace.change(...this.changesFor(outcome!.after.set))) this.applied();
      dialog.close();
    };
    const isCure = outcome?.after.met && outcome.after !== outcome.before;
    const content = running
      ? html`${progressView(running, this.formatter, true)}
          <p class="aside trying">${running.trying}</p>
          <div class="buttons"><button @click=${this.stop}>${words.playtest.cancel}</button></div>`
      : outcome
        ? html`${this.sheet.element}
            <div class="buttons">
              ${isCure ? html`<button class="primary" @click=${once(apply)}>${say.apply}</button>` : nothing}
              <button @click=${back}>${say.again}</button>
            </div>`
        : this.form(dialog);
    return html`<div class="cure">
      <p class="flaw">${this.flaw.text}</p>
      <p role="status" class=${failure ? 'banner calm' : 'visually-hidden'}>
        ${failure || (outcome ? say.done : nothing)}
      </p>
      ${content}
    </div>`;
  }

  private form(dialog: Dialog): unknown {
    const { picked } = this;
    const row = (variable: Offered) => {
      const pick = (on: boolean) => (picked[on ? 'add' : 'delete'](variable), dialog.redraw());
      const { values, label, shown, allowed } = variable;
      const end = (side: 'min' | 'max') =>
        !Array.isArray(values) &&
        input(`${label}: ${say[side]}`, String(values[side]), (typed) => void (values[side] = Number(typed)), {
          number: true,
          ...allowed,
        });
      return html`<li>
        ${checkbox(html`<span>${label} <span class="aside">${shown}</span></span>`, picked.has(variable), pick)}
        ${picked.has(variable) && allowed ? html`<span class="formula">${end('min')} ${say.to} ${end('max')}</span>` : nothing}
      </li>`;
    };
    const hindrance = !picked.size
      ? say.pickOne
      : picked.size > balanceLimits.variables
        ? say.tooMany(balanceLimits.variables)
        : '';
    return html`<h3>${say.wish}</h3>
      ${this.wishView()}
      <h3>${say.what}</h3>
      <ul>
        ${this.offered.map(row)}
      </ul>
      <div class="buttons">
        <button class="primary" ?disabled=${!!hindrance} @click=${() => this.search(dialog)}>${say.search}</button>
        <span class="aside">${hindrance}</span>
      </div>`;
  }

  private wishView(): unknown {
    const { wish, flaw, formatter } = this;
    if (wish === 'fair') return html`<p>${say.fair}</p>`;
    const definition = definitionsOf(planOf(flaw.ruleset, { bots: flaw.bots, players: flaw.bots.length })).find(
      ({ name }) => name === wish.measure,
    )!;
    const scale = definition.unit === 'share' ? 100 : 1;
    const changed = (side: 'min' | 'max', { valueAsNumber }: HTMLInputElement) => {
      const open = side === 'min' ? -Infinity : Infinity;
      this.wish = { ...(this.wish as typeof wish), [side]: isNaN(valueAsNumber) ? open : valueAsNumber / scale };
    };
    const end = (label: string, side: 'min' | 'max') =>
      html`<input
        type="number"
        step="any"
        aria-label=${label}
        .value=${Number.isFinite(wish[side]) ? String(+(wish[side] * scale).toFixed(2)) : ''}
        @change=${({ target }: Event) => changed(side, target as HTMLInputElement)}
      />`;
    return html`<p>${formatter.measureName(definition)}${scale > 1 ? ' (%)' : ''}</p>
      <div class="options">${labelled(end, say.min, 'min')}${labelled(end, say.max, 'max')}</div>`;
  }

  private changesFor(set: Record<string, string>) {
    return [...this.picked].flatMap(({ name, own, change }) => (set[name] === own ? [] : change(set[name])));
  }

  private async search(dialog: Dialog): Promise<void> {
    if (this.running) return;
    const { formatter, wish, picked } = this;
    const { bots } = this.flaw;
    const ranges = [...picked].map(({ values }) => values).filter((values) => !Array.isArray(values));
    this.failure = [wish, ...ranges].some(
      (range) => typeof range === 'object' && 'min' in range && range.min > range.max,
    )
      ? say.backwards
      : '';
    if (this.failure) return dialog.redraw();

    const request: Request = {
      ruleset: this.game.ruleset,
      variables: [...picked],
      wishes: [wish],
      players: [bots.length],
      // Hard bots would take days.
      bots: [bots[0] === 'search' ? 'greedy' : bots[0]],
      compile: async (set) => (await this.workspace.trial(...this.changesFor(set))).ruleset,
    };
    const labelOf = (name: string) => [...picked].find((variable) => variable.name === name)!.label;
    const [stop, timeLeft] = [new AbortController(), timer()];
    try {
      const running: Cure['running'] = (this.running = { stop, done: 0, total: budgetOf(request), trying: '' });
      dialog.redraw();
      this.outcome = await balance(request, {
        ...{ threads, startThread: workerThread, signal: stop.signal },
        onTrial: (set) =>
          (running.trying = say.trying(
            formatter.list(Object.entries(set).map(([name, value]) => `${labelOf(name)} ${value}`)),
          )),
        onProgress(done) {
          Object.assign(running, { done, left: timeLeft(done, running.total) });
          dialog.redraw();
        },
      });
      this.sheet.show(balancePage(this.outcome, formatter, labelOf));
    } catch (error) {
      if (!stop.signal.aborted) this.failure = words.playtest.failed((error as Error).message);
    }
    this.running = undefined;
    dialog.redraw();
  }
}

export function findCure(...about: ConstructorParameters<typeof Cure>): void {
  const cure = new Cure(...about);
  showDialog(about[3].words.balance.findCure, (dialog) => cure.view(dialog), { closed: cure.stop });
}
