import { toDom } from '@roadbook/art';
import { chartOf, drawBoard } from '@roadbook/art/haulage';
import { sheetLimits } from '@roadbook/sheets';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { choice, showDialog, type Dialog } from '../dialog';
import { begin } from '../files/address';
import { bytesOf } from '../files/picked';
import { words } from '../words';
import type { Workspace } from '../workspace';
import { ImportSession, sheetWords, type Outcome } from './session';
import { sourceView } from './source';

const say = words.importing;
const { controls } = sheetWords;
/** A larger board takes too long to draw again at every change. */
const mostPlacesDrawn = 300;
const errorsShown = 5;

async function mapOf({ ruleset, text = '' }: Outcome): Promise<Element | undefined> {
  if (ruleset?.engine !== 'haulage' || !/^board/m.test(text) || ruleset.board.places.length > mostPlacesDrawn) return;
  return toDom(drawBoard(await chartOf(ruleset.board), { title: ruleset.title }));
}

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
  let outcome: Outcome = {};
  let map: Element | undefined;
  /** Changes are worked out in turn, and the button waits for the last. */
  let settled: Promise<unknown> = session.read().then(preview);
  let taken = false;
  await settled;

  async function preview() {
    outcome = await session.outcome();
    map = await mapOf(outcome);
  }

  async function take({ close }: Dialog) {
    await settled;
    if (taken || !outcome.text) return;
    taken = true;
    close();
    if (outcome.whole) await begin([[`${session.title}.rules`, outcome.text]]);
    else await workspace.append(outcome.text, 'text');
  }

  function view(dialog: Dialog) {
    const { options, sources, surveys } = session;
    const change = (work?: () => unknown) => (settled = settled.then(work).then(preview).then(dialog.redraw));
    const scaled = ({ target }: Event) => {
      const { valueAsNumber } = target as HTMLInputElement;
      return change(() => (options.scale = valueAsNumber > 0 ? valueAsNumber : undefined));
    };
    const scale = html`<label class="choice"
      ><span>${controls.scale}</span
      ><input
        type="number"
        min="0"
        step="any"
        .value=${live(String(options.scale ?? outcome.scale ?? ''))}
        @change=${scaled}
    /></label>`;
    const encodings = [undefined, ...Object.keys(say.encodings)];
    const guessed = sources.find(({ encoding }) => encoding)?.encoding?.name;
    return html`<div class="import">
      <div>${sources.map((_, index) => sourceView(session, index, change))}</div>
      <div class="result">
        <div class="options">
          ${
            session.host && sources.length
              ? choice(
                  say.target,
                  ['new', 'this'] as const,
                  session.target!,
                  (target) => change(() => (session.target = target)),
                  (target) => say.targets[target],
                )
              : nothing
          }
          ${surveys.some(({ as }) => as === 'board') ? scale : nothing}
          ${
            sources.length
              ? choice(
                  controls.decimal,
                  [undefined, 'point', 'comma'] as const,
                  options.decimal,
                  (mark) => change(() => (options.decimal = mark)),
                  (mark) => say.marks[mark ?? 'guess'],
                )
              : nothing
          }
          ${
            guessed || session.encoding
              ? choice(
                  controls.encoding,
                  encodings,
                  session.encoding,
                  (encoding) => change(() => session.read(encoding)),
                  (encoding) => (encoding ? `${say.encodings[encoding]} (${encoding})` : say.marks.guess),
                )
              : nothing
          }
        </div>
        ${map ? html`<div class="map">${map}</div>` : nothing}
        <div role="status">
          <ul class="notes">
            ${outcome.notes?.map((note) => html`<li>${note}</li>`)}
          </ul>
        </div>
      </div>
      <div class="go">
        ${faultView(outcome)}
        <button class="primary" ?disabled=${!outcome.text} @click=${() => take(dialog)}>
          ${session.target === 'this' ? say.addHere : say.asGame}
        </button>
      </div>
    </div>`;
  }
  showDialog(say.title(picked.map(({ name }) => name).join(', ')), view);
}
