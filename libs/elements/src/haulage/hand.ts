import { html, nothing } from 'lit';
import { emblem } from '../table/livery';
import { contractCard, eventCard, pointable } from './cards';
import type { TableModel } from './model';

export const groups = ['held', 'loaded', 'events'] as const;
export type Group = (typeof groups)[number];

interface HeldCard {
  /** Tells equal cards apart. */
  key: string;
  id: string | null;
  group: Group;
}

export function cardsOf({ view }: TableModel, player: number): HeldCard[] {
  const { contracts, events } = view.players[player - 1];
  const cards = [
    ...contracts.map(({ id, loadedIn }) => ({ id, group: (loadedIn === null ? 'held' : 'loaded') as Group })),
    ...events.map((id) => ({ id, group: 'events' as const })),
  ];
  return cards.map((card, i) => {
    const copy = cards.slice(0, i).filter(({ id }) => id === card.id).length;
    return { ...card, key: `${player}/${copy}/${card.id}` };
  });
}

/** The cards on show: the viewer's own, and those whose symbol was pressed on another player's panel. */
export class Hand {
  /** The symbols that were pressed, as `player/group`. */
  private flipped = new Set<string>();
  private order: string[] = [];
  private dragged?: string;
  private viewer: number | null = null;

  constructor(
    private readonly model: TableModel,
    private readonly show: (contract: string) => void,
  ) {}

  changed(): void {
    const { view } = this.model;
    if (view.viewer !== this.viewer) {
      this.viewer = view.viewer;
      this.model.pressed = undefined;
      this.flipped.clear();
    }
    const { pressed } = this.model;
    if (pressed && !this.shownCards().some(({ key }) => key === pressed.key)) this.model.pressed = undefined;
  }

  /** Whose cards are shown unasked. Without a viewer, it is as much of the active player's as anyone may see. */
  private get owner(): number {
    const { viewer, active } = this.model.view;
    return viewer ?? active;
  }

  shows(player: number, group: Group): boolean {
    return (player === this.owner) !== this.flipped.has(`${player}/${group}`);
  }

  flip(player: number, group: Group): void {
    if (!this.flipped.delete(`${player}/${group}`)) this.flipped.add(`${player}/${group}`);
    this.model.pressed = undefined;
    this.model.frame.redraw();
  }

  render() {
    const { view, words, frame } = this.model;
    // Another player's cards come first, since they have just been asked for.
    const owners = view.players
      .map((_, i) => i + 1)
      .sort((a, b) => Number(a === this.owner) - Number(b === this.owner));
    const piles = owners.flatMap((player) => {
      const cards = this.shownOf(player);
      if (!cards.length) return [];
      const name = player === frame.scene.you ? words.yourCards : frame.nameOf(player);
      return html`<div class="pile" role="group" aria-label=${name}>
        <p class="owner">${emblem(player)}<bdi>${name}</bdi></p>
        <div class="cards">${cards.map((card) => this.card(card, cards))}</div>
      </div>`;
    });
    const showOwn = () => {
      this.flipped.clear();
      frame.redraw();
    };
    const hidden = view.viewer && cardsOf(this.model, view.viewer).length > 0;
    const empty = hidden
      ? html`<button @click=${showOwn}>${words.showCards}</button>`
      : html`<p class="muted">${words.noCards}</p>`;
    return html`<div class="tray">${piles.length ? piles : html`<div class="empty">${empty}</div>`}</div>`;
  }

  private shownCards(): HeldCard[] {
    return this.model.view.players.flatMap((_, i) => this.shownOf(i + 1));
  }

  private shownOf(player: number): HeldCard[] {
    const place = ({ key }: HeldCard) => this.order.indexOf(key) >>> 0;
    return cardsOf(this.model, player)
      .filter(({ group }) => this.shows(player, group))
      .sort((a, b) => place(a) - place(b));
  }

  private card({ key, id, group }: HeldCard, pile: HeldCard[]) {
    const { model } = this;
    const { words, frame } = model;
    const contract = group === 'events' ? undefined : (id ?? undefined);
    const keys = pile.map((card) => card.key);
    const here = keys.indexOf(key);
    const put = (event: Event, moved: string | undefined, place: number) => {
      if (!moved || !keys.includes(moved)) return;
      event.preventDefault();
      this.order = [
        ...keys.filter((other) => other !== moved).toSpliced(Math.max(0, place), 0, moved),
        ...this.order.filter((other) => !keys.includes(other)),
      ];
      frame.redraw();
    };
    const shift = (event: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
      if (!by || !event.shiftKey) return;

      put(event, key, here + by);
      (event.target as Element).closest('.cards')!.querySelectorAll('button')[here + by]?.focus();
    };
    const press = () => {
      model.pressed = model.pressed?.key === key ? undefined : { key, contract };
      if (model.pressed && contract) this.show(contract);
      model.point(model.pressed?.contract);
    };
    return pointable(
      model,
      contract,
      html`<button
        draggable="true"
        title=${words.reorder}
        aria-pressed=${model.pressed?.key === key}
        @click=${press}
        @keydown=${shift}
        @contextmenu=${(event: Event) => put(event, key, here ? 0 : keys.length)}
        @dragstart=${() => (this.dragged = key)}
        @dragend=${() => (this.dragged = undefined)}
        @dragover=${(event: Event) => this.dragged && event.preventDefault()}
        @drop=${(event: Event) => put(event, this.dragged, here)}
      >
        ${group === 'events' ? eventCard(model, id) : contractCard(model, id, group === 'held')}
        ${contract ? html`<span class="unseen">${group === 'held' ? words.waiting : words.aboard}</span>` : nothing}
      </button>`,
    );
  }
}
