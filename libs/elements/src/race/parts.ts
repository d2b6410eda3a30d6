import { el, toDom, type SvgNode } from '@roadbook/art';
import { cellPicture, drawTile } from '@roadbook/art/race';
import type { RaceChoice, Tracker } from '@roadbook/runtime';
import type { Tile } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { icon } from '../base/icons';
import type { TableModel } from './model';

export const icons = {
  gas: 'M4 21V4h10v17M2 21h14M4 11h10m0 3h3v4a2 2 0 0 0 4 0V8l-3-3',
  speed: 'm5 6 6 6-6 6m8-12 6 6-6 6',
  turn: 'M20 4v5h-5m5 0a8.5 8.5 0 1 0 .5 5',
  plan: 'M4 14v6h16v-6M12 3v12m-4-4 4 4 4-4',
  discard: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  star: 'm12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z',
  hand: 'M4 8h12v12H4zm4-4h12v12',
  pause: 'M8 5v14m8-14v14',
  flag: 'M5 21V4h14l-3 5 3 5H5',
};

/** A drawing that is made again only when its key changes. */
export const drawing = (key: unknown[], draw: () => SvgNode) => guard(key, () => toDom(draw()));

export const face = ({ badges }: TableModel, tile: Tile, label?: string, rotation = 0, caption?: string) =>
  drawing([tile, label, rotation], () =>
    cellPicture(el('g', {}, drawTile(tile, { rotation, caption }), badges?.(tile, rotation)), label),
  );

export const amountOf = (tracker: Tracker, amount: string | number) =>
  html`<span class="amount ${tracker}">${icon(icons[tracker])}${amount}</span>`;

interface Looks {
  kind?: 'go' | 'primary';
  next?: boolean;
  /** Whether what it shows says enough to a screen reader too. */
  named?: boolean;
}

/** A button that takes an action, and shows what would come of it while it is pointed at. */
export function choiceButton(
  model: TableModel,
  choice: RaceChoice,
  content?: unknown,
  { kind, next, named }: Looks = {},
) {
  const name = model.frame.narrator.action(choice);
  const terse = content !== undefined && !named;
  const aim = () => model.set({ aimed: choice });
  const leave = () => model.aimed === choice && model.set({ aimed: undefined });
  return html`<button
    type="button"
    part="button"
    class="${kind ?? ''} ${model.pinned === choice ? 'pointed' : ''}"
    title=${terse ? name : nothing}
    data-action=${choice.text}
    ?data-next=${next}
    @click=${() => model.act(choice)}
    @pointerenter=${aim}
    @pointerleave=${leave}
  >
    ${terse ? html`<span class="terse" aria-hidden="true">${content}</span><span class="unseen">${name}</span>` : (content ?? name)}
  </button>`;
}

/** The tiles of a list, each once, with how many there are. */
export function counted(tiles: readonly (string | null)[]): [tile: string, count: number][] {
  const counts = new Map<string, number>();
  for (const tile of tiles) if (tile !== null) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  return [...counts];
}

/** Tiles to look at, not to pick up. */
export const tileList = (model: TableModel, tiles: readonly (string | null)[], label: string) =>
  html`<ul class="tiles" aria-label=${label}>
    ${counted(tiles).map(([id, count]) => {
      const name = model.names.tile(model.tileOf(id));
      return html`<li title=${name}>
        ${face(model, model.tileOf(id), name)}${count > 1 ? html`<b class="copies" aria-hidden="true">×${count}</b><span class="unseen">${model.words.copies(count)}</span>` : nothing}
      </li>`;
    })}
  </ul>`;
