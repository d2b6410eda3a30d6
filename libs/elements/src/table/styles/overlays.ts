import { css } from 'lit';

export const overlays = css`
  .advice {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 8px;
    padding: 8px 10px;
    border: 1px solid light-dark(#d9b84a, #8a7630);
    border-radius: var(--radius);
    background: light-dark(#fdf0bd, #443c1f);
    box-shadow: var(--shadow);
    font-size: 13px;
    animation: appear 0.3s;
    .row {
      grid-column: 1 / -1;
      justify-content: end;
    }
    button {
      min-height: 28px;
      padding: 0 8px;
    }
  }
  .ticker,
  .toast {
    position: absolute;
    width: fit-content;
    border-radius: var(--radius);
    pointer-events: none;
  }
  .ticker {
    inset: auto 56px 6px 6px;
    padding: 2px 8px;
    background: var(--card);
    box-shadow: 0 1px 3px #0004;
    font-size: 12px;
  }
  .toast {
    inset: 72px 16px auto;
    z-index: 9;
    max-width: 520px;
    margin: auto;
    padding: 10px 16px;
    background: var(--ink);
    color: var(--card);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  @keyframes appear {
    from {
      translate: 0 8px;
    }
  }
`;
