import { css, html } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../base/controls';
import type { Playback } from './playback';

const icons = {
  previousTurn: 'M12 6l-6 6 6 6m7-12-6 6 6 6',
  back: 'm15 6-6 6 6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14m8-14v14',
  forward: 'm9 6 6 6-6 6',
  nextTurn: 'm5 6 6 6-6 6m7-12 6 6-6 6',
};

export const styles = css`
  .transport {
    gap: 2px 14px;
    padding: 6px 12px;
    border-top: 1px solid var(--line);
    background: var(--card);
    .row {
      flex-wrap: nowrap;
      gap: 2px;
    }
    .tool:nth-child(3) {
      border-radius: 50%;
      background: var(--accent);
      color: var(--card);
    }
    .scrubber {
      flex: 1 1 240px;
      gap: 10px;
      white-space: nowrap;
    }
    input {
      flex: 1;
      min-width: 0;
      border: 0;
      background: none;
    }
    label.row {
      flex: 1 1 100px;
      min-width: 0;
      justify-content: end;
      max-width: max-content;
      margin-left: auto;
      gap: 6px;
      white-space: nowrap;
    }
    select {
      min-width: 0;
      max-width: 190px;
      padding-inline: 4px;
    }
    @container table (width < 760px) {
      .scrubber {
        order: -1;
        flex-basis: 100%;
      }
      label span {
        display: none;
      }
    }
  }
`;

/** The bar under a replay: step, scrub, play, and whose view it is. */
export function transport(session: Playback) {
  const { words, cursor, step, playing, viewpoint, seats, scene } = session;
  const tool = (name: keyof typeof icons, press: () => void, whyNot?: string) =>
    button({ label: words[name], icon: icons[name], kind: 'tool', repeats: true, whyNot, press });
  const paused = (task: () => void) => () => {
    session.pause();
    task();
  };
  const atStart = step === 0 ? words.atStart : undefined;
  const atEnd = step === cursor.length ? words.atEnd : undefined;
  const option = (value: typeof viewpoint, text: string) =>
    html`<option value=${value} .selected=${value === viewpoint}>${text}</option>`;
  return html`<div class="row transport" part="transport" role="group" aria-label=${words.controls}>
    <div class="row">
      ${[
        tool(
          'previousTurn',
          paused(() => session.seek(cursor.turnFrom(step, -1))),
          atStart,
        ),
        tool(
          'back',
          paused(() => session.seek(step - 1)),
          atStart,
        ),
        tool(playing ? 'pause' : 'play', () => (playing ? session.pause() : session.play())),
        tool(
          'forward',
          paused(() => session.advance()),
          atEnd,
        ),
        tool(
          'nextTurn',
          paused(() => session.seek(cursor.turnFrom(step, 1))),
          atEnd,
        ),
      ]}
    </div>
    <div class="row scrubber">
      <input
        type="range"
        max=${cursor.length}
        aria-label=${words.position}
        aria-valuetext=${words.step(step, cursor.length)}
        .value=${live(String(step))}
        @input=${({ target }: Event) => paused(() => session.seek((target as HTMLInputElement).valueAsNumber))()}
      />
      <span class="muted" aria-hidden="true">${step} / ${cursor.length}</span>
    </div>
    <label class="row">
      <span>${words.seenBy}</span>
      <select
        aria-label=${words.seenBy}
        @change=${({ target }: Event) => session.watch((target as HTMLSelectElement).value)}
      >
        ${option('spectator', words.spectator)}${option('active', words.active)}
        ${seats.map((player, i) => option(i + 1, scene!.players[player - 1].name))}
      </select>
    </label>
  </div>`;
}
