import { html, nothing } from 'lit';
import { icon } from '../base/icons';
import type { TableModel } from './model';
import { cardsOf, groups, type Hand } from './hand';
import { contractIcon, crateIcon, eventIcon, trailerIcon, truckIcon } from './icons';

const symbols = { held: contractIcon, loaded: truckIcon, events: eventIcon };

/** A player's money, load and cards. */
export function playerPanel(model: TableModel, hand: Hand, player: number) {
  const { words, frame } = model;
  const { money, load, capacity, misses } = model.view.players[player - 1];
  const cards = cardsOf(model, player);
  const cargo = words.cargo(load, capacity);
  return html`<b class="money">${words.money(money)}</b>
    <div class="holdings">
      <span class="cargo" role="img" aria-label=${cargo} title=${cargo}>
        ${icon(crateIcon)}${load}/${capacity}<i .style=${`--full:${(100 * load) / (capacity || 1)}%`}></i>
      </span>
      ${groups.map((group) => {
        const count = cards.filter((card) => card.group === group).length;
        return html`<button
          title=${words.groups[group]}
          aria-label="${frame.nameOf(player)}, ${words.groups[group]}: ${count}"
          aria-pressed=${hand.shows(player, group)}
          @click=${() => hand.flip(player, group)}
        >
          ${icon(symbols[group])}${count}
        </button>`;
      })}
    </div>
    ${misses ? html`<small class="misses">${words.misses(misses)}</small>` : nothing}`;
}

/** The trailers for sale, and the pile, which opens the displayed contracts. */
export function statusBar(model: TableModel) {
  const { view, words, ruleset, draft } = model;
  const pile = words.pile(view.display.length, view.pile);
  const open = draft.window === 'display';
  return html`${ruleset.trailers.map(({ carries }, i) => {
      const name = words.supply(carries, view.supply[i]);
      return html`<span class="supply" role="img" aria-label=${name} title=${name}>
        ${icon(trailerIcon)}<b>+${carries}</b>×${view.supply[i]}
      </span>`;
    })}
    <button
      class="pile-button"
      title=${pile}
      aria-expanded=${open}
      @click=${() => model.choose({ window: open ? undefined : 'display' })}
    >
      ${icon(contractIcon)}<span>${words.pileShort}</span> <b>${view.display.length}</b> + ${view.pile}
      <i class="unseen">${pile}</i>
    </button>`;
}
