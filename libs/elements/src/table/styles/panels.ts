import { css } from 'lit';

export const panels = css`
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
    button {
      flex: 1 0 auto;
      padding: 0 3px;
      border: 0;
      border-radius: 0;
      outline-offset: -3px;
      color: var(--muted);
      font-size: 13px;
    }
    [aria-selected='true'] {
      color: var(--ink);
      background: linear-gradient(var(--accent) 0 0) bottom / 100% 3px no-repeat;
    }
  }
  [role='tabpanel'] {
    position: relative;
    padding: 10px 12px;
    overflow: auto;
    overflow-wrap: anywhere;
    outline-offset: -3px;
    font-size: 13px;
  }
  /* Reversed, so that it stays scrolled to the newest line. */
  .panel-log {
    display: flex;
    flex-direction: column-reverse;
    > * {
      flex: none;
    }
  }
  .log {
    margin-bottom: auto;
    list-style: none;
    li {
      padding: 1px 0 1px 20px;
    }
    .turn {
      display: flex;
      align-items: center;
      gap: 6px;
      padding: 8px 0 1px;
      font-weight: 700;
    }
    .emblem {
      width: 14px;
      height: 14px;
    }
  }
  .prose {
    gap: 6px;
    h3 {
      margin-top: 6px;
      font-size: 15px;
    }
    ul {
      display: grid;
      gap: 4px;
      padding-left: 16px;
    }
  }
`;
