import { html, nothing } from 'lit';
import { button } from '../base/controls';
import type { TableFrame } from './frame';
import { pin, players } from './players';
import { preferences } from './preferences';
import { prompt } from './prompt';

/** The whole element: the table, or what stands in for it, with dialogs and messages on top. */
export function layout(frame: TableFrame) {
  const extras = frame.session?.extras;
  // A disabled button cannot show its title to a finger or a keyboard. It is asked before a press can disable it.
  const sayWhyNot = {
    capture: true,
    handleEvent({ target }: Event) {
      const reason = (target as Element).closest('[aria-disabled=true]')?.getAttribute('title');
      if (reason) frame.notify(reason);
    },
  };
  const waiting = () =>
    (!frame.session?.scene && extras?.lobby?.()) || html`<div class="message muted">${frame.words.loading}</div>`;
  return html`<div class="frame" part="table" ?inert=${!!frame.dialogs?.current} @click=${sayWhyNot}>
      <div>${extras?.banner?.()}</div>
      ${frame.table ? table(frame) : html`<div class="waiting">${waiting()}</div>`}
      <div>${frame.table && extras?.footer?.()}</div>
    </div>
    ${frame.dialogs?.render()} ${frame.messages.render()}`;
}

function table(frame: TableFrame) {
  const { scene, words, ending } = frame;
  const { view } = scene;
  const game = frame.table!;
  const added = frame.session!.extras?.controls?.();
  const last = scene.log.findLast(({ type }) => type !== 'turn');
  return html`<div class="table ${view.engine}" ?data-loose=${!preferences().pinned} ?data-ended=${ending?.shown}>
    ${prompt(frame)}
    <div class="status" part="status"><b class="round">${words.round(view.round)}</b>${game.status()}${pin(frame)}</div>
    <div class="stage">
      <div class="board" ?inert=${ending?.shown}>${game.board()}</div>
      ${last && view.round ? html`<p class="ticker" aria-hidden="true">${frame.narrator.event(last, frame.nameOf)}</p>` : nothing}
      ${ending?.shown ? ending.content : nothing}
    </div>
    <div class="controls" part="controls">${controls(frame)}${added}</div>
    ${game.overlay?.(added)} ${frame.advice.render()}
    <div class="hand" part="hand">${game.hand()}</div>
    <div class="side">${players(frame)}${frame.panels.render()}</div>
  </div>`;
}

function controls(frame: TableFrame) {
  const { scene, words, ending } = frame;
  const session = frame.session!;
  if (scene.handOver) {
    const label = words.takeOver(frame.nameOf(scene.handOver));
    return html`<div class="row hand-over">
      ${button({ label, kind: 'primary', next: true, press: () => session.takeOver!() })}
    </div>`;
  }
  if (!scene.view.result) return session.act ? frame.table!.controls() : nothing;
  const flip = () => {
    ending!.shown = !ending!.shown;
    frame.redraw();
  };
  return html`<div class="row farewell">
    ${ending && button({ label: ending.shown ? words.seeBoard : words.seeResult, next: true, press: flip })}
    ${session.record && button({ label: words.saveRecord, press: frame.saveRecord })}
    ${session.again && button({ label: words.playAgain, kind: 'go', press: () => frame.attempt(() => session.again!()) })}
  </div>`;
}
