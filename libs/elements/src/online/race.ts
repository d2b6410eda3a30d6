import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { OnlineEngine } from './engine';

export const race: OnlineEngine<'race'> = {
  cover: async (ruleset) => (await import('@roadbook/art/race')).tablePicture(ruleset),

  aheadControl({ words, ahead, answer }) {
    const toggle = ({ target }: Event) => answer((target as HTMLInputElement).checked ? 0 : null);
    return html`<label class="row ahead">
      <input type="checkbox" .checked=${live(ahead !== null)} @change=${toggle} /> ${words.refuseDiscards}
    </label>`;
  },
};
