import { format } from '@roadbook/lang/editor';
import { html, nothing } from 'lit';
import type { Addition } from '../editor/snippets';
import { engineOf } from '../engines';
import { icon } from '@roadbook/shell';
import { tool } from '../tool';
import { hand, words } from '../words';
import type { Workspace } from '../workspace';

function fileTabs(workspace: Workspace) {
  const tab = ({ name }: { name: string }) =>
    html`<button class="quiet" aria-current=${name === workspace.editor.file} @click=${() => workspace.open(name)}>
      ${name}
    </button>`;
  return html`<div class="files" role="group" aria-label=${words.files}>${workspace.files.map(tab)}</div>`;
}

function additions(workspace: Workspace) {
  const { good, design, editor } = workspace;
  // A base's file cannot name what only its variant has.
  const ruleset = design?.isBase(editor.file) ? good?.base : good?.ruleset;
  if (!ruleset) return nothing;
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

/** Shown whether or not the text is, since nothing is saved meanwhile. */
export function clashes({ openFiles }: Workspace) {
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

export function textPane(workspace: Workspace) {
  const { editor } = workspace;
  const file = workspace.files.find(({ name }) => name === editor.file);
  const tidy = () => {
    const tidied = format(file!.text);
    if (tidied === undefined) workspace.frame.tell(hand.unreadable);
    else editor.rewrite(tidied);
  };
  return html`
    <div class="strip">
      ${fileTabs(workspace)}${file?.writable ? [additions(workspace), tool('tidy', words.tidy, tidy)] : nothing}
    </div>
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
  `;
}
