import { css } from 'lit';

export const controls = css`
  .terse {
    display: contents;
  }
  .decision {
    button {
      min-height: 38px;
      padding-inline: 10px;
    }
    .pointed {
      box-shadow: 0 0 0 3px var(--accent);
    }
    [aria-pressed='true'] {
      background: var(--ink);
      color: var(--card);
    }
    .row {
      justify-content: center;
    }
    .options button {
      min-width: 34px;
    }
    .note {
      flex: 1 0 100%;
      color: var(--muted);
      font-size: 12px;
      line-height: 1.2;
      text-align: center;
    }
    .sketches {
      flex: 1 0 100%;
      display: flex;
      justify-content: safe center;
      gap: 3px;
      max-width: 100%;
      padding: 3px;
      overflow-x: auto;
    }
    .sketch {
      flex: 0 1 38px;
      min-width: 28px;
      padding: 2px !important;
    }
  }
  .amount {
    display: inline-flex;
    align-items: center;
    gap: 2px;
    font-weight: 700;
    .icon {
      width: 15px;
      height: 15px;
      stroke-width: 2.3;
    }
    &.gas {
      color: var(--gas);
    }
    &.speed {
      color: var(--speed);
    }
    :is(.go, .player[aria-current='true']) & {
      color: inherit;
    }
  }
  .offer {
    flex: 1 0 100%;
    display: grid;
    grid-template-columns: 44px minmax(0, auto);
    justify-content: center;
    align-items: center;
    gap: 8px;
    font-size: 12px;
    line-height: 1.25;
    overflow-wrap: anywhere;
    b {
      display: block;
    }
    > svg {
      border-radius: 4px;
    }
  }
  .strength {
    flex: 1 0 100%;
    flex-wrap: nowrap;
    input {
      flex: 0 1 240px;
      min-width: 0;
      border: 0;
      background: none;
    }
    b:last-child {
      width: 2ch;
      font-size: 18px;
    }
  }
`;
