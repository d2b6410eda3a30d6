import { css } from 'lit';
import { small } from './sizes';

export const players = css`
  .player {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;
    padding: 5px 7px;
    border: 2px solid var(--livery);
    border-radius: var(--radius);
    background: var(--card);
    &[aria-current='true'] {
      --muted: var(--on-livery);
      background: var(--livery);
      color: var(--on-livery);
      .emblem {
        box-shadow: 0 0 0 1.5px var(--on-livery);
      }
    }
  }
  .name {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
    b {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    small {
      display: flex;
      align-items: center;
      gap: 3px;
      color: var(--muted);
      font-size: 12px;
    }
    .icon {
      width: 14px;
    }
  }
  @container table ${small} {
    .player {
      flex: 1 0 160px;
    }
    /* Unpinned, each panel shrinks to its first line until the dashboard is touched. */
    [data-loose] .dashboard:not(:focus-within) .player {
      flex-basis: auto;
      > :nth-child(n + 3),
      .name > :not(.emblem) {
        display: none;
      }
    }
  }
`;
