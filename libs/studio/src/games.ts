import { familyHeads } from '@roadbook/shipped/covers';
import { html, nothing } from 'lit';
import { language, icon } from '@roadbook/shell';
import { showDialog, type Dialog } from './dialog';
import { deleteDraft, hasNewerDrafts, listDrafts, titleOf } from './files/drafts';
import { deleteReport } from './files/reports';
import { tool } from './tool';
import { deleteVersions } from './versions/storage';
import { words } from './words';

const say = words.games;
const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });

function drafts({ redraw }: Dialog) {
  const rows = listDrafts().map(({ id, files: [main], changed }) => {
    const title = titleOf(main);
    const open = location.hash === `#draft=${id}`;
    const remove = () => {
      if (!confirm(say.sure(title))) return;
      deleteDraft(id);
      deleteVersions(id);
      void deleteReport(id);
      if (open) location.hash = '';
      redraw();
    };
    return html`<li>
      <a href="#draft=${id}" aria-current=${open}
        ><b>${title}</b><small>${dates.format(Number(changed) || 0)}</small></a
      >
      ${tool('remove', say.remove(title), remove, 'quiet bare')}
    </li>`;
  });
  return rows.length
    ? html`<h3>${say.kept}</h3>
        <ul class="drafts">
          ${rows}
        </ul>
        <p class="aside">${say.keptHere}</p>`
    : nothing;
}

/** The games in this browser, and the ways to begin another. */
export function showGames(pickFiles: () => void, withDrafts = true): void {
  const starts = familyHeads.map(
    ({ name, title }) =>
      html`<li>
        <b>${title}</b><a class="button primary" href="#from=${name}">${say.variant}</a
        ><a class="button" href="#copy=${name}">${say.copy}</a>
      </li>`,
  );
  showDialog(
    withDrafts ? say.title : say.fresh,
    (dialog) =>
      html`<div @click=${({ target }: Event) => (target as Element).closest('a') && dialog.close()}>
        ${withDrafts ? drafts(dialog) : nothing}${hasNewerDrafts() ? html`<p class="banner calm">${say.newer}</p>` : nothing}
        <h3>${say.begin}</h3>
        <p class="aside">${say.aboutVariants}</p>
        <ul class="starts">
          <li>
            <b>${say.blank}</b>
            ${Object.entries(say.blanks).map(([engine, label]) => html`<a class="button" href="#new=${engine}">${label}</a>`)}
          </li>
          ${starts}
        </ul>
        <h3>${say.own}</h3>
        <p class="aside">${say.aboutFiles}</p>
        <button @click=${() => (dialog.close(), pickFiles())}>${icon('open')}${words.open}</button>
      </div>`,
  );
}
