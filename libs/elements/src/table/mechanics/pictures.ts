import { toDom, type SvgNode } from '@roadbook/art';
import { deckLook, drawChip, drawOwnBack, drawOwnCard, markPicture, withNames } from '@roadbook/art/mechanics';
import type { CardName } from '@roadbook/runtime';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Mechanics, Opened } from './model';

/** A picture that is drawn again only when one of its keys changes. */
export const drawn = (keys: unknown[], draw: () => SvgNode) => guard(keys, () => toDom(draw()));

export const chip = ({ ruleset, rules }: Mechanics, counter: string) =>
  drawn([ruleset, counter], () => markPicture(drawChip(withNames(ruleset, rules), counter)));

/** Any card or tile, with the chips that lie on it. */
export function face(model: Mechanics, { deck, card }: CardName): unknown {
  const { ruleset, rules, view, engine } = model;
  if (card === null) return drawn([model, deck], () => drawOwnBack(ruleset, deck, rules));
  const own = model.card(deck, card);
  if (!own) return engine.face(deck, card);
  const counters = view.cardCounters?.[deck]?.[card];
  return drawn([model, own, JSON.stringify(counters)], () => drawOwnCard(ruleset, deck, own, rules, counters));
}

/** A button in a deck's colour that stands for some of its cards, and opens the window that shows them. */
export function deckTab(model: Mechanics, deck: string, label: string, window: Opened, name = label) {
  const { colour, emblem } = deckLook(model.ruleset, deck);
  const sign = () => markPicture({ ...emblem('#fff'), attributes: { transform: 'scale(.7)' } });
  return html`<button
    type="button"
    class="deck-tab"
    title=${name}
    aria-expanded=${model.isOpen(window)}
    data-deck=${deck}
    .style=${`--deck:${colour}`}
    @click=${() => model.toggle(window)}
  >
    ${drawn([model, deck], sign)}<bdi>${label}</bdi>${name === label ? nothing : html`<span class="unseen">(${name})</span>`}
  </button>`;
}
