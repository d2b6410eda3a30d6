import type { Point } from '@roadbook/art';
import { html, nothing } from 'lit';
import type { Viewport } from '../../viewport';
import { moveAmongTargets } from '../target-keys';
import type { AnyChoice, Mechanics } from './model';

/** A place on the board, with the choices that lead there. */
interface Spot extends Point {
  place: string;
  choices: AnyChoice[];
}

function gather({ engine }: Mechanics, choices: AnyChoice[], placeOf: (choice: AnyChoice) => string | undefined) {
  const spots = new Map<string, Spot>();
  for (const choice of choices) {
    const place = placeOf(choice);
    if (place === undefined) continue;
    const { x, y } = engine.pointOf(place);
    spots.set(place, { place, x, y, choices: [...(spots.get(place)?.choices ?? []), choice] });
  }
  return [...spots.values()];
}

/** The places that can be picked now. */
export const spotsOf = (model: Mechanics): Spot[] =>
  gather(model, model.frame.choices, (choice) =>
    choice.type === 'choose' && choice.target && 'place' in choice.target
      ? choice.target.place
      : model.engine.placeOf?.(choice),
  );

/** Brings the places to pick from into sight, or else the one that a question is about. */
export function revealSpots(model: Mechanics): void {
  const { frame, engine, prompt } = model;
  const window = frame.root.querySelector<Viewport>('roadbook-viewport')!;
  const spots = spotsOf(model);
  if (!spots.length) return prompt?.place ? window.reveal(engine.pointOf(prompt.place)) : undefined;
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const margin = 22 / engine.fingerZoom;
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const box = { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
  window.reveal(box, window.clientWidth < 600 ? engine.fingerZoom : undefined);
}

/** One stop for the Tab key, with a button over each spot. */
function group(model: Mechanics, label: string, spots: Spot[], button: (spot: Spot, style: string) => unknown) {
  const { box } = model.engine;
  const styleOf = (spot: Spot) => {
    const gaps = spots.map(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) || 1000);
    const [left, top] = [(spot.x - box.x) / box.width, (spot.y - box.y) / box.height];
    return `left:${100 * left}%;top:${100 * top}%;--nearest:${Math.min(...gaps)}px`;
  };
  const names = spots.map(({ place }) => place);
  const step = (event: KeyboardEvent) => moveAmongTargets(event, spots, names);
  return spots.length
    ? html`<div class="targets spots" role="group" aria-label=${label} @keydown=${step}>
        ${spots.map((spot) => button(spot, styleOf(spot)))}
      </div>`
    : nothing;
}

/** The places to pick from, and those that a rule forbids, which say so when they are pressed. */
export function spotButtons(model: Mechanics) {
  const { frame, words, rules, engine } = model;
  const open = spotsOf(model);
  const closed = gather(model, model.forbidden, engine.forbiddenPlaceOf).filter(
    ({ place }) => !open.some((spot) => spot.place === place),
  );
  const forbidden = ({ place, choices }: Spot, style: string) => {
    const why = model.whyForbidden((choice) => choice === choices[0])!;
    return html`<button
      type="button"
      class="spot forbidden"
      aria-label=${rules.place(place)}
      aria-disabled="true"
      title=${why}
      tabindex=${place === closed[0].place ? 0 : -1}
      .style=${style}
    ></button>`;
  };
  const pickable = ({ place, choices }: Spot, style: string) => {
    const only = choices.length === 1 ? choices[0] : undefined;
    const name = only ? model.nameOf(only) : words.ways(rules.place(place), choices.length);
    const first = place === open[0].place;
    const press = () => {
      if (only) return frame.act(only.text);
      model.fork = place;
      frame.moveOn();
    };
    return html`<button
      type="button"
      class="spot"
      aria-label=${name}
      title=${name}
      tabindex=${first ? 0 : -1}
      data-place=${place}
      data-action=${only?.text ?? nothing}
      ?data-next=${first && !model.fork}
      ?data-suggested=${place === model.fork || choices.some(({ text }) => text === model.suggested)}
      .style=${style}
      @click=${press}
    ></button>`;
  };
  return [group(model, words.forbidden, closed, forbidden), group(model, words.places, open, pickable)];
}
