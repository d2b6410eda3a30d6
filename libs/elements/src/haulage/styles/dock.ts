import { css } from 'lit';
import { small } from '../../table/styles/sizes';

export const dock = css`
  /* As high during a hand-over as during a turn, so that the map lies still. */
  .table:not([data-ended]) .controls:has(> *) {
    min-height: var(--dock, 62px);
  }
  .dock {
    display: grid;
    grid-template: 'dice deeds onward' / minmax(max-content, 1fr) auto minmax(max-content, 1fr);
    align-items: center;
    gap: 6px 12px;
  }
  .dice,
  .numbers,
  .deeds,
  .onward {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .dice {
    grid-area: dice;
    position: relative;
    min-height: 46px;
  }
  .deeds {
    grid-area: deeds;
    align-items: stretch;
    button {
      min-height: 42px;
      padding-inline: 10px;
      line-height: 1.1;
    }
  }
  .onward {
    grid-area: onward;
    justify-content: end;
    button {
      min-height: 44px;
    }
    .go {
      flex-direction: row-reverse;
      padding-inline: 18px 14px;
      font-size: 16px;
      white-space: nowrap;
    }
  }
  button.die {
    flex: none;
    width: 46px;
    height: 46px;
    padding: 0;
    border: 1px solid #8d8370;
    border-radius: 10px;
    background: linear-gradient(#fff, #ece6d6);
    color: #26221c;
    font-size: 20px;
    font-weight: 700;
    box-shadow: 0 2px 3px #0004;
    svg {
      width: 100%;
      stroke: currentColor;
      stroke-width: 5.2;
      stroke-linecap: round;
    }
    &[aria-disabled] {
      box-shadow: none;
    }
    &[data-next] {
      box-shadow:
        0 0 0 2px var(--paper),
        0 0 0 4px var(--accent);
    }
    &[data-spent] {
      filter: opacity(0.5);
    }
  }
  button.die[aria-pressed='true'],
  .numbers [aria-pressed='true'] {
    border-color: transparent;
    background: #1d4e89;
    color: #fff;
  }
  /* The numbers of a wild die stand over the edge of the map, so that nothing moves to make room. */
  .numbers {
    position: absolute;
    bottom: calc(100% + 6px);
    z-index: 3;
    flex-wrap: wrap;
    gap: 4px;
    width: max-content;
    max-width: min(100cqw - 64px, 450px);
    padding: 5px;
    border-radius: var(--radius);
    background: #1d4e89;
    box-shadow: var(--shadow);
    button {
      width: 40px;
      height: 40px;
      padding: 0;
      background: var(--card);
      font-size: 17px;
      &[aria-pressed='true'] {
        border: 2px solid #fff;
      }
    }
  }
  @container table (width < 1080px) {
    .deeds button {
      flex: 1 1 auto;
      flex-direction: column;
      gap: 2px;
      padding: 4px 6px;
      font-size: 12px;
    }
  }
  @container table (${small}) or (width < 900px) {
    .controls {
      --dock: 112px;
    }
    .dock {
      grid-template: 'dice onward' 'deeds deeds' / auto minmax(0, 1fr);
    }
  }
`;
