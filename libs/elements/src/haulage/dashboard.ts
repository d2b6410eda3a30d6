import { html, nothing } from 'lit';
import { icon } from '../base/icons';
import type { Desk } from './desk';
import { cardsOf, groups, type Hand } from './hand';
import { contractIcon, crateIcon, eventIcon, trailerIcon, truckIcon } from './icons';

const symbols = { held: contractIcon, loaded: truckIcon, events: eventIcon };

/** A player's money, load and cards. */
export function playerPanel(desk: Desk, hand: Hand, player: number) {
  const { words, frame } = desk;
  const { money, load, capacity, misses } = desk.view.players[player - 1];
  const cards = cardsOf(desk, player);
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
export function statusBar(desk: Desk) {
  const { view, words, ruleset, draft } = desk;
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
      @click=${() => desk.choose({ window: open ? undefined : 'display' })}
    >
      ${icon(contractIcon)}<span>${words.pileShort}</span> <b>${view.display.length}</b> + ${view.pile}
      <i class="unseen">${pile}</i>
    </button>`;
}
