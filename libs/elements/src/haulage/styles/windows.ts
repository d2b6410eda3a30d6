import { css } from 'lit';

export const windows = css`
  .window {
    position: absolute;
    inset: 8px auto auto 8px;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    max-width: calc(100% - 16px);
    max-height: calc(100% - 16px);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    --card-width: clamp(104px, 10cqw, 132px);
    .title {
      display: flex;
      border-radius: var(--radius) var(--radius) 0 0;
      background: #2d3e50;
      color: #fff;
    }
    .body {
      padding: 10px;
      overflow: auto;
      outline-offset: -3px;
    }
  }
  button.grip {
    flex: 1;
    justify-content: start;
    gap: 10px;
    padding-inline: 10px;
    border: 0;
    background: none;
    color: inherit;
    font: 700 15px var(--serif);
    text-align: left;
    cursor: grab;
    touch-action: none;
    &::before {
      content: '';
      flex: none;
      width: 10px;
      height: 15px;
      background: radial-gradient(#fff9 1.3px, transparent 1.6px) 0 0 / 5px 5px;
    }
  }
  .auction .body {
    display: grid;
    grid-template-columns: 126px 170px;
    align-items: center;
    gap: 8px 10px;
    --card-width: 126px;
    p {
      font-size: 12px;
    }
  }
  .prices {
    display: grid;
    gap: 4px;
  }
  button.price {
    justify-content: space-between;
    min-height: 32px;
    padding: 0 8px;
    b {
      color: var(--danger);
    }
    &[aria-disabled] b {
      color: inherit;
      font-weight: inherit;
    }
  }
  .bidders {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: 12px;
    overflow-wrap: anywhere;
    li {
      display: flex;
      align-items: center;
      gap: 4px;
      padding: 2px 8px 2px 2px;
      border-radius: 12px;
    }
    [aria-current='true'] {
      background: var(--ink);
      color: var(--card);
    }
    s {
      color: var(--muted);
    }
  }
`;
