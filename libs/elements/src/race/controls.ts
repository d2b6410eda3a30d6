import { el, picture } from '@roadbook/art';
import type { Footprint, RaceChoice, RaceView } from '@roadbook/runtime';
import type { Cell } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, type Button } from '../base/controls';
import type { ChoiceOf, TableModel } from './model';
import { beingDone, discarding, pitStopping, planning, takingStation } from './attempts';
import { flickControls } from './flick';
import { amountOf, choiceButton, drawing, face, icons } from './parts';
import { covers, pinnedTarget } from './targets';

/** A button that is always there, and says why when it cannot be pressed. */
const fixedButton = (
  model: TableModel,
  choice: RaceChoice | undefined,
  attempt: string,
  label: string,
  more?: Partial<Button>,
) =>
  button({
    label,
    action: choice?.text,
    whyNot: choice ? undefined : model.frame.whyNot(attempt),
    press: () => model.act(choice!),
    ...more,
  });

const group = (label: string, buttons: unknown[]) =>
  html`<div class="row options" role="group" aria-label=${label}><b aria-hidden="true">${label}</b>${buttons}</div>`;

const splits = (model: TableModel, choices: ChoiceOf<'pay' | 'pitStop'>[], sign: string) =>
  choices.map((it, i) =>
    choiceButton(
      model,
      it,
      [amountOf('gas', it.gas ? sign + it.gas : 0), amountOf('speed', it.speed ? sign + it.speed : 0)],
      { next: !i },
    ),
  );

function opening(model: TableModel) {
  const { words, names, settings, frame, pitStopOpen } = model;
  const draws = model.all('draw');
  const stops = model.all('pitStop');
  const pitStop = button({
    label: words.pitStop,
    pressed: stops.length ? pitStopOpen : undefined,
    whyNot: stops.length ? undefined : frame.whyNot(pitStopping(settings.pit_stop)),
    press: () => model.set({ pitStopOpen: !pitStopOpen }),
  });
  return [
    group(
      words.draw,
      draws.map((it) => choiceButton(model, it, it.count, it === draws.at(-1) ? { kind: 'primary', next: true } : {})),
    ),
    fixedButton(
      model,
      model.all('station').at(0),
      takingStation,
      names.actions.station({ type: 'station', text: '' }),
      { icon: icons.gas },
    ),
    settings.pit_stop ? pitStop : nothing,
    pitStopOpen ? group(words.pitStop, splits(model, stops, '+')) : nothing,
  ];
}

function building(model: TableModel) {
  const { held, words, names, view, settings } = model;
  const tile = held && model.tileOf(held.tile);
  const unheld = held ? {} : { whyNot: words.pickFirst };
  const target = pinnedTarget(model);
  const canBuild = model.all('place').some((choice) => !covers(choice));
  const stuck = held && view.decision === 'place' && !model.placementsOf(held).length;
  return [
    stuck
      ? html`<p class="note" role="status">${model.whyForbidden?.(held) ?? words.nowhere[tile!.kind]}</p>`
      : nothing,
    button({
      label: words.turn,
      icon: icons.turn,
      repeats: true,
      press: () => model.turn(),
      whyNot: tile?.monument && words.cannotTurn,
      ...unheld,
    }),
    target
      ? choiceButton(model, target.choice, words.lay, { kind: 'go', next: true, named: true })
      : [
          settings.planning_area && !held?.planned
            ? fixedButton(model, model.planOf(held), planning(held), words.plan, { icon: icons.plan, ...unheld })
            : nothing,
          fixedButton(model, model.discardOf(held), discarding(held), words.discard, {
            icon: icons.discard,
            ...unheld,
          }),
          fixedButton(model, model.all('done').at(0), beingDone, names.actions.done({ type: 'done', text: '' }), {
            kind: canBuild ? undefined : 'go',
            next: !canBuild && !held,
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

function templates(model: TableModel) {
  const option = (choice: ChoiceOf<'template'>) =>
    html`<button
      type="button"
      class="sketch"
      aria-label=${model.names.block(choice)}
      aria-pressed=${choice === model.pinned}
      data-option=${choice.text}
      @click=${() => model.point(choice)}
      @pointerenter=${() => model.set({ aimed: choice })}
      @pointerleave=${() => model.set({ aimed: undefined })}
    >
      ${drawing([choice], () => sketch(choice, model.view.atHand!))}
    </button>`;
  return [
    html`<div class="sketches">${model.all('template').map(option)}</div>`,
    choiceButton(model, model.pinned!, model.words.reserve, { kind: 'go', next: true, named: true }),
  ];
}

function trackers(model: TableModel) {
  return [...model.all('score'), ...model.all('fill')].map((choice, i) => {
    const room = model.settings[`max_${choice.tracker}`] - model.racer[choice.tracker];
    const gain = choice.type === 'fill' ? room : Math.min(room, model.view.amount);
    const content = [amountOf(choice.tracker, `+${gain}`), model.frame.narrator.action(choice)];
    return choiceButton(model, choice, content, { next: !i, named: true });
  });
}

function driving(model: TableModel) {
  const { words, names } = model;
  const ways = (pinnedTarget(model)?.choices ?? []) as ChoiceOf<'drive'>[];
  const way = (it: ChoiceOf<'drive'>) =>
    choiceButton(
      model,
      it,
      [
        words.drive,
        ways.length > 1 ? ` ${words.from(names.sides[it.from])}` : '',
        amountOf('gas', it.gas),
        amountOf('speed', it.speed),
      ],
      { kind: it === model.pinned ? 'go' : undefined, next: it === model.pinned },
    );
  const stay = (it: ChoiceOf<'stay'>) =>
    choiceButton(model, it, undefined, { kind: model.choices.length > 1 ? undefined : 'go', next: true });
  const waiting = model.all('drive').length && !ways.length;
  const drive = button({ label: words.drive, whyNot: words.stopFirst, press: () => undefined });
  return [waiting ? drive : ways.map(way), model.all('stay').map(stay)];
}

const starts = (model: TableModel) =>
  model.all('start').map((choice, i) => choiceButton(model, choice, undefined, { next: !i }));

const controlsFor: Partial<Record<RaceView['decision'], (model: TableModel) => unknown>> = {
  flick: flickControls,
  start: starts,
  turn: opening,
  lift: (model) =>
    model.pinned
      ? choiceButton(model, model.pinned, model.words.lift, { kind: 'go', next: true, named: true })
      : nothing,
  place: building,
  plan: building,
  discard: building,
  template: templates,
  score: trackers,
  penalty: (model) => group(model.words.pay, splits(model, model.all('pay'), '−')),
  drive: driving,
  freeDrive: driving,
  fill: trackers,
};

/** The discard on offer is in the open, so everyone sees it and what is at stake. */
function offer(model: TableModel) {
  const { view, words, names, frame, tileOf } = model;
  if (!view.offer) return nothing;
  const tile = tileOf(view.offer.tile);
  const who = frame.nameOf(view.active);
  return html`<div class="offer" part="offer">
    ${face(model, tile, names.tile(tile))}
    <p><b>${words.offer(who, names.title(tile))}</b> ${words.atStake(who, view.offer.penalty)}</p>
  </div>`;
}

export function controls(model: TableModel) {
  const { decision } = model.view;
  const buttons = model.choices.length ? controlsFor[decision]?.(model) : nothing;
  // A new decision gets new buttons, so that the focus moves on and never rests on one that has changed its meaning.
  return keyed(decision, html`<div class="row decision">${offer(model)}${buttons}</div>`);
}
