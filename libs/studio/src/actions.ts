import { saveFile } from '@roadbook/elements/save-file';
import { bots, type Bot } from '@roadbook/runtime';
import type { Ruleset } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { setUpWith, printInBrowser } from '@roadbook/shell';
import { choice, playerCounts, showDialog, type Dialog } from './dialog';
import type { Desk } from './files/desk';
import type { Files } from './files/drafts';
import { pack } from './files/link';
import { words } from './words';
import type { Playable } from './workbench';

const table = { players: 2, others: 'greedy' as Bot | 'human' };

export function play(ruleset: Ruleset): void {
  const counts = playerCounts(ruleset.settings.players);
  if (!counts.includes(table.players)) table.players = counts[0];
  const seats = () => ['human', ...new Array<string>(table.players - 1).fill(table.others)].join(', ');
  const bar = ({ redraw }: Dialog) => [
    choice(words.players, counts, table.players, (players) => ((table.players = players), redraw())),
    choice(
      words.against,
      [...bots, 'human' as const],
      table.others,
      (others) => ((table.others = others), redraw()),
      (seat) => words.levels[seat],
    ),
  ];
  const game = () => html`<roadbook-game .ruleset=${ruleset} seats=${seats()} save="studio"></roadbook-game>`;
  showDialog(ruleset.title, game, { full: true, bar });
}

/** A game of several files is known only to `roadbook dev`, which offers it under its file's name. */
export function hostRoom({ store, main }: Desk, { files }: Playable): void {
  if (store.place === 'disk') open(`./#/new/${encodeURIComponent(main.name.replace(/\.rules$/, ''))}?hosted&online`);
  else if (files.length) throw new Error(words.oneFile);
  else location.href = setUpWith(main.text);
}

export function print({ ruleset, base }: Playable): void {
  const say = words.printing;
  let what: keyof typeof say.parts = 'all';
  let outcome = '';
  async function make(paper: keyof typeof say.papers, { redraw }: Dialog) {
    if (outcome === say.busy) return;
    outcome = say.busy;
    redraw();
    try {
      const { pages, missingLetters } = await printInBrowser(ruleset, {
        paper,
        base: what === 'changes' ? base : undefined,
      });
      outcome = [say.done(pages), missingLetters.length ? say.missing(missingLetters.join(' ')) : ''].join(' ');
    } catch (error) {
      outcome = say.failed((error as Error).message);
    }
    redraw();
  }
  showDialog(
    words.actions.print,
    (dialog) =>
      html`<p>${say.about}</p>
        <div class="options">
          ${
            base
              ? choice(
                  say.what,
                  ['all', 'changes'] as const,
                  what,
                  (picked) => (what = picked),
                  (part) => say.parts[part],
                )
              : nothing
          }
          <button class="primary" autofocus @click=${() => make('a4', dialog)}>${say.papers.a4}</button>
          <button @click=${() => make('letter', dialog)}>${say.papers.letter}</button>
        </div>
        <p role="status">${outcome}</p>`,
  );
}

const filesOf = (desk: Desk): Files =>
  [...new Set([desk.main, ...desk.files.values()])].map(({ name, text }) => [name, text]);

export function downloadFiles(desk: Desk): void {
  for (const [name, text] of filesOf(desk))
    saveFile(name.split('/').at(-1)!, new Blob([text], { type: 'application/octet-stream' }));
}

/** Mail and chat programs begin to cut links at about this length. */
const longLink = 8000;

export async function share(desk: Desk): Promise<void> {
  const say = words.sharing;
  const link = `${location.origin}${location.pathname}#game=${await pack(filesOf(desk))}`;
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  let copied = '';
  async function copy({ redraw }: Dialog) {
    document.querySelector<HTMLInputElement>('dialog input')!.select();
    // A page on plain HTTP has no clipboard. The link is selected either way.
    copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(link))
      .then(
        () => say.copied,
        () => say.selected,
      );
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
