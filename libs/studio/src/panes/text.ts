import type { Diagnostic } from '@roadbook/lang';
import { format } from '@roadbook/lang/editor';
import { html, nothing } from 'lit';
import { snippetsFor, type Addition } from '../editor/snippets';
import { icon } from '@roadbook/shell';
import { tool } from '../tool';
import { words } from '../words';
import type { Workbench } from '../workbench';

const mostProblems = 50;

function fileTabs(bench: Workbench) {
  const tab = ({ name }: { name: string }) =>
    html`<button class="quiet" aria-current=${name === bench.editor.file} @click=${() => bench.open(name)}>
      ${name}
    </button>`;
  return html`<div class="files" role="group" aria-label=${words.files}>${bench.files.map(tab)}</div>`;
}

function additions(bench: Workbench) {
  if (!bench.good) return nothing;
  const add = async (template: string) => {
    document.getElementById('additions')!.hidePopover();
    await bench.append(template, 'snippet');
  };
  const place = ({ currentTarget }: Event) => {
    const { bottom, right } = (currentTarget as Element).getBoundingClientRect();
    document.getElementById('additions')!.style.inset = `${bottom}px ${innerWidth - right}px auto auto`;
  };
  return html`<button class="tool quiet labelled" popovertarget="additions" @click=${place}>
      ${icon('add')}<span>${words.add}</span>
    </button>
    <div id="additions" popover>
      ${Object.entries(snippetsFor(bench.good.ruleset)).map(
        ([kind, template]) =>
          html`<button class="quiet" @click=${() => add(template)}>${words.additions[kind as Addition]}</button>`,
      )}
    </div>`;
}

function problem(bench: Workbench, diagnostic: Diagnostic) {
  const { severity, file, line, message, fix } = diagnostic;
  const fixable = fix !== undefined && bench.desk.files.get(file)?.writable;
  return html`<li class=${severity}>
    <button class="quiet" @click=${() => bench.reveal(diagnostic)}>
      ${icon(severity)}
      <span
        ><b>${words.problemAt(severity, line, file === bench.desk.main.name ? undefined : file)}</b>
        <span lang="en">${message}</span></span
      >
    </button>
    ${fixable ? html`<button @click=${() => bench.fix(diagnostic)}>${words.fix}</button>` : nothing}
  </li>`;
}

function clashes({ desk }: Workbench) {
  return [...desk.files.values()].map(({ name, newer }) =>
    newer === undefined
      ? nothing
      : html`<div class="banner" role="alert">
          <p>${words.clash[desk.store.place](name)}</p>
          <button @click=${() => desk.keep(name, 'theirs')}>${words.clash.theirs}</button>
          <button @click=${() => desk.keep(name, 'mine')}>${words.clash.mine}</button>
        </div>`,
  );
}

export function textPane(bench: Workbench, tell: (message: string) => void) {
  const { editor, diagnostics, errors } = bench;
  const file = bench.files.find(({ name }) => name === editor.file);
  const tidy = () => {
    const tidied = format(file!.text);
    if (tidied === undefined) tell(words.mendFirst);
    else editor.rewrite(tidied);
  };
  return html`
    <div class="strip">
      ${fileTabs(bench)}${additions(bench)}
      ${file?.writable ? [tool('tidy', words.tidy, tidy), tool('undo', words.undo, () => editor.undo())] : nothing}
    </div>
    ${clashes(bench)}
    ${
      file?.writable
        ? nothing
        : html`<div class="banner calm">
            <p>${words.readOnly}</p>
            <button @click=${() => bench.open(bench.desk.main.name)}>${words.backToMine}</button>
          </div>`
    }
    ${editor.element}
    <div class="problems">
      <p role="status" class=${diagnostics.length ? 'visually-hidden' : 'fine'}>
        ${icon('fine')}${words.problems(errors.length, diagnostics.length - errors.length)}
      </p>
      <ul>
        ${[...new Set([...errors, ...diagnostics])].slice(0, mostProblems).map((diagnostic) => problem(bench, diagnostic))}
      </ul>
    </div>
  `;
}
