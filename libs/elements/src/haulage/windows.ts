import type { HaulageChoice } from '@roadbook/runtime';
import { html, nothing } from 'lit';
import { button, type Button } from '../base/controls';
import { attempts } from './attempts';
import { auctionWindow } from './auction';
import { contractCard, eventCard, pointable, trailerCard } from './cards';
import { askedFor } from './guidance';
import type { TableModel } from './model';
import { targetsOf } from './targets';
import type { WindowContent } from './window';

const closing = (model: TableModel) => () => model.choose({ window: undefined, fork: undefined });

function choiceButton(model: TableModel, choice: HaulageChoice | undefined, looks: Partial<Button>, attempt?: string) {
  const name = choice && model.frame.narrator.action(choice);
  return button({ label: name ?? '', name, kind: 'primary', next: true, ...model.taking(choice, attempt), ...looks });
}

const cardsWindow = (model: TableModel, title: string, cards: unknown): WindowContent => ({
  name: 'offer',
  title,
  close: closing(model),
  body: html`<div class="cards">${cards}</div>`,
});

/** The displayed contracts: to choose from while an auction is owed, and otherwise to look at. */
function displayWindow(model: TableModel): WindowContent {
  const { view, words, ruleset } = model;
  const auctions = model.may('auction');
  const label = ruleset.settings.auctions ? words.auction : words.take;
  const next = askedFor(model) === 'auction';
  const cards = view.display.map((id) => {
    const choice = auctions.find(({ contract }) => contract === id);
    return pointable(model, id, [
      html`<div tabindex=${choice ? nothing : 0} role="group">${contractCard(model, id)}</div>`,
      choice ? choiceButton(model, choice, { label, name: `${label} ${words.route(id)}`, next }) : nothing,
    ]);
  });
  const window = cardsWindow(model, words.display, cards.length ? cards : words.none);
  if (!auctions.length) return { ...window, toLookAt: true };
  const extra = model.may('discard').map((choice) => button({ label: words.discard, ...model.taking(choice) }));
  return { ...window, extra, close: undefined };
}

function forkWindow(model: TableModel): WindowContent {
  const [, ways] = targetsOf(model).find(([space]) => space === model.draft.fork)!;
  const buttons = ways.map((way) => choiceButton(model, way, { kind: 'exact' in way && way.exact ? 'go' : undefined }));
  const body = html`<div class="stack">${buttons}</div>`;
  return { name: 'fork', title: model.words.whichWay, close: closing(model), body };
}

/** The window that the player has opened, or else the one that the decision needs. */
export function windowOf(model: TableModel): WindowContent | undefined {
  const { view, words, draft, ruleset } = model;
  if (draft.fork) return forkWindow(model);
  switch (draft.window) {
    case 'load':
    case 'unload': {
      const label = words[draft.window];
      const cards = model.may(draft.window).map((choice) => {
        const card = contractCard(model, choice.contract, choice.type === 'load');
        return pointable(model, choice.contract, [card, choiceButton(model, choice, { label })]);
      });
      return cardsWindow(model, label, cards);
    }
    case 'buy': {
      const cards = ruleset.trailers.map((trailer) => {
        const choice = model.may('buy').find((it) => it.trailer === trailer.id);
        const buy = choiceButton(model, choice, { label: words.buyThis }, attempts.buy(trailer.id));
        return pointable(model, null, [trailerCard(model, trailer), buy]);
      });
      return cardsWindow(model, words.buy, cards);
    }
    case 'play': {
      const cards = model.mine!.events.map((id) => {
        const choice = model.may('play').find(({ card }) => card === id);
        const play = choiceButton(model, choice, { label: words.play }, attempts.play(id!));
        return pointable(model, null, [eventCard(model, id), play]);
      });
      return cardsWindow(model, words.groups.events, cards);
    }
    case 'display':
      return displayWindow(model);
    case undefined:
      if (model.may('auction').length) return displayWindow(model);
      return view.auction ? auctionWindow(model) : undefined;
  }
}
