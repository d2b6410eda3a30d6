import { el, picture } from '@roadbook/art';
import type { Footprint, RaceDecision } from '@roadbook/runtime';
import type { Cell } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, type Button } from '../base/controls';
import type { ChoiceOf, Desk } from './desk';
import { discarding, planning } from './actions';
import { flickControls } from './flick';
import { amountOf, choiceButton, drawing, face, icons } from './parts';
import { covers, pinnedTarget } from './targets';

/** A button that is always there, and says why when it cannot be pressed. */
const standing = (desk: Desk, text: string, label: string, more?: Partial<Button>) =>
  button({ label, action: text, whyNot: desk.frame.whyNot(text), press: () => desk.act({ text }), ...more });

const group = (label: string, buttons: unknown[]) =>
  html`<div class="row options" role="group" aria-label=${label}><b aria-hidden="true">${label}</b>${buttons}</div>`;

const splits = (desk: Desk, choices: ChoiceOf<'pay' | 'pitStop'>[], sign: string) =>
  choices.map((it, i) =>
    choiceButton(
      desk,
      it,
      [amountOf('gas', it.gas ? sign + it.gas : 0), amountOf('speed', it.speed ? sign + it.speed : 0)],
      { next: !i },
    ),
  );

function opening(desk: Desk) {
  const { words, names, settings, frame, pitStopOpen } = desk;
  const draws = desk.all('draw');
  const stops = desk.all('pitStop');
  const pitStop = button({
    label: words.pitStop,
    pressed: stops.length ? pitStopOpen : undefined,
    whyNot: stops.length ? undefined : frame.whyNot(`pit stop ${settings.pit_stop} gas 0 speed`),
    press: () => desk.set({ pitStopOpen: !pitStopOpen }),
  });
  return [
    group(
      words.draw,
      draws.map((it) => choiceButton(desk, it, it.count, it === draws.at(-1) ? { kind: 'primary', next: true } : {})),
    ),
    standing(desk, 'take station', names.actions.station({ type: 'station', text: '' }), { icon: icons.gas }),
    settings.pit_stop ? pitStop : nothing,
    pitStopOpen ? group(words.pitStop, splits(desk, stops, '+')) : nothing,
  ];
}

function building(desk: Desk) {
  const { held, words, names, view, settings } = desk;
  const tile = held && desk.tileOf(held.tile);
  const unheld = held ? {} : { whyNot: words.pickFirst };
  const target = pinnedTarget(desk);
  const canBuild = desk.all('place').some((choice) => !covers(choice));
  const stuck = held && view.decision === 'place' && !desk.placementsOf(held).length;
  return [
    stuck ? html`<p class="note" role="status">${words.nowhere[tile!.kind]}</p>` : nothing,
    button({
      label: words.turn,
      icon: icons.turn,
      press: () => desk.turn(),
      whyNot: tile?.monument && words.cannotTurn,
      ...unheld,
    }),
    target
      ? choiceButton(desk, target.choice, words.lay, { kind: 'go', next: true, named: true })
      : [
          settings.planning_area && !held?.planned
            ? standing(desk, planning(held), words.plan, { icon: icons.plan, ...unheld })
            : nothing,
          standing(desk, discarding(held), words.discard, {
            icon: icons.discard,
            ...unheld,
          }),
          standing(desk, 'done', names.actions.done({ type: 'done', text: '' }), {
            kind: canBuild ? undefined : 'go',
            next: !canBuild,
          }),
        ],
  ];
}

/** A footprint in small, about the piece that has been laid. */
function sketch(footprint: Footprint, piece: Cell) {
  const reach = Math.max(footprint.rows, footprint.columns) - 0.5;
  const { row, column, rows, columns } = footprint;
  return picture(
    { x: -reach, y: -reach, width: 2 * reach, height: 2 * reach },
    undefined,
    el('rect', {
      x: column - piece.column - 0.5,
      y: piece.row - row - rows + 0.5,
      width: columns,
      height: rows,
      rx: 0.2,
      fill: 'currentColor',
      opacity: 0.35,
    }),
    el('rect', { x: -0.5, y: -0.5, width: 1, height: 1, rx: 0.2, fill: 'currentColor' }),
  );
}

function templates(desk: Desk) {
  const option = (choice: ChoiceOf<'template'>) =>
    html`<button
      type="button"
      class="sketch"
      aria-label=${desk.names.block(choice)}
      aria-pressed=${choice === desk.pinned}
      data-option=${choice.text}
      @click=${() => desk.point(choice)}
      @pointerenter=${() => desk.set({ aimed: choice })}
      @pointerleave=${() => desk.set({ aimed: undefined })}
    >
      ${drawing([choice], () => sketch(choice, desk.view.atHand!))}
    </button>`;
  return [
    html`<div class="sketches">${desk.all('template').map(option)}</div>`,
    choiceButton(desk, desk.pinned!, desk.words.reserve, { kind: 'go', next: true, named: true }),
  ];
}

function trackers(desk: Desk) {
  return [...desk.all('score'), ...desk.all('fill')].map((choice, i) => {
    const room = desk.settings[`max_${choice.tracker}`] - desk.racer[choice.tracker];
    const gain = choice.type === 'fill' ? room : Math.min(room, desk.view.amount);
    const content = [amountOf(choice.tracker, `+${gain}`), desk.frame.narrator.action(choice)];
    return choiceButton(desk, choice, content, { next: !i, named: true });
  });
}

function driving(desk: Desk) {
  const { words, names } = desk;
  const ways = (pinnedTarget(desk)?.choices ?? []) as ChoiceOf<'drive'>[];
  const way = (it: ChoiceOf<'drive'>) =>
    choiceButton(
      desk,
      it,
      [
        words.drive,
        ways.length > 1 ? ` ${words.from(names.sides[it.from])}` : '',
        amountOf('gas', it.gas),
        amountOf('speed', it.speed),
      ],
      { kind: it === desk.pinned ? 'go' : undefined, next: it === desk.pinned },
    );
  const stay = (it: ChoiceOf<'stay'>) =>
    choiceButton(desk, it, undefined, { kind: desk.choices.length > 1 ? undefined : 'go', next: true });
  const waiting = desk.all('drive').length && !ways.length;
  const drive = button({ label: words.drive, whyNot: words.stopFirst, press: () => undefined });
  return [waiting ? drive : ways.map(way), desk.all('stay').map(stay)];
}

const plain = (desk: Desk) => desk.choices.map((choice, i) => choiceButton(desk, choice, undefined, { next: !i }));

const controlsFor: Record<RaceDecision, (desk: Desk) => unknown> = {
  flick: flickControls,
  start: plain,
  turn: opening,
  lift: (desk) =>
    desk.pinned ? choiceButton(desk, desk.pinned, desk.words.lift, { kind: 'go', next: true, named: true }) : nothing,
  place: building,
  plan: building,
  discard: building,
  template: templates,
  score: trackers,
  penalty: (desk) => group(desk.words.pay, splits(desk, desk.all('pay'), '−')),
  offer: plain,
  drive: driving,
  fill: trackers,
};

/** The discard on offer is in the open, so everyone sees it and what is at stake. */
function offer({ view, words, names, frame, tileOf }: Desk) {
  if (!view.offer) return nothing;
  const tile = tileOf(view.offer.tile);
  const who = frame.nameOf(view.active);
  return html`<div class="offer" part="offer">
    ${face(tile, names.tile(tile))}
    <p><b>${words.offer(who, names.title(tile))}</b> ${words.atStake(who, view.offer.penalty)}</p>
  </div>`;
}

export function controls(desk: Desk) {
  const { decision } = desk.view;
  const buttons = decision !== 'over' && desk.choices.length ? controlsFor[decision](desk) : nothing;
  // A new decision gets new buttons, so that the focus moves on and never rests on one that has changed its meaning.
  return keyed(decision, html`<div class="row levers">${offer(desk)}${buttons}</div>`);
}
