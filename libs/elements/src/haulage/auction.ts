import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { emblem } from '../table/livery';
import { attempts } from './attempts';
import { contractCard } from './cards';
import type { TableModel } from './model';
import type { WindowContent } from './window';

/** A bid's name, with the price that its number stands for. */
export function bidName(model: TableModel, bid: number): string {
  const { bids, payout } = model.contract(model.view.auction!.contract);
  return model.words.bid(bids[bid - 1], payout - bids[bid - 1]);
}

export function auctionWindow(model: TableModel): WindowContent {
  const { frame, view, words } = model;
  const { contract, bid: standing, holder, passed } = view.auction!;
  const { bids, payout } = model.contract(contract);

  const price = (amount: number, index: number) => {
    const choice = model.may('bid').find(({ bid }) => bid === index + 1);
    const { action, whyNot, press } = model.taking(choice, attempts.bid(index + 1));
    return html`<button
      class="price"
      aria-label=${bidName(model, index + 1)}
      aria-disabled=${whyNot ? 'true' : nothing}
      title=${whyNot ?? nothing}
      data-action=${action ?? nothing}
      @click=${press}
    >
      <b>${words.money(amount)}</b>${index + 1 === standing ? emblem(holder!) : nothing}
      <small>${model.look.cards.profit}</small>${words.money(payout - amount)}
    </button>`;
  };
  // Bidding starts left of the active player, who speaks last.
  const bidders = view.players.map((_, i) => ((view.active + i) % view.players.length) + 1);
  const bidder = (player: number) =>
    html`<li aria-current=${player === view.deciding}>
      ${emblem(player)}${
        passed.includes(player)
          ? html`<s>${frame.nameOf(player)}</s><span class="unseen">${words.passed}</span>`
          : html`<bdi>${frame.nameOf(player)}</bdi>`
      }
    </li>`;

  const body = html`<div class="card">${contractCard(model, contract)}</div>
    <div class="state">
      <p>
        ${holder ? words.standing(frame.nameOf(holder), bids[standing - 1]) : words.noBid(frame.nameOf(view.active))}
      </p>
      <ol class="bidders">
        ${bidders.map(bidder)}
      </ol>
    </div>
    <div class="prices">${bids.map(price)}</div>`;
  const extra = button({
    label: words.pass,
    next: true,
    ...model.taking(model.may('pass').at(0), attempts.pass),
  });
  return { name: 'auction', title: words.auctionTitle, body, extra };
}
