import { cardWords } from '@roadbook/words/rules';
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { until } from 'lit/directives/until.js';
import type { OnlineEngine } from './engine';

export const haulage: OnlineEngine<'haulage'> = {
  cover: async (ruleset) => (await import('./haulage-cover')).coverOf(ruleset),

  aheadControl({ ruleset, view, words, language, ahead, answer }) {
    const { bids } = ruleset.contracts.find(({ id }) => id === view.auction!.contract)!;
    const price = (amount: number) =>
      until(cardWords.in(language, ruleset).then(({ money }) => words.bidUpTo(money(amount))));
    const choose = ({ target }: Event) => {
      const { value } = target as HTMLSelectElement;
      void answer(value === '' ? null : Number(value));
    };
    const option = (upTo: number | null, label: unknown) =>
      html`<option value=${upTo ?? ''} .selected=${live(upTo === ahead)}>${label}</option>`;
    return html`<label class="row ahead">
      ${words.answerAhead}
      <select @change=${choose}>
        ${option(null, words.askMe)}${option(0, words.passAhead)}${bids.map((bid, i) => option(i + 1, price(bid)))}
      </select>
    </label>`;
  },
};
