import { css } from 'lit';

export const controls = css`
  .own-actions,
  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  /* A few buttons give way to one another, since a second row would be taken from the board. */
  .own-actions:not(:has(> :nth-child(6))) {
    flex-wrap: nowrap;
  }
  .own-actions > button {
    min-height: 38px;
    &.own-action {
      min-width: 48px;
    }
    &.deck-tab {
      min-width: 64px;
    }
    &.tool {
      flex: none;
      width: 28px;
    }
  }
  button.own-action,
  button.answer {
    flex-direction: column;
    gap: 0;
    max-width: 100%;
    line-height: 1.15;
    overflow-wrap: anywhere;
    small {
      font-size: 11px;
      font-weight: 400;
    }
  }
  button.own-action {
    padding: 2px 8px;
    font-size: 13px;
    bdi {
      max-width: 100%;
      overflow-wrap: normal;
    }
    &:not([aria-disabled]) {
      border-color: var(--accent);
      color: var(--accent);
    }
  }
  .answers {
    align-items: stretch;
    gap: 6px;
    max-height: 40cqh;
    padding: 4px;
    overflow-y: auto;
    > p {
      flex: 1 0 100%;
      font-size: 13px;
      text-align: center;
    }
  }
  button.answer {
    gap: 2px;
    min-width: 48px;
    min-height: 46px;
    border-color: var(--accent);
    &:has(small) {
      flex: 1 1 130px;
      max-width: 300px;
    }
    > span {
      display: flex;
      align-items: center;
      gap: 6px;
    }
    > svg {
      width: 52px;
      border-radius: 4px;
    }
  }
  .asked {
    font-size: 12px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .amount-control {
    flex: 0 1 420px;
    display: grid;
    grid-template-columns: 52px minmax(0, 1fr) 52px;
    gap: 6px;
    button {
      min-height: 46px;
      padding: 0;
      font-size: 22px;
    }
    input {
      min-width: 0;
      min-height: 46px;
      margin: 0;
      border: 0;
      background: none;
    }
    .go {
      grid-column: 1 / -1;
      font-size: 17px;
    }
  }
  .table [data-suggested] {
    outline: 3px dashed var(--accent);
    outline-offset: 1px;
  }
`;
