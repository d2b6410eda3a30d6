import { html, nothing } from 'lit';
import { setUpWith } from '@roadbook/shell';
import { copyField } from './copy';
import { showDialog, type Dialog } from './dialog';
import type { OpenFiles } from './files/open-files';
import { pack } from './files/link';
import { relativePath } from './files/paths';
import { words } from './words';

/** The room gets the text as it stands. Under `dev` it opens in another tab, so that this one goes on following the disk. */
export function hostRoom({ store, texts }: OpenFiles): void {
  const [[main, text], ...others] = texts;
  const files = Object.fromEntries(others.map(([name, text]) => [relativePath(main, name), text]));
  const address = setUpWith({ text, files, set: store.set });
  if (store.place === 'disk') open(address);
  else location.href = address;
}

/** Mail and chat programs begin to cut links at about this length. */
const longLink = 8000;

export async function share(openFiles: OpenFiles): Promise<void> {
  const say = words.sharing;
  const link = `${location.origin}${location.pathname}#game=${await pack(openFiles.texts)}`;
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  let copied = '';
  async function copy({ redraw }: Dialog) {
    copied = (await copyField(document.querySelector('dialog input')!)) ? say.copied : say.selected;
    redraw();
  }
  showDialog(
    words.share,
    (dialog) =>
      html`<p>${say.about}</p>
        <div class="options">
          <input readonly aria-label=${say.link} .value=${link} />
          <button class="primary" autofocus @click=${() => copy(dialog)}>${say.copy}</button>
        </div>
        <p role="status">${copied}</p>
        ${[local && say.local, link.length > longLink && say.long].map((note) => (note ? html`<p class="aside">${note}</p>` : nothing))}`,
  );
}
