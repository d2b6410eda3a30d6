/* The controls of every form. One whose change is refused goes back to what it showed. */
import type { Line } from '@roadbook/lang/editor';
import { limits } from '@roadbook/ruleset';
import { icon } from '@roadbook/shell';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { once, tool } from './tool';
import { hand } from './words';
import type { Workspace } from './workspace';

/** It gives false to refuse. */
type Commit<Value = string> = (value: Value) => unknown;

export interface InputOptions {
  /** Takes only whole numbers, unless the text already has a formula there. */
  number?: boolean;
  min?: number;
  max?: number;
  optional?: boolean;
  placeholder?: string;
  length?: number;
}

export function input(label: string, value: string, commit: Commit, options: InputOptions = {}) {
  const { min = 0, max = limits.amount, optional, placeholder, length = limits.name } = options;
  const number = options.number && /^(-?\d[\d,_]*)?$/.test(value);
  const shown = number ? value.replace(/[,_]/g, '') : value;
  const changed = async ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if (field.value && !field.reportValidity()) return;
    delete field.dataset.typing;
    const typed = number && field.value ? String(field.valueAsNumber) : field.value.trim();
    if ((!typed && (!optional || field.validity.badInput)) || (await commit(typed)) === false) field.value = shown;
  };
  const revert = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if ('typing' in field.dataset) field.value = shown;
    delete field.dataset.typing;
  };
  return html`<input
    type=${number ? 'number' : 'text'}
    aria-label=${label}
    placeholder=${placeholder ?? nothing}
    min=${number ? min : nothing}
    max=${number ? max : nothing}
    maxlength=${number || options.number ? nothing : length}
    autocomplete="off"
    data-field
    .value=${shown}
    @input=${({ target }: Event) => ((target as HTMLElement).dataset.typing = '')}
    @change=${changed}
    @blur=${revert}
    @keydown=${(press: KeyboardEvent) => press.key === 'Escape' && revert(press)}
  />`;
}

export type Option = [value: string, name: string, group?: string];

/** A value that is none of the options is shown as the text has it. */
export function select(label: string, value: string, options: Option[], commit: Commit) {
  const all: Option[] = options.some(([own]) => own === value) ? options : [[value, value], ...options];
  const changed = async ({ target }: Event) => {
    const field = target as HTMLSelectElement;
    if ((await commit(field.value)) === false) field.value = value;
  };
  const within = (group?: string) =>
    all.flatMap(([own, name, its]) =>
      its === group ? html`<option value=${own} .selected=${own === value}>${name}</option>` : [],
    );
  const groups = [...new Set(all.map(([, , group]) => group))];
  return html`<select aria-label=${label} @change=${changed}>
    ${keyed(
      all.join() + value,
      groups.map((group) => (group ? html`<optgroup label=${group}>${within(group)}</optgroup>` : within())),
    )}
  </select>`;
}

export function checkbox(label: unknown, on: boolean, commit: Commit<boolean>) {
  const changed = async ({ target }: Event) => {
    const box = target as HTMLInputElement;
    if ((await commit(box.checked)) === false) box.checked = on;
  };
  return html`<label class="check"><input type="checkbox" .checked=${on} @change=${changed} />${label}</label>`;
}

/** A control under its name. The control has the name for a screen reader. */
export const labelled = <Rest extends unknown[]>(
  control: (label: string, ...rest: Rest) => unknown,
  label: string,
  ...rest: Rest
) => html`<label class="choice"><span aria-hidden="true">${label}</span>${control(label, ...rest)}</label>`;

/** A formula whose numbers are fields. */
export function formula(label: string, text: string, commit: Commit, options: InputOptions = {}) {
  const parts = text.split(/(?<![\p{L}\d_."])(\d+(?:[,_]\d{3})*)(?![\p{L}\d_.])/u);
  const words = (part: string) => part.replace(/\*|\w+/g, (word) => hand.inFormulas.get(word) ?? spoken(word));
  return html`<span class="formula"
    >${parts.map((part, i) =>
      i % 2
        ? input(
            parts.length > 3 ? `${label} ${(i + 1) / 2}` : label,
            part,
            (typed) => commit(parts.with(i, typed).join('')),
            { number: true, ...options },
          )
        : part.trim() && html`<span>${words(part)}</span>`,
    )}</span
  >`;
}

/** A name of the text, for someone who does not program. */
export const spoken = (name: string) => name.replaceAll('_', ' ');

/** Commits to one field of a line. */
export const fieldOf = (workspace: Workspace, line: Line, field: string) => (value: string) =>
  workspace.change({ do: 'set', line, fields: { [field]: value } });

export const removeButton = (workspace: Workspace, line: Line, name: string) =>
  tool(
    'remove',
    hand.remove(name),
    once(() => workspace.change({ do: 'remove', line })),
    'quiet bare',
  );

export const faultsOf = ({ faults }: Pick<Line, 'faults'>) =>
  faults.map(
    ({ severity, message }) =>
      html`<p class="fault ${severity}">${icon(severity)}<span lang="en">${message}</span></p>`,
  );

/** A field and a button that make a thing of that name. */
export function namer(label: string, button: string, make: (name: string) => unknown, example?: string) {
  const submit = async (sent: SubmitEvent) => {
    sent.preventDefault();
    const field = (sent.target as HTMLFormElement).querySelector('input')!;
    const name = field.value.trim();
    field.value = '';
    if (name && (await make(name)) === false) field.value = name;
  };
  return html`<form class="namer" @submit=${submit}>
    <input aria-label=${label} placeholder=${example ?? label} maxlength=${limits.name} required />
    <button>${icon('add')}${button}</button>
  </form>`;
}

/** Gives the focus to a field once the page has been drawn, with its text ready to be typed over. */
export const focusSoon = (selector: string) =>
  queueMicrotask(() => {
    const field = document.querySelector<HTMLElement>(selector);
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  });
