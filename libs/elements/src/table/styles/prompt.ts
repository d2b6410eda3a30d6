import { css } from 'lit';
import { small } from './sizes';

export const prompt = css`
  .emblem {
    flex: none;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--livery);
    fill: var(--on-livery);
  }
  .prompt {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 48px;
    padding: 3px 6px 3px 12px;
    border-bottom: 3px solid var(--livery, var(--line));
    background: var(--card);
    > .emblem {
      width: 26px;
      height: 26px;
    }
    p {
      flex: 1;
      min-width: 0;
      outline: 0;
      font-size: 16px;
      overflow-wrap: anywhere;
    }
    strong {
      margin-right: 4px;
      font: 700 1.15em/1 var(--serif);
    }
    @container table ${small} {
      min-height: 62px;
      padding-inline: 10px 2px;
      gap: 2px;
      > .emblem {
        display: none;
      }
      p {
        font-size: 13px;
        line-height: 1.25;
      }
      strong {
        display: block;
        margin-bottom: 2px;
      }
    }
  }
  .tools {
    display: flex;
    [aria-pressed='true'] {
      background: var(--line);
    }
  }
  [data-unread] button::after,
  .badge {
    content: '';
    min-width: 9px;
    min-height: 9px;
    border-radius: 9px;
    background: #c1272d;
  }
  [data-unread] button::after {
    position: absolute;
    inset: 4px 2px auto auto;
  }
  .badge {
    padding: 0 5px;
    color: #fff;
    font-size: 11px;
  }
  .round {
    margin-right: auto;
    font: 700 15px var(--serif);
  }
  .status > .tool {
    flex: none;
    margin-left: -6px;
    color: var(--muted);
    &[aria-pressed='false'] .icon {
      rotate: 45deg;
    }
    &[aria-pressed='true'] .icon {
      fill: currentColor;
    }
  }
`;
