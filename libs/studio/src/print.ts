import { InputError, type Ruleset } from '@roadbook/ruleset';
import { picturesInBrowser, printInBrowser, rulesInPdf } from '@roadbook/shell';
import { analyze } from '@roadbook/shipped/analyze';
import { html, nothing } from 'lit';
import { choice, showDialog, type Dialog } from './dialog';
import { words } from './words';
import type { CompiledGame } from './workspace';

const say = words.printing;

/** Kept from one print to the next. */
const chosen = { lowInk: false, backs: true, stamp: '' };

const mostBytes = 100 * 2 ** 20;

async function rulesIn(file?: File): Promise<Ruleset> {
  if (!file || file.size > mostBytes) throw new InputError(say.needsFile);
  if (/\.pdf$/i.test(file.name)) return rulesInPdf(file);
  const { ruleset, diagnostics } = await analyze(new Uint8Array(await file.arrayBuffer()), { file: file.name });
  if (ruleset) return ruleset;
  throw new InputError(`${file.name}: ${diagnostics.find(({ severity }) => severity === 'error')!.message}`);
}

/** The ways out to a table: a PDF, or pictures for a virtual one. */
export function print({ ruleset, base }: CompiledGame): void {
  const parts = (['all', 'changes', 'since'] as const).filter((part) => base || part !== 'changes');
  let what = parts[0];
  let earlier: File | undefined;
  let outcome = '';
  let busy = false;

  async function make(dialog: Dialog, work: () => Promise<string>) {
    if (busy) return;
    [busy, outcome] = [true, say.busy];
    dialog.redraw();
    outcome = await work().catch((error: Error) => say.failed(error.message));
    busy = false;
    dialog.redraw();
  }

  const pdf = (dialog: Dialog, paper: keyof typeof say.papers) =>
    make(dialog, async () => {
      const since = what === 'since' ? await rulesIn(earlier) : what === 'changes' ? base : undefined;
      return say.done((await printInBrowser(ruleset, { ...chosen, paper, since })).pages);
    });

  const pictures = (dialog: Dialog, format: 'png' | 'svg') =>
    make(dialog, async () => {
      function onProgress(done: number, all: number) {
        outcome = say.drawing(done + 1, all);
        dialog.redraw();
        // Lets the page be painted.
        return new Promise((resume) => setTimeout(resume));
      }
      return say.drawn(await picturesInBrowser(ruleset, { format, onProgress }));
    });

  const inputOf = ({ target }: Event) => target as HTMLInputElement;
  const tick = (name: 'lowInk' | 'backs') =>
    html`<label class="tick">
      <input type="checkbox" .checked=${chosen[name]} @change=${(it: Event) => (chosen[name] = inputOf(it).checked)} />
      ${say[name]}
    </label>`;
  const file = html`<label class="choice">
    <span>${say.earlier}</span>
    <input type="file" accept=".pdf,.rules" @change=${(it: Event) => (earlier = inputOf(it).files![0])} />
  </label>`;

  showDialog(words.actions.print, (dialog) => {
    const pick = (part: typeof what) => {
      [what, earlier] = [part, undefined];
      dialog.redraw();
    };
    return html`<div class="printing">
      <p>${say.about}</p>
      <div class="options">
        ${choice(say.what, parts, what, pick, (part) => say.parts[part])} ${what === 'since' ? file : nothing}
      </div>
      <div class="options">
        <label class="choice">
          <span>${say.stamp}</span>
          <input maxlength="24" .value=${chosen.stamp} @input=${(it: Event) => (chosen.stamp = inputOf(it).value)} />
        </label>
        ${tick('lowInk')}${tick('backs')}
      </div>
      <div class="options">
        <button class="primary" autofocus @click=${() => pdf(dialog, 'a4')}>${say.papers.a4}</button>
        <button @click=${() => pdf(dialog, 'letter')}>${say.papers.letter}</button>
      </div>
      <h3>${say.virtual}</h3>
      <p>${say.aboutPictures}</p>
      <div class="options">
        <button @click=${() => pictures(dialog, 'png')}>${say.pictures('PNG')}</button>
        <button @click=${() => pictures(dialog, 'svg')}>${say.pictures('SVG')}</button>
      </div>
      <p role="status">${outcome}</p>
    </div>`;
  });
}
