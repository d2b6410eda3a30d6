import type { Diagnostic } from '@roadbook/lang';
import { format } from '@roadbook/lang/editor';
import { html, nothing } from 'lit';
import type { Addition } from '../editor/snippets';
import { engineOf } from '../engines';
import { icon } from '@roadbook/shell';
import { tool } from '../tool';
import { words } from '../words';
import type { Workspace } from '../workspace';

const mostProblems = 50;

function fileTabs(workspace: Workspace) {
  const tab = ({ name }: { name: string }) =>
    html`<button class="quiet" aria-current=${name === workspace.editor.file} @click=${() => workspace.open(name)}>
      ${name}
    </button>`;
  return html`<div class="files" role="group" aria-label=${words.files}>${workspace.files.map(tab)}</div>`;
}

function additions(workspace: Workspace) {
  if (!workspace.good) return nothing;
  const { ruleset } = workspace.good;
  const snippets = { setting: 'settings { ${} }', ...engineOf(ruleset).snippets(ruleset) };
  const add = async (template: string) => {
    document.getElementById('additions')!.hidePopover();
    await workspace.append(template, 'snippet');
  };
  const place = ({ currentTarget }: Event) => {
    const { bottom, right } = (currentTarget as Element).getBoundingClientRect();
    document.getElementById('additions')!.style.inset = `${bottom}px ${innerWidth - right}px auto auto`;
  };
  return html`<button class="tool quiet labelled" popovertarget="additions" @click=${place}>
      ${icon('add')}<span>${words.add}</span>
    </button>
    <div id="additions" popover>
      ${Object.entries(snippets).map(
        ([kind, template]) =>
          html`<button class="quiet" @click=${() => add(template)}>${words.additions[kind as Addition]}</button>`,
      )}
    </div>`;
}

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
    ${fixable ? html`<button @click=${() => workspace.fix(diagnostic)}>${words.fix}</button>` : nothing}
  </li>`;
}

function clashes({ openFiles }: Workspace) {
  return [...openFiles.files.values()].map(({ name, newer }) =>
    newer === undefined
      ? nothing
      : html`<div class="banner" role="alert">
          <p>${words.clash[openFiles.store.place](name)}</p>
          <button @click=${() => openFiles.keep(name, 'theirs')}>${words.clash.theirs}</button>
          <button @click=${() => openFiles.keep(name, 'mine')}>${words.clash.mine}</button>
        </div>`,
  );
}

export function textPane(workspace: Workspace, tell: (message: string) => void) {
  const { editor, diagnostics, errors } = workspace;
  const file = workspace.files.find(({ name }) => name === editor.file);
  const tidy = () => {
    const tidied = format(file!.text);
    if (tidied === undefined) tell(words.mendFirst);
    else editor.rewrite(tidied);
  };
  return html`
    <div class="strip">
      ${fileTabs(workspace)}${additions(workspace)}
      ${file?.writable ? [tool('tidy', words.tidy, tidy), tool('undo', words.undo, () => editor.undo())] : nothing}
    </div>
    ${clashes(workspace)}
    ${workspace.openFiles.files.get(editor.file)?.gone ? html`<p class="banner calm" role="status">${words.gone(editor.file)}</p>` : nothing}
    ${
      file?.writable
        ? nothing
        : html`<div class="banner calm">
            <p>${words.readOnly}</p>
            <button @click=${() => workspace.open(workspace.openFiles.main.name)}>${words.backToMine}</button>
          </div>`
    }
    ${editor.element}
    <div class="problems">
      <p role="status" class=${diagnostics.length ? 'visually-hidden' : 'fine'}>
        ${icon('fine')}${words.problems(errors.length, diagnostics.length - errors.length)}
      </p>
      <ul>
        ${[...new Set([...errors, ...diagnostics])].slice(0, mostProblems).map((diagnostic) => problem(workspace, diagnostic))}
      </ul>
    </div>
  `;
}
