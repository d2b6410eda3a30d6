import { InputError } from '@roadbook/ruleset';
import { css, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { RoadbookElement } from '../base/element';
import type { Session, SessionHost } from '../session/session';
import type { TableFrame } from './frame';
import { isPace } from './pace';
import type { TableScreen } from './screen';

/** An element that shows a session at a table. The table itself loads when it is first needed. */
export abstract class TableElement extends RoadbookElement {
  static override properties: PropertyDeclarations = { pace: {}, tips: {} };

  // The host fills a parent of definite height. In any other it takes most of a screen.
  static override styles: CSSResultGroup = [
    RoadbookElement.styles,
    css`
      :host {
        height: 100%;
        contain: size;
        contain-intrinsic-size: 960px clamp(340px, 96svh, 900px);
      }
      .root {
        container: table / size;
      }
    `,
  ];

  declare pace?: string | null;
  declare tips?: string | null;

  private screen?: TableScreen;

  protected get frame(): TableFrame | undefined {
    return this.screen?.frame;
  }

  /** Makes the session that the attributes ask for. It is closed when the signal aborts. */
  protected abstract open(host: SessionHost, signal: AbortSignal): Promise<Session>;

  protected override async load(signal: AbortSignal): Promise<void> {
    if (this.pace && !isPace(this.pace)) throw new InputError(this.words.badPace(this.pace));
    const { TableScreen } = await import('./screen');
    if (signal.aborted) return;
    const { frame } = (this.screen = new TableScreen(this, signal));
    signal.addEventListener('abort', () => (this.screen = undefined));
    await frame.attach(await this.open(frame, signal));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isBad = (pace: unknown) => pace && !isPace(pace);
    if (changed.has('pace') && (isBad(this.pace) || isBad(changed.get('pace')))) this.reload();
    if (changed.has('language')) this.frame?.changed();
    super.willUpdate(changed);
    this.screen?.willDraw();
  }

  protected override content(): unknown {
    return this.screen?.render();
  }

  protected override updated(): void {
    this.screen?.drawn();
  }
}
