import { primitives, type Ruleset, type Setting, type SettingValue } from '@roadbook/ruleset';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { words } from '../../words';
import type { Changes } from '../catalogue';

const labels: Record<string, string> = words.settings;
const choices: Record<string, string> = words.choices;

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

/** Keeps in `changes` each setting that differs from the game's own. The number of players is chosen by seats. */
export function settingsField({ engine, settings }: Ruleset, changes: Changes, changed: () => void) {
  const own: Record<string, SettingValue> = settings;
  const row = ([name, setting]: [string, Setting]) => {
    const set = (value: SettingValue) => {
      if (String(value) === String(own[name])) changes.delete(name);
      else changes.set(name, value);
      changed();
    };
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
