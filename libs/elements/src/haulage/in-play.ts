import { html } from 'lit';
import { emblem } from '../table/livery';
import { contractCard, eventCard, pointable } from './cards';
import type { TableModel } from './model';

/** The cards that everyone has seen: contracts under way or won, and event cards that took effect, newest first. */
export function cardsInPlay(model: TableModel) {
  const { view, words, frame } = model;
  const owned = (player: number, card: unknown) => [
    card,
    html`<p class="owner">${emblem(player)}<bdi>${frame.nameOf(player)}</bdi></p>`,
  ];
  const contracts = view.players.flatMap(({ contracts }, i) =>
    contracts
      .filter(({ open }) => open)
      .map(({ id, loadedIn }) => pointable(model, id, owned(i + 1, contractCard(model, id, loadedIn === null)))),
  );
  const events = frame.scene.log
    .flatMap((event) =>
      event.type === 'usedEvent' ? [pointable(model, null, owned(event.player, eventCard(model, event.card)))] : [],
    )
    .reverse();
  const group = (title: string, cards: unknown[]) =>
    html`<h2>${title}</h2>
      ${cards.length ? html`<div class="cards">${cards}</div>` : html`<p class="muted">${words.none}</p>`}`;
  return html`<div class="stack prose">${group(words.underWay, contracts)}${group(words.usedEvents, events)}</div>`;
}
