import { toDom } from '@roadbook/art';
import { sheetLimits } from '@roadbook/sheets';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { choice, showDialog, type Dialog } from '../dialog';
import { begin } from '../files/address';
import { bytesOf } from '../files/picked';
import { words } from '../words';
import type { Workspace } from '../workspace';
import type { Outcome } from './importer';
import { ImportSession, sheetWords } from './session';
import { sourceView } from './source';

const say = words.importing;
const { controls } = sheetWords;
const errorsShown = 5;

function faultView({ refusal, errors = [] }: Outcome) {
  if (!refusal && !errors.length) return nothing;
  const problems = html`${say.problems} <span lang="en">${errors.slice(0, errorsShown).join('\n')}</span>`;
  return html`<p class="banner" role="alert" tabindex="0">${refusal ?? problems}</p>`;
}

/** Shows what tables and graphs would make, with a control for each guess. */
export async function openImport(picked: File[], workspace: Workspace): Promise<void> {
  const files = picked
    .slice(0, sheetLimits.files + 1)
    .map(async (file) => ({ name: file.name, bytes: await bytesOf(file, sheetLimits.fileBytes) }));
  const session = new ImportSession(await Promise.all(files), workspace);
  /** Changes are worked out in turn, and the button waits for the last. */
  let settled: Promise<unknown> | undefined;
  let taken = false;

  function work({ redraw }: Dialog, choose?: () => unknown) {
    settled = Promise.resolve(settled)
      .then(choose)
      .then(() => session.update())
      .then(redraw);
  }

  async function take({ close }: Dialog) {
    await settled;
    const { text, whole } = session.outcome;
    if (taken || !text) return;
    taken = true;
    close();
    if (whole) await begin([[`${session.title}.rules`, text]]);
    else await workspace.append(text, 'text');
  }

  function view(dialog: Dialog) {
    const { choices, outcome } = session;
    const { tables, map } = outcome;
    const change = (choose?: () => unknown) => work(dialog, choose);
    if (!settled) {
      change();
      return html`<p role="status">${say.reading}</p>`;
    }
    const scaled = ({ target }: Event) => {
      const { valueAsNumber } = target as HTMLInputElement;
      return change(() => (choices.scale = valueAsNumber > 0 ? valueAsNumber : undefined));
    };
    const scale = html`<label class="choice"
      ><span>${controls.scale}</span
      ><input
        type="number"
        min="0"
        step="any"
        .value=${live(String(choices.scale ?? outcome.scale ?? ''))}
        @change=${scaled}
    /></label>`;
    const encodings = [undefined, ...Object.keys(say.encodings)];
    return html`<div class="import">
      <div>${tables.map((_, index) => sourceView(session, index, change))}</div>
      <div class="result">
        <div class="options">
          ${
            session.host && tables.length
              ? choice(
                  say.target,
                  ['new', 'this'] as const,
                  choices.target!,
                  (target) => change(() => (choices.target = target)),
                  (target) => say.targets[target],
                )
              : nothing
          }
          ${tables.some(({ as }) => as === 'board') ? scale : nothing}
          ${
            tables.length
              ? choice(
                  controls.decimal,
                  [undefined, 'point', 'comma'] as const,
                  choices.decimal,
                  (mark) => change(() => (choices.decimal = mark)),
                  (mark) => say.marks[mark ?? 'guess'],
                )
              : nothing
          }
          ${
            outcome.encoded || choices.encoding
              ? choice(
                  controls.encoding,
                  encodings,
                  choices.encoding,
                  (encoding) => change(() => session.decode(encoding)),
                  (encoding) => (encoding ? `${say.encodings[encoding]} (${encoding})` : say.marks.guess),
                )
              : nothing
          }
        </div>
        ${map ? html`<div class="map">${toDom(map)}</div>` : nothing}
        <div role="status">
          <ul class="notes">
            ${outcome.notes?.map((note) => html`<li>${note}</li>`)}
          </ul>
        </div>
      </div>
      <div class="go">
        ${faultView(outcome)}
        <button class="primary" ?disabled=${!outcome.text} @click=${() => take(dialog)}>
          ${choices.target === 'this' ? say.addHere : say.asGame}
        </button>
      </div>
    </div>`;
  }
  showDialog(say.title(picked.map(({ name }) => name).join(', ')), view, { closed: () => session.stop() });
}
