import type { Counters, HeldCard } from '@roadbook/runtime';
import { limits, type Counter, type Ruleset } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import type { Mechanics } from './model';
import { chip, deckTab } from './pictures';
import { teamScores } from './teams';

/** A counter's name and value, over a bar if it has a most. `answer` is a secret one that waits to be revealed. */
function gauge(model: Mechanics, { name, min, max }: Counter, value: number, answer?: number | null) {
  const { words, rules } = model;
  const bounded = max < limits.amount && max > min;
  const amount = rules.number(value);
  const secret = answer === undefined ? undefined : answer === null ? '?' : rules.number(answer);
  const said = bounded ? words.outOf(name, amount, rules.number(max)) : `${rules.name(name)} ${amount}`;
  const label = secret ? `${said} (${words.inSecret}: ${secret})` : said;
  return html`<span class="counter" role="img" aria-label=${label} title=${label} data-counter=${name}>
    ${chip(model, name)}<bdi>${rules.name(name)}</bdi><b>${amount}${secret && ` → ${secret}`}</b>
    ${bounded ? html`<i .style=${`--full:${(100 * (value - min)) / (max - min)}%`}></i>` : nothing}
  </span>`;
}

const gauges = (model: Mechanics, scope: Counter['for'], values: Counters, answers?: Record<string, number | null>) =>
  model.ruleset.counters
    ?.filter((counter) => counter.for === scope)
    .map((counter) => gauge(model, counter, values[counter.name], answers?.[counter.name]));

/** A tab for each title among these cards, and one for each deck's hidden ones. */
export function cardTabs(model: Mechanics, player: number, cards: HeldCard[]) {
  const same = (a: HeldCard) => (b: HeldCard) => a.deck === b.deck && a.card === b.card;
  return cards
    .filter((card, i) => cards.findIndex(same(card)) === i)
    .map((it) => {
      const count = cards.filter(same(it)).length;
      const title = model.card(it.deck, it.card)?.title;
      const label = title ? model.rules.name(title) + (count > 1 ? ` ×${count}` : '') : `×${count}`;
      return deckTab(model, it.deck, label, { cardsOf: player }, title ? label : model.words.faceDown(it.deck, count));
    });
}

export const isKept = (model: Mechanics, { deck, card }: HeldCard) => model.card(deck, card)?.timing === 'keep';

/** Then its gauge says it already. */
const scoreIsCounter = ({ score }: Ruleset) =>
  typeof score === 'object' && 'value' in score && score.value === 'counter';

/** A player's team, score, counters and cards. The viewer's kept cards lie with the actions. */
export function playerPanel(model: Mechanics, player: number) {
  const { view, words, frame, ruleset } = model;
  const { team, score, counters, answers, cards = [] } = view.players[player - 1];
  const shown = cards.filter((card) => player !== view.viewer || !isKept(model, card));
  const pick = model.answers('player').find(({ target }) => target.player === player);
  return html`<div class="belongings">
      ${ruleset.settings.teams > 1 ? html`<b class="team">${words.team(team!)}</b>` : nothing}
      ${score === undefined || scoreIsCounter(ruleset) ? nothing : html`<span class="score">${words.score} <b>${frame.narrator.score(score)}</b></span>`}
      ${gauges(model, 'player', counters, answers)}
      ${shown.length ? html`<span class="powers">${cardTabs(model, player, shown)}</span>` : nothing}
    </div>
    ${
      pick &&
      html`<button
        type="button"
        class="pick-player"
        aria-label=${model.nameOf(pick)}
        data-action=${pick.text}
        @click=${() => frame.act(pick.text)}
      ></button>`
    }`;
}

/** What lies in the middle of the table: its counters, and the rows of cards and tiles. */
export function tablePanel(model: Mechanics) {
  const { view, words, ruleset, engine } = model;
  const rows = ruleset.decks
    ?.filter(({ shows }) => shows)
    .map(({ name }) => {
      const { row, pile } = view.decks![name];
      return deckTab(model, name, `${model.rules.name(name)} ${row.length}`, { row: name }, words.row(name, pile));
    });
  const market =
    'market' in view &&
    html`<button
      type="button"
      class="market"
      aria-expanded=${model.isOpen({ row: 'tiles' })}
      @click=${() => model.toggle({ row: 'tiles' })}
    >
      ${words.market}${view.market!.map((tile) => engine.face('tiles', tile))}
    </button>`;
  const last =
    view.lastRound && html`<b class="last-round" title=${model.rules.name(view.lastRound)}>${words.lastRound}</b>`;
  const teams = teamScores(model).map(({ name, score }) => html`<span class="score">${name} <b>${score}</b></span>`);
  const parts = [last, teams, gauges(model, 'table', view.counters), rows, market].flat().filter(Boolean);
  return parts.length ? html`<div class="common">${parts}</div>` : nothing;
}
