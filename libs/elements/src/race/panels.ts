import { picture } from '@roadbook/art';
import { drawTile } from '@roadbook/art/race';
import { surfaces, type Surface, type Tile } from '@roadbook/ruleset';
import type { Tracker } from '@roadbook/runtime';
import { html, nothing } from 'lit';
import { icon } from '../base/icons';
import type { TableModel } from './model';
import { back } from './hand';
import { amountOf, drawing, icons, tileList } from './parts';

/** A strip of road. */
function swatch(surface: Surface) {
  const tile: Tile = { id: '', title: '', kind: 'road', count: 0, value: 0, roads: [{ surface, sides: ['E', 'W'] }] };
  return picture({ x: 28, y: 24, width: 62, height: 52 }, undefined, drawTile(tile));
}

/** The piles, and what each surface costs. */
export function status(model: TableModel) {
  const { view, words, names, settings } = model;
  const gas = settings.gas_per_tile;
  const cost = (surface: Surface) => {
    const speed = settings[`${surface}_cost`];
    const name = words.entering(words.surfaces[surface], names.both({ gas, speed }));
    return html`<span class="cost" role="img" aria-label=${name} title=${name}>
      <span class="swatch">${drawing([], () => swatch(surface))}</span>${amountOf('speed', speed)}
    </span>`;
  };
  return html`<span class="pile">${back()}${words.deck} <b>${view.deck}</b></span>
    <details class="pile">
      <summary>${words.discards} <b>${view.discards.length}</b></summary>
      <div class="spread">
        ${view.discards.length ? tileList(model, view.discards, words.discards) : words.noDiscards}
      </div>
    </details>
    <span class="pile">${icon(icons.gas)}${words.stations} <b>${view.supply}</b></span>
    <span class="costs">${surfaces.map(cost)}</span>`;
}

/** In words, and as a sign with a number where the panel is narrow. */
const fact = (text: string, sign?: string, number?: number, more = '') =>
  html`<span class="fact" title="${text} ${more}">
    <span class="long">${text}<span class="unseen"> ${more}</span></span>
    ${sign && html`<span class="short" aria-hidden="true">${icon(sign)}${number}</span>`}
  </span>`;

export function playerPanel(model: TableModel, player: number) {
  const { words, names, settings, course } = model;
  const racer = model.view.players[player - 1];
  const gauge = (tracker: Tracker) => {
    const max = settings[`max_${tracker}`];
    const name = words.dial(names[tracker], racer[tracker], max);
    return html`<span
      class="gauge ${tracker}"
      role="img"
      aria-label=${name}
      title=${name}
      .style=${`--full:${(racer[tracker] / max) * 100}%`}
    >
      ${amountOf(tracker, racer[tracker])}<i></i>
    </span>`;
  };
  const score = racer.points - racer.penalties;
  const seen = player === model.seat ? [] : racer.hand.filter((tile) => tile !== null);
  const shelf = (label: string, tiles: string[]) =>
    tiles.length
      ? html`<div class="shelf"><span aria-hidden="true">${label}</span>${tileList(model, tiles, label)}</div>`
      : nothing;
  return html`<div class="racer-panel">
    <div class="gauges">${gauge('gas')}${gauge('speed')}</div>
    <p class="facts">
      ${fact(words.row(racer.car?.row ?? 0, course.rows - 1))}
      ${fact(names.points(score), icons.star, score, racer.penalties ? words.penalties(racer.penalties) : '')}
      ${fact(`${words.hand} ${racer.hand.length}`, icons.hand, racer.hand.length)}
      ${racer.finish === null ? nothing : fact(racer.arrived ? words.arrived : words.finishLaid, icons.flag)}
      ${racer.misses ? fact(words.misses(racer.misses), icons.pause) : nothing}
    </p>
    ${shelf(words.hand, seen)}${shelf(words.planned, racer.planned)}
  </div>`;
}
