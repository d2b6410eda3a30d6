import { html, nothing } from 'lit';
import { button, type Button } from '../base/controls';
import { auctionWindow } from './auction';
import { contractCard, eventCard, pointable, trailerCard } from './cards';
import type { Desk } from './desk';
import { targetsOf } from './targets';
import type { WindowContent } from './window';

/** The window that the decision needs, or that the player has opened. */
export function windowOf(desk: Desk, sessionControls: unknown): WindowContent | undefined {
  const { frame, view, words, draft, ruleset } = desk;
  const close = () => desk.choose({ window: undefined, fork: undefined });
  const taking = (action: string, label: string, more?: Partial<Button>) => {
    const choice = desk.choices.find(({ text }) => text === action);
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

  const auctions = desk.may('auction').length > 0;
  if (auctions || draft.window === 'display') {
    const label = ruleset.settings.auctions ? words.auction : words.take;
    const cards = view.display.map((id) =>
      pointable(desk, id, [
        html`<div tabindex=${auctions ? nothing : 0} role="group">${contractCard(desk, id)}</div>`,
        auctions ? taking(`auction ${id}`, label, { name: `${label} ${words.route(id)}` }) : nothing,
      ]),
    );
    const extra = desk
      .may('discard')
      .map(({ text }) => taking(text, words.discard, { kind: undefined, name: undefined, next: false }));
    return { ...offer(words.display, cards.length ? cards : words.none), extra, close: auctions ? undefined : close };
  }
  if (view.auction) return auctionWindow(desk, sessionControls);

  if (draft.fork) {
    const [, ways] = targetsOf(desk).find(([space]) => space === draft.fork)!;
    const buttons = ways.map((way) =>
      taking(way.text, frame.narrator.action(way), { kind: 'exact' in way && way.exact ? 'go' : undefined }),
    );
    return { name: 'fork', title: words.whichWay, close, body: html`<div class="stack">${buttons}</div>` };
  }
  switch (draft.window) {
    case 'load':
    case 'unload': {
      const label = words[draft.window];
      const cards = desk
        .may(draft.window)
        .map(({ type, contract, text }) =>
          pointable(desk, contract, [contractCard(desk, contract, type === 'load'), taking(text, label)]),
        );
      return offer(label, cards);
    }
    case 'buy': {
      const cards = ruleset.trailers.map((trailer) =>
        pointable(desk, null, [trailerCard(desk, trailer), taking(`buy trailer ${trailer.id}`, words.buyThis)]),
      );
      return offer(words.buy, cards);
    }
    case 'play': {
      const cards = desk.mine!.events.map((id) =>
        pointable(desk, null, [eventCard(desk, id), taking(`play ${id}`, words.play)]),
      );
      return offer(words.groups.events, cards);
    }
  }
}
