import { primitives, type Ruleset, type Setting, type SettingValue } from '@roadbook/ruleset';
import { coverOf } from '@roadbook/shipped/covers';
import { language, settingNames } from '@roadbook/shell';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { words } from '../../words';
import type { Changes, Offer } from '../catalogue';

const { settings: labels, choices } = settingNames;

function control(
  setting: Setting,
  value: SettingValue,
  set: (value: SettingValue) => void,
): TemplateResult | typeof nothing {
  const on = (read: (input: HTMLInputElement) => SettingValue) => (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.reportValidity()) set(read(input));
  };
  switch (setting.type) {
    case 'switch':
      return html`<input type="checkbox" .checked=${live(value as boolean)} @change=${on((input) => input.checked)} />`;
    case 'choice':
      return html`<select @change=${on((input) => input.value)}>
        ${setting.choices.map((choice) => html`<option value=${choice} .selected=${live(choice === value)}>${choices[choice]}</option>`)}
      </select>`;
    case 'perPlayerCount':
      return html`<input
        required
        pattern=" *\\d+((, *| +)\\d+)* *"
        .value=${live([value].flat().join(' '))}
        @change=${on((input) => input.value.match(/\d+/g)!.map(Number))}
      />`;
    case 'range':
      // The only range is the number of players, which the seats decide.
      return nothing;
    case 'number':
      return html`<input
        type="number"
        required
        min=${setting.min}
        max=${setting.max}
        .value=${live(String(value))}
        @change=${on((input) => input.valueAsNumber)}
      />`;
  }
}

function keep(changes: Changes, name: string, value: SettingValue, own: SettingValue): void {
  if (String(value) === String(own)) changes.delete(name);
  else changes.set(name, value);
}

/** The `let`s that a shipped game offers to its players, such as a level of difficulty. */
export const optionFields = ({ name: game, shipped }: Offer, changes: Changes, changed: () => void) =>
  (shipped ? coverOf(game!).options : []).map(({ name, value: own, text }) => {
    const [label, ...answers] = text[language].split(/[:,] /);
    const answer = (answer: string, i: number) =>
      html`<label>
        <input
          type="radio"
          name=${name}
          .checked=${live((changes.get(name) ?? own) === i + 1)}
          @change=${() => (keep(changes, name, i + 1, own), changed())}
        />
        ${answer}
      </label>`;
    return html`<fieldset class="option">
      <legend>${label}</legend>
      ${answers.map(answer)}
    </fieldset>`;
  });

/** Keeps in `changes` each setting that differs from the game's own. The number of players is chosen by seats. */
export function settingsField({ engine, settings }: Ruleset, changes: Changes, changed: () => void) {
  const own: Record<string, SettingValue> = settings;
  const row = ([name, setting]: [string, Setting]) => {
    const set = (value: SettingValue) => (keep(changes, name, value, own[name]), changed());
    return html`<label class=${changes.has(name) ? 'changed' : ''}
      ><span>${labels[name]}</span>${control(setting, changes.get(name) ?? own[name], set)}</label
    >`;
  };
  return html`<details class="settings">
    <summary>
      ${words.setUp.settings}
      ${changes.size ? html`<span class="status">${words.setUp.changed(changes.size)}</span>` : nothing}
    </summary>
    ${Object.entries(primitives[engine].settings)
      .filter(([name]) => name !== 'players')
      .map(row)}
    <button type="button" ?disabled=${!changes.size} @click=${() => (changes.clear(), changed())}>
      ${words.setUp.reset}
    </button>
  </details>`;
}
