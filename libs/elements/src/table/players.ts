import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { botIcon, icon, pinIcon } from '../base/icons';
import type { TableFrame } from './frame';
import { emblem, liveryStyle } from './livery';
import { prefer, preferences } from './preferences';

/** A panel for each player, in turn order. */
export function players(frame: TableFrame) {
  const { scene, words, table, session } = frame;
  const { view, you } = scene;
  const { pinned } = preferences();
  const pin = () => {
    prefer({ pinned: !pinned });
    frame.redraw();
  };
  const panel = (player: number) => {
    const { bot } = scene.players[player - 1];
    const active = player === view.active && !view.result;
    return html`<li class="player" part="player" aria-current=${active} .style=${liveryStyle(player)}>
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
  return html`<div class="dashboard" part="dashboard">
    <ol aria-label=${words.players} tabindex="0">
      ${scene.players.map((_, seat) => panel(((Math.max(view.first, 1) - 1 + seat) % count) + 1))}
    </ol>
    ${button({ label: words.pin, kind: 'tool', icon: pinIcon, pressed: pinned, press: pin })}
  </div>`;
}
