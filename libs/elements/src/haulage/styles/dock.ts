import { css } from 'lit';
import { small } from '../../table/styles/sizes';

export const dock = css`
  /* As high during a hand-over as during a turn, so that the map lies still. */
  .table:not([data-ended]) .controls:has(> *) {
    min-height: var(--dock, 62px);
  }
  .dock {
    display: grid;
    grid-template: 'dice actions onward' / minmax(max-content, 1fr) auto minmax(max-content, 1fr);
    align-items: center;
    gap: 6px 12px;
  }
  .dice,
  .numbers,
  .turn-actions,
  .onward {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .dice {
    grid-area: dice;
    min-height: 46px;
  }
  .turn-actions {
    grid-area: actions;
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
  /* The numbers of a wild die have a row of their own, so that they cover no stop. */
  .numbers {
    grid-column: 1 / -1;
    flex-wrap: wrap;
    gap: 4px;
    width: fit-content;
    padding: 3px;
    border-radius: var(--radius);
    background: #1d4e89;
    button {
      width: 40px;
      height: 36px;
      padding: 0;
      background: var(--card);
      font-size: 17px;
      &[aria-pressed='true'] {
        border: 2px solid #fff;
      }
    }
  }
  @container table (width < 1080px) {
    .turn-actions button {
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
      grid-template: 'dice onward' 'actions actions' / auto minmax(0, 1fr);
      &:has(.numbers) {
        grid-template-areas: 'dice onward' '. .' 'actions actions';
      }
    }
  }
`;
