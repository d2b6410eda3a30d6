import type { Ruleset } from '@roadbook/ruleset';
import { css, type PropertyValues } from 'lit';
import { RoadbookElement } from '../base/element';
import type { ShownBoard } from './show';

const marks = ['from', 'steps', 'blocked', 'full'];

/**
 * A game's board, to pan and zoom. On a map it can show where a truck may stop. The rules may stand inside it, in a
 * `<script type="text/roadbook">`.
 *
 * @element roadbook-board
 * @attr rules - A shipped game's name, or the URL of a rule file or of a compiled game's `.json`.
 * @attr set - Other values for settings and named numbers, such as `stop_short=anywhere`.
 * @attr from - The space on which a truck stands, such as `Bern` or `Bern~Milan~2`.
 * @attr steps - A die's value. Marks where that truck may stop.
 * @attr blocked - Spaces with road works, separated by commas.
 * @attr full - Spaces with no room, separated by commas.
 * @attr lang - `en` or `de`. It may also stand on any ancestor.
 * @prop {Ruleset} ruleset - A compiled game, in place of `rules`.
 * @fires {CustomEvent<{ message: string }>} roadbook-error - An attribute or a file is at fault.
 * @csspart board - The box around the board.
 * @csspart caption - The legend under a board with `steps`.
 * @csspart error - The message shown in place of the board.
 * @cssprop --roadbook-color-scheme - `light` or `dark`. It follows the system by default.
 * @cssprop --roadbook-land - A map's paper.
 * @cssprop --roadbook-sea - The sea.
 * @cssprop --roadbook-road - Roads.
 * @cssprop --roadbook-road-casing - The edges of roads and spaces.
 * @cssprop --roadbook-city - Cities.
 * @cssprop --roadbook-map-ink - Names on the map.
 * @cssprop --roadbook-exact - An exact stop.
 * @cssprop --roadbook-short - A short stop.
 */
export class RoadbookBoard extends RoadbookElement {
  static override properties = {
    rules: {},
    set: {},
    from: {},
    steps: {},
    blocked: {},
    full: {},
    ruleset: { attribute: false },
  };

  static override styles = [
    RoadbookElement.styles,
    css`
      :host {
        min-height: 120px;
      }
    `,
  ];

  declare rules?: string | null;
  declare set?: string | null;
  declare from?: string | null;
  declare steps?: string | number | null;
  declare blocked?: string | null;
  declare full?: string | null;
  declare ruleset?: Ruleset;

  protected readonly loadsOn = ['rules', 'set', 'ruleset', 'language'];

  private shown?: ShownBoard;

  protected override async load(signal: AbortSignal): Promise<void> {
    const shown = await (await import('./show')).showBoard(this, signal);
    if (signal.aborted) return;
    this.shown = shown;
    signal.addEventListener('abort', () => (this.shown = undefined));
    await shown.mark();
  }

  protected override willUpdate(changed: PropertyValues): void {
    // A new drive is marked on the board as it lies, so that the reader keeps their place.
    if (marks.some((name) => changed.has(name))) {
      const { shown } = this;
      if (!shown) this.reload();
      shown?.mark().then(
        () => this.requestUpdate(),
        (error: unknown) => shown === this.shown && this.fail(error),
      );
    }
    super.willUpdate(changed);
  }

  protected override content(): unknown {
    return this.shown?.render();
  }
}
