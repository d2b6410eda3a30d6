import { css, html } from 'lit';
import { storyOf } from '../story';
import type { TableFrame } from './frame';
import { emblem, liveryStyle } from './livery';

const styles = css`
  .ending {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    padding: 12px;
    overflow: auto;
    background: color-mix(in srgb, var(--paper) 72%, transparent);
    animation: appear 0.6s;
    > div {
      width: min(100%, 620px);
      margin: auto;
      padding: clamp(14px, 2.4cqw, 26px);
      gap: 14px;
      border-top: 6px solid var(--livery);
      border-radius: var(--radius);
      background: var(--card);
      box-shadow: var(--shadow);
      grid-template-columns: minmax(0, 1fr);
    }
    h2 {
      font-size: clamp(24px, 3cqw, 32px);
      overflow-wrap: anywhere;
    }
  }
  .after-game {
    flex-wrap: nowrap;
    line-height: 1.1;
    button {
      min-height: 44px;
    }
  }
  .standings li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 5px 0;
    border-top: 1px solid var(--line);
    font-size: 15px;
    bdi {
      flex: 1;
      overflow-wrap: anywhere;
      text-align: left;
    }
    &.winner {
      font-weight: 700;
    }
  }
`;

/** The result over the board, with the game's story as a chart. */
export async function resultOf(frame: TableFrame): Promise<unknown> {
  const { scene, words, narrator, nameOf } = frame;
  const result = scene.view.result!;
  const outcome = frame.table!.outcome();
  frame.element.adopt(styles);
  const winners = result.winners.map((seat) => result.seats[seat - 1].player);
  const standings = outcome.ranking
    .map((it) => ({ ...it, won: winners.includes(it.player) }))
    .sort((a, b) => Number(b.won) - Number(a.won));
  return html`<div class="ending" part="result" role="group" aria-label=${words.gameOver} tabindex="0">
    <div class="stack" .style=${liveryStyle(standings[0].player)}>
      <div>
        <h2>${narrator.result(result, nameOf)}</h2>
        <p class="muted">
          ${words.endedAfter(result.rounds, result.hitLimit)} ${outcome.reason ?? narrator.ending(result)}
        </p>
      </div>
      <ol class="standings">
        ${standings.map(
          ({ player, text, won }) =>
            html`<li class=${won ? 'winner' : ''}>${emblem(player)}<bdi>${nameOf(player)}</bdi>${text}</li>`,
        )}
      </ol>
      ${await storyOf(frame, outcome)}
    </div>
  </div>`;
}
