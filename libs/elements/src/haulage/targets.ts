import type { Point } from '@roadbook/art';
import { drawStop, icon } from '@roadbook/art/haulage';
import type { HaulageChoice } from '@roadbook/engine';
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { drawn } from './cards';
import type { Desk } from './desk';

type OnBoard = Extract<HaulageChoice, { space: string }>;

/** Up to this many targets are each a stop for the Tab key. More are one stop, with arrow keys inside. */
const few = 12;

/** The spaces that can be chosen now, cities first, each with the actions that lead there. */
export function targetsOf({ choices, draft, chart }: Desk): [string, OnBoard[]][] {
  const targets = new Map<string, OnBoard[]>();
  for (const choice of choices) {
    if (!('space' in choice) || (choice.type === 'drive' && choice.die !== draft.steps)) continue;
    targets.set(choice.space, [...(targets.get(choice.space) ?? []), choice]);
  }
  const { indexOf } = chart.spaces;
  return [...targets].sort(([a], [b]) => indexOf.get(a)! - indexOf.get(b)!);
}

/** For a `.style` binding: puts an element over a space. */
export function over({ chart }: Desk, space: string): string {
  const { x, y } = chart.pointOf(space);
  return `left:${(100 * x) / chart.width}%;top:${(100 * y) / chart.height}%`;
}

/** Of the points that lie that way, the nearest. One that lies off to the side counts as further. */
export function nextPoint(points: Point[], from: Point, [east, south]: number[]): number {
  const costs = points.map(({ x, y }) => {
    const [along, aside] = [(x - from.x) * east + (y - from.y) * south, (x - from.x) * south - (y - from.y) * east];
    return along > 0 ? along + 2 * Math.abs(aside) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : -1;
}

const ways: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A real button over each space that can be chosen. */
export function targets(desk: Desk) {
  const { frame, chart, words, draft } = desk;
  const all = targetsOf(desk);
  if (!all.length) return nothing;
  const many = all.length > few;
  const errands = new Set(desk.errands().map(({ city }) => city));
  const best = Math.max(
    0,
    all.findIndex(([space]) => errands.has(space)),
  );

  // Arrows go across the map, Page Up and Page Down through the list, and a letter to the next name that has it first.
  const walk = (event: KeyboardEvent) => {
    const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const { key } = event;
    const onward = all.map((_, i) => (at + 1 + i) % all.length);
    const to = ways[key]
      ? nextPoint(
          all.map(([space]) => chart.pointOf(space)),
          chart.pointOf(all[at][0]),
          ways[key],
        )
      : /^\p{L}$/u.test(key)
        ? onward.find((i) => all[i][0].toLowerCase().startsWith(key.toLowerCase()))
        : { PageDown: onward[0], PageUp: onward.at(-2) }[key];
    if (to === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    buttons[to]?.focus({ preventScroll: true });
  };

  const target = ([space, choices]: [string, OnBoard[]], index: number) => {
    const [first] = choices;
    const kinds = new Set(choices.map((choice) => (choice.type === 'drive' && !choice.exact ? 'short' : 'exact')));
    const kind = first.type !== 'drive' ? 'open' : kinds.size > 1 ? 'both' : [...kinds][0];
    const only = choices.length === 1;
    const name = only ? frame.narrator.action(first) : words.fork(space);
    const place = chart.spaces.list[chart.spaces.indexOf.get(space)!].kind;
    const label = place === 'event' ? `${name} (${words.eventSpace})` : name;
    return html`<button
      class="target ${kind} ${place}"
      aria-label=${label}
      title=${label}
      tabindex=${many && index !== best ? -1 : 0}
      data-space=${space}
      data-action=${only ? first.text : nothing}
      ?data-next=${index === best && !draft.fork && !draft.window}
      ?data-suggested=${choices.some(({ text }) => text === draft.suggested)}
      .style=${over(desk, space)}
      @click=${() => (only ? frame.act(first.text) : desk.choose({ fork: space }))}
    >
      ${kind === 'open' ? nothing : drawn([kind], () => icon(drawStop(kind, 15)))}
    </button>`;
  };
  return html`<div class="targets" role="group" aria-label=${words.targets} @keydown=${walk}>
    ${repeat(all, ([space]) => space, target)}
  </div>`;
}
