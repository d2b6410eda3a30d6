import type { CardName } from '@roadbook/runtime';
import { html, nothing } from 'lit';
import { button } from '../../base/controls';
import { closeIcon } from '../../base/icons';
import { actionList } from './actions';
import type { Mechanics } from './model';
import { face } from './pictures';

interface Content {
  title: string;
  body: unknown;
}

const sameCard = (a: CardName, b: CardName) => a.deck === b.deck && a.card === b.card;

const spread = (cards: unknown[]) => html`<div class="faces">${cards}</div>`;

function rowOf({ view }: Mechanics, deck: string): CardName[] {
  const row = view.decks?.[deck]?.row ?? ('market' in view ? view.market! : []);
  return row.map((card) => ({ deck, card }));
}

/** The cards to pick from, each its own button. A shop also shows those that are too dear. */
function cardsToPick(model: Mechanics): Content | undefined {
  const { frame, words, prompt } = model;
  const picks = model.answers('deck');
  if (!picks.length) return undefined;
  const inRow = !prompt || prompt.type === 'buy';
  const cards = inRow ? rowOf(model, picks[0].target.deck) : picks.map(({ target }) => target);
  const first = cards.find((card) => picks.some(({ target }) => sameCard(target, card)));
  const pickable = (card: CardName) => {
    const pick = picks.find(({ target }) => sameCard(target, card));
    return html`<button
      type="button"
      class="face"
      data-deck=${card.deck}
      title=${pick ? model.nameOf(pick) : frame.narrator.refusal('cannotAfford')}
      aria-disabled=${pick ? nothing : 'true'}
      data-action=${pick?.text ?? nothing}
      ?data-next=${card === first}
      ?data-suggested=${pick && pick.text === model.suggested}
      @click=${pick ? () => frame.act(pick.text) : nothing}
    >
      ${face(model, card)}
    </button>`;
  };
  return { title: prompt ? model.rules.name(prompt.source) : words.market, body: spread(cards.map(pickable)) };
}

/** A player's cards of the designer's decks. The viewer plays their kept ones from here. */
function cardsOf(model: Mechanics, player: number): Content {
  const { view, frame, words } = model;
  const cards = (view.players[player - 1].cards ?? []).map((held) => {
    const playable = player === view.viewer && model.card(held.deck, held.card)?.timing === 'keep';
    const choice = frame.choices.find((it) => it.type === 'play' && sameCard(it, held));
    const play = () =>
      button({
        label: words.play,
        name: choice && model.nameOf(choice),
        kind: 'primary',
        action: choice?.text,
        whyNot: choice ? undefined : frame.whyNot(`play ${held.card}`),
        press: () => frame.act(choice!.text),
      });
    return { playable, shown: html`<div class="face">${face(model, held)}${playable ? play() : nothing}</div>` };
  });
  cards.sort((a, b) => Number(b.playable) - Number(a.playable));
  return { title: words.cardsOf(frame.nameOf(player)), body: spread(cards.map(({ shown }) => shown)) };
}

function contentOf(model: Mechanics): Content | undefined {
  const { opened, words } = model;
  if (!opened) return cardsToPick(model);
  if ('actions' in opened) return { title: words.actions, body: actionList(model) };
  if ('cardsOf' in opened) return cardsOf(model, opened.cardsOf);
  const cards = rowOf(model, opened.row).map((card) => html`<div class="face">${face(model, card)}</div>`);
  return {
    title: model.view.decks?.[opened.row] ? model.rules.name(opened.row) : words.market,
    body: cards.length ? spread(cards) : words.emptyRow,
  };
}

/** The window that the player has opened, or else the one that a question needs. */
export function windowOf(model: Mechanics): unknown {
  const content = contentOf(model);
  if (!content) return undefined;
  const close = { label: model.frame.words.close, kind: 'tool', icon: closeIcon, press: () => model.toggle() } as const;
  return html`<div class="own-window" role="dialog" aria-label=${content.title}>
    <div class="heading">
      <b><bdi>${content.title}</bdi></b
      >${model.opened ? button(close) : nothing}
    </div>
    <div class="contents" tabindex="0" role="group" aria-label=${content.title}>${content.body}</div>
  </div>`;
}
