import { saveFile } from '@roadbook/elements/save-file';
import type { Ruleset } from '@roadbook/ruleset';
import { html } from 'lit';
import { copyField } from '../copy';
import { showDialog, type Dialog } from '../dialog';
import { Seats } from '../seats';
import { words } from '../words';
import { embedArchive, folderOf, linesFor } from './archive';

const say = words.embedding;

export function embed(ruleset: Ruleset): void {
  const folder = folderOf(ruleset);
  const seats = new Seats(ruleset);
  const [upload, paste] = say.steps(folder);
  let outcome = '';
  let busy = false;

  async function download({ redraw }: Dialog) {
    if (busy) return;
    [busy, outcome] = [true, say.busy];
    redraw();
    try {
      saveFile(`${folder}.zip`, await embedArchive(ruleset, seats.attribute));
      outcome = say.done(`${folder}.zip`);
    } catch (error) {
      outcome = (error as Error).message;
    }
    busy = false;
    redraw();
  }

  async function copy({ redraw }: Dialog) {
    outcome = (await copyField(document.querySelector('dialog textarea')!)) ? words.sharing.copied : say.selected;
    redraw();
  }

  showDialog(
    words.actions.embed,
    (dialog) =>
      html`<p>${say.about}</p>
        <div class="options">
          ${seats.controls(dialog.redraw)}
          <button class="primary" autofocus @click=${() => download(dialog)}>${say.download}</button>
        </div>
        <ol class="embed-steps">
          <li>${upload}</li>
          <li>${paste}</li>
        </ol>
        <textarea
          class="html"
          readonly
          rows="4"
          aria-label=${say.lines}
          .value=${linesFor(`${folder}/`, seats.attribute)}
        ></textarea>
        <button @click=${() => copy(dialog)}>${say.copy}</button>
        <p role="status">${outcome}</p>`,
  );
}
