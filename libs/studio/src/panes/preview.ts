import { toDom } from '@roadbook/art';
import { drawOwnCard } from '@roadbook/art/mechanics';
import type { Ruleset } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import { mechanicsWords } from '@roadbook/words/mechanics';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Drawing, Face, TextLinks } from '../drawing';
import { engineOf } from '../engines';
import { words } from '../words';

/** Of each deck, besides those just edited. More would only slow the page. */
const mostShown = 200;

const keyOf = ({ card }: Face) => JSON.stringify(card);
const facesOf = (drawing?: Drawing) => Object.values(drawing?.decks ?? {}).flat();

const deckTitles = new Map(Object.entries(words.decks));

async function ownDecksOf(ruleset: Ruleset): Promise<Drawing['decks']> {
  const say = await mechanicsWords(ruleset, language);
  return Object.fromEntries(
    (ruleset.decks ?? []).map(({ name, cards }) => [
      name,
      cards.map((card) => ({ card, draw: () => drawOwnCard(ruleset, name, card, say) })),
    ]),
  );
}

/** The live board, and the tray of cards under it. */
export class Preview {
  private ruleset?: Ruleset;
  private drawing?: Drawing;
  /** The card that the last edit changed. */
  private fresh?: string;

  constructor(
    private readonly links: TextLinks,
    private readonly changed: () => void,
  ) {}

  view(ruleset: Ruleset | undefined): unknown {
    if (ruleset && ruleset !== this.ruleset) void this.redraw(ruleset);
    const { drawing } = this;
    if (!drawing) return html`<p class="empty">${ruleset ? nothing : words.noBoardYet}</p>`;
    return guard(
      [drawing],
      () => html`
        <div class="board">${drawing.board}${drawing.hint && html`<p class="hint">${drawing.hint}</p>`}</div>
        <div class="tray">${Object.entries(drawing.decks).map(([deck, faces]) => this.deck(deck, faces))}</div>
      `,
    );
  }

  private async redraw(ruleset: Ruleset): Promise<void> {
    this.ruleset = ruleset;
    const [builtIn, own] = await Promise.all([engineOf(ruleset).draw(ruleset, this.links), ownDecksOf(ruleset)]);
    const drawing = { ...builtIn, decks: { ...builtIn.decks, ...own } };
    if (ruleset !== this.ruleset) return;
    const before = new Set(facesOf(this.drawing).map(keyOf));
    this.fresh =
      this.drawing &&
      facesOf(drawing)
        .map(keyOf)
        .find((key) => !before.has(key));
    this.drawing = drawing;
    this.changed();
  }

  private deck(deck: string, faces: Face[]): unknown {
    if (!faces.length) return nothing;
    const shown = faces.filter((face, i) => i < mostShown || keyOf(face) === this.fresh);
    const copies = faces.reduce((all, { card }) => all + card.count, 0);
    return html`<div class="deck ${deck === 'tiles' ? deck : ''}">
      <h2>${deckTitles.get(deck) ?? deck} <small>${copies}</small></h2>
      <ul>
        ${repeat(shown, keyOf, (face) => this.card(deck, face))}
        ${faces.length > shown.length ? html`<li class="rest">${words.moreCards(faces.length - shown.length)}</li>` : nothing}
      </ul>
    </div>`;
  }

  private card(deck: string, face: Face): unknown {
    const { id, count } = face.card;
    const fresh = keyOf(face) === this.fresh;
    const [point, leave] = [true, false].map((on) => () => face.point?.(on));
    return html`<li class=${fresh ? 'fresh' : nothing} ${fresh ? ref(bringIntoSight) : nothing}>
      <button
        class="card"
        @click=${() => this.links.goTo({ deck, id })}
        @pointerenter=${point}
        @pointerleave=${leave}
        @focus=${point}
        @blur=${leave}
      >
        ${guard([], () => toDom(face.draw()))}${count > 1 ? html`<span class="copies">${count}×</span>` : nothing}
      </button>
    </li>`;
  }
}

const bringIntoSight = (card?: Element) =>
  requestAnimationFrame(() => card?.scrollIntoView({ block: 'nearest', inline: 'center' }));
