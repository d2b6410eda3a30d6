import type { Diagnostic } from '@roadbook/lang';
import { icon } from '@roadbook/shell';
import { html, nothing } from 'lit';
import type { NextStep } from '../engine-parts';
import { engineOf } from '../engines';
import { once } from '../tool';
import { hand, words, type Tab } from '../words';
import type { Workspace } from '../workspace';

const mostProblems = 50;

function problem(workspace: Workspace, diagnostic: Diagnostic) {
  const { severity, file, line, message, fix } = diagnostic;
  const fixable = fix !== undefined && workspace.openFiles.files.get(file)?.writable;
  return html`<li class=${severity}>
    <button class="quiet" @click=${() => workspace.reveal(diagnostic)}>
      ${icon(severity)}
      <span
        ><b>${words.problemAt(severity, line, file === workspace.openFiles.main.name ? undefined : file)}</b>
        <span lang="en">${message}</span></span
      >
    </button>
    ${fixable ? html`<button @click=${once(() => workspace.fix(diagnostic))}>${words.fix}</button>` : nothing}
  </li>`;
}

/** What stands between the game and the table. While a new game is still being put together, that is the next step. */
export function problems(workspace: Workspace, textShown: boolean, show: (tab: Tab) => void) {
  const { diagnostics, errors, design, behind } = workspace;
  const next = design && !behind && diagnostics[0] && engineOf(design.game).nextStep?.(design, !errors[0]);
  const listed = next && !textShown ? [] : [...new Set([...errors, ...diagnostics])].slice(0, mostProblems);
  const take = async ({ changes, tab, note = '' }: NonNullable<NextStep['offer']>) => {
    const made = changes();
    if (!made[0]) workspace.frame.tell(hand.decks.needsRoads);
    else if (await workspace.change(...made)) {
      show(tab);
      workspace.frame.tell(note);
    }
  };
  return html`<div class="problems">
    <p role="status" class=${next ? 'next' : diagnostics.length ? 'visually-hidden' : 'fine'}>
      ${icon(next ? 'next' : 'fine')}
      <span>${next ? next.text : words.problems(errors.length, diagnostics.length - errors.length)}</span>
      ${next && next.offer ? html`<button @click=${once(() => take(next.offer!))}>${next.offer.label}</button>` : nothing}
    </p>
    <ul>
      ${listed.map((diagnostic) => problem(workspace, diagnostic))}
    </ul>
  </div>`;
}
