import { html, nothing } from 'lit';
import { button } from '../base/controls';
import type { Advice } from './advice';
import type { Ending } from './ending';
import type { TableFrame } from './frame';
import type { Panels } from './panels';
import { pin, players } from './players';
import { preferences } from './preferences';
import { prompt } from './prompt';
import type { Ticker } from './ticker';

interface Parts {
  advice: Advice;
  ending: Ending;
  panels: Panels;
  ticker: Ticker;
}

/** The whole element: the table, or what stands in for it, with dialogs and messages on top. */
export function layout(frame: TableFrame, parts: Parts) {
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
      ${frame.table ? table(frame, parts) : html`<div class="waiting">${waiting()}</div>`}
      <div>${frame.table && extras?.footer?.()}</div>
    </div>
    ${frame.dialogs?.render()} ${frame.messages.render()}`;
}

function table(frame: TableFrame, { advice, ending, panels, ticker }: Parts) {
  const { scene, words } = frame;
  const { view } = scene;
  const game = frame.table!;
  return html`<div class="table ${view.engine}" ?data-loose=${!preferences().pinned} ?data-ended=${ending.shown}>
    ${prompt(frame, advice, panels)}
    <div class="status" part="status"><b class="round">${words.round(view.round)}</b>${game.status()}${pin(frame)}</div>
    <div class="stage">
      <div class="board" ?inert=${ending.shown}>${game.board()}</div>
      ${ticker.render()} ${ending.shown ? ending.content : nothing}
    </div>
    ${game.window?.()} ${advice.render()}
    <div class="controls" part="controls">${controls(frame, ending)}${frame.session!.extras?.controls?.()}</div>
    <div class="hand" part="hand">${game.hand()}</div>
    <div class="side">${players(frame)}${panels.render()}</div>
  </div>`;
}

function controls(frame: TableFrame, ending: Ending) {
  const { scene, words } = frame;
  const session = frame.session!;
  if (scene.handOver) {
    const label = words.takeOver(frame.nameOf(scene.handOver));
    return html`<div class="row hand-over">
      ${button({ label, kind: 'primary', next: true, press: () => session.takeOver!() })}
    </div>`;
  }
  if (!scene.view.result) return session.act ? [frame.table!.controls(), otherActions(frame)] : nothing;
  const label = ending.shown ? words.seeBoard : words.seeResult;
  return html`<div class="row after-game">
    ${ending.content ? button({ label, next: true, press: () => ending.toggle() }) : nothing}
    ${session.record && button({ label: words.saveRecord, press: frame.saveRecord })}
    ${session.again && button({ label: words.playAgain, kind: 'go', press: () => frame.attempt(() => session.again!()) })}
  </div>`;
}

/** A button for each legal action that the game's table has no control for. */
function otherActions({ choices, table, narrator, act }: TableFrame) {
  const buttons = choices
    .filter(({ type }) => !table!.handles.includes(type))
    .map((choice) => button({ label: narrator.action(choice), action: choice.text, press: () => act(choice.text) }));
  return buttons.length ? html`<div class="row other-actions">${buttons}</div>` : nothing;
}
