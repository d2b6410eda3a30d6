import { el, picture } from '@roadbook/art';
import { drawCar } from '@roadbook/art/race';
import { html, nothing } from 'lit';
import type { TableModel } from './model';
import { choiceButton, drawing } from './parts';

/** Where the table ends, how far the dice can add to or take from a strength, and the longest slide. */
export const edge = 16;
const luck = 3;
const longest = 23;

const along = (distance: number) => `${(Math.max(0, distance) / longest) * 100}%`;

const sideways = (player: number) =>
  picture({ x: -36, y: -20, width: 72, height: 40 }, undefined, el('g', { transform: 'rotate(90)' }, drawCar(player)));

/** Each car stays where it last slid, until it is flicked again. */
function lane(model: TableModel, player: number) {
  const { frame, view, words, strength } = model;
  const slide = frame.scene.log
    .flatMap((it) => (it.type === 'flicked' && it.player === player ? [it.slide] : []))
    .at(-1);
  const over = slide !== undefined && slide > edge;
  const out = view.flick ? !view.flick.players.includes(player) : view.first !== player;
  const aiming = view.deciding === player && model.all('flick').length > 0;
  return html`<li class="lane ${out ? 'out' : ''}" data-player=${player}>
    <b>${frame.nameOf(player)}</b>
    <span class="track">
      ${aiming ? html`<i class="reach" .style=${`left:${along(strength - luck)};right:calc(100% - ${along(strength + luck)})`}></i>` : nothing}
      <span class="racer ${over ? 'fallen' : ''}" .style=${`left:${along(slide ?? 0)}`}
        >${drawing([], () => sideways(player))}</span
      >
    </span>
    <span class=${over ? 'over' : ''}>
      ${slide}<span class="unseen"
        >${slide === undefined ? words.flick.waiting : over ? `, ${words.flick.over}` : ''}</span
      >
    </span>
  </li>`;
}

/** The flick, over the table until the first Starts have been laid. */
export function flickWindow(model: TableModel) {
  const { view, words, frame } = model;
  const decided = frame.scene.log.find((event) => event.type === 'goesFirst');
  const heading = decided
    ? frame.narrator.event(decided, frame.nameOf)
    : view.flick && view.flick.attempt > 1
      ? words.flick.again(view.flick.attempt)
      : words.flick.heading;
  return html`<section
    class="flick"
    part="flick"
    aria-label=${words.flick.heading}
    .style=${`--edge:${edge / longest}`}
  >
    <h3>${heading}</h3>
    <p class="edge" aria-hidden="true"><span>${words.flick.edge} ${edge}</span></p>
    <ul>
      ${view.players.map((_, i) => lane(model, i + 1))}
    </ul>
  </section>`;
}

export function flickControls(model: TableModel) {
  const { strength, words } = model;
  const flicks = model.all('flick');
  const range = words.flick.range(strength - luck, strength + luck);
  return html`<label class="row strength">
      <b>${words.flick.strength}</b>
      <input
        type="range"
        min=${flicks[0].strength}
        max=${flicks.at(-1)!.strength}
        aria-valuetext="${strength}: ${range}"
        .value=${String(strength)}
        @input=${(event: Event) => model.set({ strength: (event.target as HTMLInputElement).valueAsNumber })}
      />
      <b aria-hidden="true">${strength}</b>
    </label>
    <span class="muted" aria-hidden="true">${range}</span>
    ${choiceButton(
      model,
      flicks.find((it) => it.strength === strength)!,
      words.flick.go,
      { kind: 'go', next: true },
    )}`;
}
