import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { botIcon, icon, pinIcon } from '../base/icons';
import type { Scene } from '../session/session';
import type { TableFrame } from './frame';
import { emblem, liveryStyle } from './livery';
import { prefer, preferences } from './preferences';

/** A panel for each player, in turn order. */
export function players(frame: TableFrame) {
  const { scene, words, table, session } = frame;
  const { view, you } = scene;
  const panel = (player: number) => {
    const { bot } = scene.players[player - 1];
    const active = player === view.active && !view.result;
    return html`<li
      class="player"
      part="player"
      data-panel=${player}
      aria-current=${active}
      .style=${liveryStyle(player)}
    >
      <div class="name">
        ${emblem(player)}
        <b><bdi>${frame.nameOf(player)}</bdi></b>
        ${bot ? html`<small>${icon(botIcon)}<span>${words.levels[bot]}</span></small>` : nothing}
        ${player === you ? html`<small>${words.you}</small>` : nothing} ${session!.extras?.badge?.(player)}
      </div>
      ${table!.player(player)}
    </li>`;
  };
  const count = scene.players.length;
  return html`<ol class="dashboard" part="dashboard" aria-label=${words.players} tabindex="0">
    ${scene.players.map((_, seat) => panel(((Math.max(view.first, 1) - 1 + seat) % count) + 1))}
  </ol>`;
}

export function pin(frame: TableFrame) {
  const { pinned } = preferences();
  const press = () => {
    prefer({ pinned: !pinned });
    frame.redraw();
  };
  return button({ label: frame.words.pin, kind: 'tool', icon: pinIcon, pressed: pinned, press });
}

/** Whose panel must be in sight: that of someone who decides at this screen, or else of whoever has the turn. */
export const playerInFocus = ({ view, handOver }: Scene) =>
  handOver ?? (view.actions.length ? view.deciding! : view.active);

/** Where the panels do not all fit, scrolls to one of them, and leaves the page where it is. */
export function scrollToPlayer({ root, still }: TableFrame, player: number): void {
  const panel = root.querySelector<HTMLElement>(`[data-panel="${player}"]`);
  const dashboard = panel?.parentElement;
  dashboard?.scrollTo({
    left: panel!.offsetLeft - (dashboard.clientWidth - panel!.offsetWidth) / 2,
    top: panel!.offsetTop - (dashboard.clientHeight - panel!.offsetHeight) / 2,
    behavior: still ? 'instant' : 'smooth',
  });
}
