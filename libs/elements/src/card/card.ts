import type { Ruleset } from '@roadbook/ruleset';
import { css } from 'lit';
import { RoadbookElement } from '../base/element';

/**
 * One card or tile of a game. It is 190 pixels wide unless it is given a width. The rules may stand inside
 * it, in a `<script type="text/roadbook">`.
 *
 * @element roadbook-card
 * @attr rules - A shipped game's name, or the URL of a rule file or of a compiled game's `.json`.
 * @attr set - Other values for settings and named numbers, such as `toll=300`.
 * @attr card - A contract such as `Bern -> Graz`, a trailer such as `trailer 4`, or any other card's or tile's title.
 * @attr lang - `en` or `de`. It may also stand on any ancestor.
 * @prop {Ruleset} ruleset - A compiled game, in place of `rules`.
 * @fires {CustomEvent<{ message: string }>} roadbook-error - An attribute or a file is at fault.
 * @csspart card - The picture.
 * @csspart error - The message shown in place of the card.
 * @cssprop --roadbook-card - A card's paper.
 * @cssprop --roadbook-card-ink - Its text.
 * @cssprop --roadbook-card-faint - Its captions and lines.
 * @cssprop --roadbook-red - Its prices.
 */
export class RoadbookCard extends RoadbookElement {
  static override properties = { rules: {}, set: {}, card: {}, ruleset: { attribute: false } };

  static override styles = [
    RoadbookElement.styles,
    css`
      :host {
        display: inline-grid;
        width: 190px;
        max-width: 100%;
        vertical-align: top;
      }
      .root > svg {
        display: block;
        width: 100%;
        height: 100%;
        filter: drop-shadow(0 2px 3px #0004);
      }
    `,
  ];

  declare rules?: string | null;
  declare set?: string | null;
  declare card?: string | null;
  declare ruleset?: Ruleset;

  protected readonly loadsOn = [...Object.keys(RoadbookCard.properties), 'language'];

  private face?: SVGElement;

  protected override async load(signal: AbortSignal): Promise<void> {
    const face = await (await import('./show')).faceOf(this, signal);
    if (!signal.aborted) this.face = face;
  }

  protected override content(): unknown {
    return this.face;
  }
}
