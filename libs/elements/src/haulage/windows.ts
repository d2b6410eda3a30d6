import { html, nothing } from 'lit';
import { button, type Button } from '../base/controls';
import { auctionWindow } from './auction';
import { contractCard, eventCard, pointable, trailerCard } from './cards';
import type { TableModel } from './model';
import { targetsOf } from './targets';
import type { WindowContent } from './window';

/** The window that the decision needs, or that the player has opened. */
export function windowOf(model: TableModel, sessionControls: unknown): WindowContent | undefined {
  const { frame, view, words, draft, ruleset } = model;
  const close = () => model.choose({ window: undefined, fork: undefined });
  const taking = (action: string, label: string, more?: Partial<Button>) => {
    const choice = model.choices.find(({ text }) => text === action);
    const name = choice && frame.narrator.action(choice);
    const whyNot = frame.whyNot(action);
    return button({
      label,
      name,
      action,
      whyNot,
      kind: 'primary',
      next: true,
      press: () => frame.act(action),
      ...more,
    });
  };
  const offer = (title: string, cards: unknown): WindowContent => ({
    name: 'offer',
    title,
    close,
    body: html`<div class="cards">${cards}</div>`,
  });

  const auctions = model.may('auction').length > 0;
  if (auctions || draft.window === 'display') {
    const label = ruleset.settings.auctions ? words.auction : words.take;
    const cards = view.display.map((id) =>
      pointable(model, id, [
        html`<div tabindex=${auctions ? nothing : 0} role="group">${contractCard(model, id)}</div>`,
        auctions ? taking(`auction ${id}`, label, { name: `${label} ${words.route(id)}` }) : nothing,
      ]),
    );
    const extra = model
      .may('discard')
      .map(({ text }) => taking(text, words.discard, { kind: undefined, name: undefined, next: false }));
    return { ...offer(words.display, cards.length ? cards : words.none), extra, close: auctions ? undefined : close };
  }
  if (view.auction) return auctionWindow(model, sessionControls);

  if (draft.fork) {
    const [, ways] = targetsOf(model).find(([space]) => space === draft.fork)!;
    const buttons = ways.map((way) =>
      taking(way.text, frame.narrator.action(way), { kind: 'exact' in way && way.exact ? 'go' : undefined }),
    );
    return { name: 'fork', title: words.whichWay, close, body: html`<div class="stack">${buttons}</div>` };
  }
  switch (draft.window) {
    case 'load':
    case 'unload': {
      const label = words[draft.window];
      const cards = model
        .may(draft.window)
        .map(({ type, contract, text }) =>
          pointable(model, contract, [contractCard(model, contract, type === 'load'), taking(text, label)]),
        );
      return offer(label, cards);
    }
    case 'buy': {
      const cards = ruleset.trailers.map((trailer) =>
        pointable(model, null, [trailerCard(model, trailer), taking(`buy trailer ${trailer.id}`, words.buyThis)]),
      );
      return offer(words.buy, cards);
    }
    case 'play': {
      const cards = model.mine!.events.map((id) =>
        pointable(model, null, [eventCard(model, id), taking(`play ${id}`, words.play)]),
      );
      return offer(words.groups.events, cards);
    }
  }
}
