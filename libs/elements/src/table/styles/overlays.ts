import { css } from 'lit';
import { small } from './sizes';

export const overlays = css`
  .advice {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 8px;
    border-bottom: 1px solid light-dark(#d9b84a, #8a7630);
    background: light-dark(#fdf0bd, #443c1f);
    font-size: 13px;
    line-height: 1.2;
    p {
      flex: 1;
      overflow-wrap: anywhere;
    }
    .row {
      flex: none;
      gap: 4px;
    }
    button {
      min-height: 28px;
      padding: 0 8px;
    }
    @container table ${small} {
      font-size: 12px;
      .row {
        display: grid;
      }
      > .icon {
        display: none;
      }
    }
  }
  /* It lies in the strip under the board, beside the board's own buttons. */
  .ticker {
    position: absolute;
    inset: auto 140px 0 8px;
    display: grid;
    align-items: center;
    height: 38px;
    font-size: 13px;
    overflow-wrap: anywhere;
    span {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      overflow: hidden;
    }
    @container table ${small} {
      font-size: 11px;
      line-height: 12px;
      span {
        -webkit-line-clamp: 3;
      }
    }
  }
  .toast {
    position: absolute;
    width: fit-content;
    border-radius: var(--radius);
    pointer-events: none;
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
