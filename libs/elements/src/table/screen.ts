import type { Scene } from '../session/session';
import { Advice } from './advice';
import { Ending } from './ending';
import { FocusKeeper } from './focus';
import { TableFrame, type FrameObserver } from './frame';
import type { TableHost } from './host';
import { layout } from './layout';
import { Panels } from './panels';
import { playerInFocus, scrollToPlayer } from './players';
import { guardPresses } from './presses';
import { promptOf } from './prompt';
import { frameStyles } from './styles';
import { Ticker } from './ticker';

/** Draws a frame, and holds the parts of the screen that all games share. */
export class TableScreen implements FrameObserver {
  readonly frame: TableFrame;
  readonly advice: Advice;
  readonly ending: Ending;
  readonly panels: Panels;
  readonly ticker: Ticker;

  private readonly focus: FocusKeeper;
  private scrolledTo?: number;

  constructor(element: TableHost, signal: AbortSignal) {
    const frame = (this.frame = new TableFrame(element, this, signal));
    this.advice = new Advice(frame);
    this.ending = new Ending(frame);
    this.panels = new Panels(frame);
    this.ticker = new Ticker(frame);
    this.focus = new FocusKeeper(frame.root);
    element.adopt(frameStyles);
    guardPresses(frame.root, signal);
  }

  tableChanged(): void {
    this.advice.close();
    this.panels.reset();
    this.ending.reset();
    this.ticker.reset();
    if (!this.frame.table) return;
    this.focus.begin();
    this.ending.changed();
  }

  viewChanged(before: Scene): void {
    const { scene, messages } = this.frame;
    // What was said to the last viewer may name their cards.
    if (before.view.viewer && scene.view.viewer !== before.view.viewer && !before.you) messages.forget();
    this.advice.changed(before);
    this.ticker.changed(before);
    this.ending.changed();
    this.movedOn(scene.fresh);
  }

  movedOn(fresh: Scene['fresh'] = []): void {
    this.focus.moveOn();
    this.frame.messages.announce(fresh, promptOf(this.frame).join(' '));
    this.frame.redraw();
  }

  willDraw(): void {
    this.focus.note();
  }

  render(): unknown {
    return layout(this.frame, this);
  }

  drawn(): void {
    const { frame } = this;
    if (!frame.table || !frame.root.querySelector('.stage')) return;
    frame.table.drawn?.();
    this.focus.restore();
    const player = playerInFocus(frame.scene);
    if (player !== this.scrolledTo) scrollToPlayer(frame, player);
    this.scrolledTo = player;
  }
}
