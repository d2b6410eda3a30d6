import type { GameRecord } from '@roadbook/runtime';
import type { PropertyValues } from 'lit';
import type { Session, SessionHost } from '../session/session';
import { TableElement } from '../table/table-element';
import type { ReplaySession } from './session';

/** The attributes that move a replay without loading it again. */
const cues = ['seat', 'step', 'autoplay'] as const;

/**
 * A recorded game to step through, scrub and play, from any seat's view.
 *
 * @element roadbook-replay
 * @attr src - The URL of a record.
 * @attr seat - Whose view is shown: a seat from 1, `active` for whoever has the turn, or `spectator`, the default.
 * @attr step - How many actions have been played, or `end`. The default is 0.
 * @attr autoplay - Plays without being asked, from `step` on.
 * @attr pace - How quickly it plays: `slow`, `normal`, `fast` or `instant`.
 * @attr lang - `en` or `de`. It may also stand on any ancestor.
 * @prop {GameRecord | string} record - A record, or its JSON, in place of `src`.
 * @fires {CustomEvent<{ player: number, action: string }>} roadbook-action - An action has been played, not skipped.
 * @fires {CustomEvent<{ result: Result, players: Player[] }>} roadbook-end - The game's last action has been played.
 * @fires {CustomEvent<{ message: string }>} roadbook-error - An attribute or the record is at fault.
 * @csspart table - The whole table. It has the parts and the custom properties of `roadbook-game`.
 * @csspart transport - The bar with the buttons and the scrubber.
 * @csspart error - The message shown in place of the replay.
 */
export class RoadbookReplay extends TableElement {
  static override properties = {
    src: {},
    record: { attribute: false },
    seat: {},
    step: {},
    autoplay: { type: Boolean },
  };

  declare src?: string | null;
  declare record?: GameRecord | string;
  declare seat?: string | number | null;
  declare step?: string | number | null;
  declare autoplay?: boolean;

  protected readonly loadsOn = ['src', 'record'];

  protected override async open(host: SessionHost, signal: AbortSignal): Promise<Session> {
    const session = await (await import('./open')).openReplay(this, host, signal);
    try {
      if (!signal.aborted) session.follow(this, cues);
    } catch (error) {
      session.close();
      throw error;
    }
    return session;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const session = this.frame?.session as ReplaySession | undefined;
    const moved = cues.filter((name) => changed.has(name));
    try {
      if (session) session.follow(this, moved);
      else if (moved.length) this.reload();
      if (changed.has('language')) void session?.loadWords();
    } catch (error) {
      this.fail(error);
    }
    super.willUpdate(changed);
  }
}
