import { mayAnswerAhead } from '@roadbook/protocol';
import { cardWords } from '@roadbook/words/rules';
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { until } from 'lit/directives/until.js';
import type { OnlineSession } from './session';

/** Lets a player say now what they would answer when asked, so that nobody waits for them. */
export function answerAhead(session: OnlineSession) {
  const { client, words, host } = session;
  const { view } = session.scene!;
  const { you, ahead, phase } = client.info!;
  if (!you || phase !== 'playing' || session.ownSeat?.away || !mayAnswerAhead(view, you)) return nothing;
  const answer = (upTo: number | null) => session.attempt(client.answerAhead(upTo));
  const { ruleset } = session.scene!.rulebook;

  if (view.engine === 'race' || ruleset.engine === 'race') {
    const toggle = ({ target }: Event) => answer((target as HTMLInputElement).checked ? 0 : null);
    return html`<label class="row ahead">
      <input type="checkbox" .checked=${live(ahead !== null)} @change=${toggle} /> ${words.refuseDiscards}
    </label>`;
  }

  const { bids } = ruleset.contracts.find(({ id }) => id === view.auction!.contract)!;
  const price = (amount: number) =>
    until(cardWords.in(host.language).then(({ money }) => words.bidUpTo(money(amount))));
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
}
