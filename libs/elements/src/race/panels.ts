import { surfaces, type Surface, type Tile } from '@roadbook/ruleset';
import type { Tracker } from '@roadbook/engine';
import { html, nothing } from 'lit';
import { icon } from '../base/icons';
import type { Desk } from './desk';
import { back } from './hand';
import { amountOf, face, icons, tileList } from './parts';

const sample = (surface: Surface): Tile => ({
  id: surface,
  title: surface,
  kind: 'road',
  count: 0,
  value: 0,
  roads: [{ surface, sides: ['E', 'W'] }],
});
const samples = surfaces.map(sample);

/** The piles, and what each surface costs. */
export function status(desk: Desk) {
  const { view, words, names, settings } = desk;
  const gas = settings.gas_per_tile;
  const cost = (surface: Surface, i: number) => {
    const name = words.entering(words.surfaces[surface], names.both({ gas, speed: i + 1 }));
    return html`<span class="cost" role="img" aria-label=${name} title=${name}>
      <span class="swatch">${face(samples[i])}</span>${amountOf('speed', i + 1)}
    </span>`;
  };
  return html`<span class="pile">${back()}${words.deck} <b>${view.deck}</b></span>
    <details class="pile">
      <summary>${words.discards} <b>${view.discards.length}</b></summary>
      <div class="spread">
        ${view.discards.length ? tileList(desk, view.discards, words.discards) : words.noDiscards}
      </div>
    </details>
    <span class="pile">${icon(icons.gas)}${words.stations} <b>${view.supply}</b></span>
    <span class="costs">${surfaces.map(cost)}</span>`;
}

export function playerPanel(desk: Desk, player: number) {
  const { words, names, settings, course } = desk;
  const racer = desk.view.players[player - 1];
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
  const notes = [
    racer.arrived ? words.arrived : racer.finish !== null && words.finishLaid,
    racer.misses > 0 && words.misses(racer.misses),
  ].filter(Boolean);
  const seen = player === desk.seat ? [] : racer.hand.filter((tile) => tile !== null);
  return html`<div class="racer-panel">
    <div class="gauges">${gauge('gas')}${gauge('speed')}</div>
    <p class="facts">
      <span>${words.row(racer.car?.row ?? 0, course.rows - 1)}</span>
      <span title=${words.penalties(racer.penalties)}>
        ${names.points(racer.points - racer.penalties)}<span class="unseen">, ${words.penalties(racer.penalties)}</span>
      </span>
      <span>${words.hand} ${racer.hand.length}</span>
      ${notes.map((note) => html`<b>${note}</b>`)}
    </p>
    ${seen.length ? html`<div class="shelf"><span aria-hidden="true">${words.hand}</span>${tileList(desk, seen, words.hand)}</div>` : nothing}
    ${racer.planned.length ? html`<div class="shelf"><span aria-hidden="true">${words.planned}</span>${tileList(desk, racer.planned, words.planned)}</div>` : nothing}
  </div>`;
}
