import type { Point } from '@roadbook/art';
import { drawStop, icon } from '@roadbook/art/haulage';
import type { HaulageChoice } from '@roadbook/runtime';
import { html, nothing } from 'lit';
import { fewTargets, moveAmongTargets } from '../table/target-keys';
import type { Viewport } from '../viewport';
import { drawn } from './cards';
import { askedFor } from './guidance';
import type { TableModel } from './model';

type OnBoard = Extract<HaulageChoice, { space: string }>;

/** Pixels to a board unit at which even a crowded space is large enough for a finger. */
const closeUp = 1.5;

/** A finger cannot tell small spaces apart, so its first tap on one only zooms in. Says whether it did. */
function zoomedIn(event: MouseEvent, mapWidth: number): boolean {
  const target = event.currentTarget as HTMLElement;
  const small = target.offsetWidth < 20 && target.parentElement!.offsetWidth + 1 < closeUp * mapWidth;
  if (!small || !event.detail || !matchMedia('(pointer: coarse)').matches) return false;
  target.closest<Viewport>('roadbook-viewport')!.zoomAt(event, closeUp);
  return true;
}

/** The spaces that can be chosen now, cities first, each with the actions that lead there. */
export function targetsOf({ choices, draft, chart }: TableModel): [string, OnBoard[]][] {
  const targets = new Map<string, OnBoard[]>();
  for (const choice of choices) {
    if (!('space' in choice) || (choice.type === 'drive' && choice.die !== draft.steps)) continue;
    targets.set(choice.space, [...(targets.get(choice.space) ?? []), choice]);
  }
  const { indexOf } = chart.spaces;
  return [...targets].sort(([a], [b]) => indexOf.get(a)! - indexOf.get(b)!);
}

/** For a `.style` binding: puts an element over a space. */
export function over({ chart }: TableModel, space: string): string {
  const { x, y } = chart.pointOf(space);
  return `left:${(100 * x) / chart.width}%;top:${(100 * y) / chart.height}%`;
}

/** For each point, the distance to the nearest other. Going by x keeps this quick on a vast map. */
function gapsBetween(points: Point[]): number[] {
  const gaps = points.map(() => 1000);
  const byX = points.map((point, index) => ({ ...point, index })).sort((a, b) => a.x - b.x);
  byX.forEach((from, at) => {
    for (const way of [-1, 1]) {
      for (let i = at + way; byX[i] && Math.abs(byX[i].x - from.x) < gaps[from.index]; i += way)
        gaps[from.index] = Math.min(gaps[from.index], Math.hypot(byX[i].x - from.x, byX[i].y - from.y));
    }
  });
  return gaps;
}

/** A real button over each space that can be chosen. */
export function targets(model: TableModel) {
  const { frame, chart, words, draft } = model;
  const all = targetsOf(model);
  if (!all.length) return nothing;
  const asked = model.view.decision !== 'turn' || askedFor(model) === 'pickStop';
  const many = all.length > fewTargets;
  const errands = new Set(model.errands().map(({ city }) => city));
  const best = Math.max(
    0,
    all.findIndex(([space]) => errands.has(space)),
  );

  const spaces = all.map(([space]) => space);
  const points = spaces.map(chart.pointOf);
  const gaps = gapsBetween(points);
  const step = (event: KeyboardEvent) => moveAmongTargets(event, points, spaces);

  const target = ([space, choices]: [string, OnBoard[]], index: number) => {
    const [first] = choices;
    const kinds = new Set(choices.map((choice) => (choice.type === 'drive' && !choice.exact ? 'short' : 'exact')));
    const kind = first.type !== 'drive' ? 'open' : kinds.size > 1 ? 'both' : [...kinds][0];
    const only = choices.length === 1;
    const name = only ? frame.narrator.action(first) : words.fork(space);
    const place = chart.spaces.list[chart.spaces.indexOf.get(space)!].kind;
    const label = place === 'event' ? `${name} (${words.eventSpace})` : name;
    const press = (event: MouseEvent) => {
      if (kind === 'open' && zoomedIn(event, chart.width)) return;
      if (only) frame.act(first.text);
      else model.choose({ fork: space });
    };
    return html`<button
      class="target ${kind} ${place}"
      aria-label=${label}
      title=${label}
      tabindex=${many && index !== best ? -1 : 0}
      data-space=${space}
      data-action=${only ? first.text : nothing}
      ?data-next=${index === best && asked}
      ?data-suggested=${choices.some(({ text }) => text === draft.suggested)}
      .style=${`${over(model, space)};--nearest:${gaps[index]}px`}
      @click=${press}
    >
      ${kind === 'open' ? nothing : drawn([kind], () => icon(drawStop(kind, 15)))}
    </button>`;
  };
  return html`<div class="targets" role="group" aria-label=${words.targets} @keydown=${step}>${all.map(target)}</div>`;
}
