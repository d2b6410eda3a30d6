import type { Diagnostic } from '@roadbook/lang';
import type { LineId } from '@roadbook/lang/editor';
import { icon } from '@roadbook/shell';
import { html, nothing } from 'lit';
import type { NextStep } from '../engine-parts';
import { engineOf } from '../engines';
import { once } from '../tool';
import { hand, words, type Tab } from '../words';
import type { Workspace } from '../workspace';
import { homeOf, type Home } from './homes';

const mostProblems = 50;

type Show = (tab: Tab, line?: LineId) => void;

/** A fault with a `home` leads there, and any other to its line. */
function problem(workspace: Workspace, diagnostic: Diagnostic, show: Show, home?: Home) {
  const { severity, file, line, message, fix } = diagnostic;
  const fixable = fix !== undefined && workspace.openFiles.files.get(file)?.writable;
  const where = home
    ? `${home.label}:`
    : words.problemAt(severity, line, file === workspace.openFiles.main.name ? undefined : file);
  return html`<li class=${severity}>
    <button class="quiet" @click=${() => (home ? show(home.tab, home.line) : workspace.reveal(diagnostic))}>
      ${icon(severity)}
      <span><b>${where}</b> <span lang="en">${message}</span></span>
    </button>
    ${fixable ? html`<button @click=${once(() => workspace.fix(diagnostic))}>${words.fix}</button>` : nothing}
  </li>`;
}

/** What stands between the game and the table. While a new game is still being put together, that is the next step. */
export function problems(workspace: Workspace, textShown: boolean, show: Show) {
  const { diagnostics, errors, design, behind } = workspace;
  const next = design && !behind && diagnostics[0] && engineOf(design.game).nextStep?.(design, !errors[0]);
  const listed = next && !textShown ? [] : [...new Set([...errors, ...diagnostics])].slice(0, mostProblems);
  const home = (fault: Diagnostic) => (design && !behind && !textShown ? homeOf(design, fault) : undefined);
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
      ${listed.map((diagnostic) => problem(workspace, diagnostic, show, home(diagnostic)))}
    </ul>
  </div>`;
}
