import type { TableFrame } from './frame';

/** The result of a finished game, which loads when it is needed and may be put aside to see the board. */
export class Ending {
  content?: unknown;
  private aside = false;

  constructor(private readonly frame: TableFrame) {}

  get shown(): boolean {
    return !!this.content && !this.aside;
  }

  changed(): void {
    if (!this.frame.scene.view.result) this.reset();
    else if (!this.content) void this.frame.attempt(() => this.load());
  }

  toggle(): void {
    this.aside = !this.aside;
    this.frame.redraw();
  }

  reset(): void {
    this.content = undefined;
    this.aside = false;
  }

  private async load(): Promise<void> {
    const { frame } = this;
    const { table } = frame;
    const stillWanted = () => frame.table === table && frame.scene.view.result;
    const { resultOf } = await import('./result');
    const content = stillWanted() && (await resultOf(frame));
    if (!stillWanted()) return;
    this.content = content;
    frame.moveOn();
  }
}
