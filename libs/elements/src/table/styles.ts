import { css } from 'lit';

/** The regions, for a phone first. A game's own styles may arrange them otherwise. */
const regions = css`
  .frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }
  .waiting {
    overflow: auto;
    > .message {
      border: 0;
    }
  }
  .table {
    position: relative;
    display: grid;
    grid-template:
      'prompt' auto
      'dashboard' auto
      'status' auto
      'stage' minmax(0, 1fr)
      'advice' auto
      'controls' auto
      'hand' auto / minmax(0, 1fr);
  }
  .side {
    display: contents;
  }
  .status {
    grid-area: status;
    display: flex;
    align-items: center;
    gap: 4px 10px;
    min-height: 38px;
    padding: 2px 10px;
    white-space: nowrap;
    overflow-x: auto;
  }
  .round {
    margin-right: auto;
    font: 700 15px var(--serif);
  }
  .stage {
    grid-area: stage;
    position: relative;
    overflow: clip;
    isolation: isolate;
    border-block: 1px solid var(--line);
  }
  .board {
    position: absolute;
    inset: 0;
  }
  .controls {
    grid-area: controls;
    display: grid;
    align-content: center;
    gap: 6px;
    padding: 8px;
    > .row {
      justify-content: center;
    }
  }
  .hand {
    grid-area: hand;
    min-height: 0;
  }
  .dashboard {
    grid-area: dashboard;
    display: flex;
    align-items: start;
    padding-left: 6px;
    ol {
      position: relative;
      flex: 1;
      display: flex;
      gap: 6px;
      padding: 6px 0 0;
      overflow: auto;
    }
    > .tool {
      width: 28px;
      color: var(--muted);
      &[aria-pressed='false'] .icon {
        rotate: 45deg;
      }
      &[aria-pressed='true'] .icon {
        fill: currentColor;
      }
    }
  }
  .panels {
    grid-area: status / stage / controls / stage;
    z-index: 6;
    display: none;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    background: var(--card);
    &[data-open] {
      display: grid;
    }
  }

  @container table (width < 760px) {
    .panels {
      margin-top: 6px;
      border-block: 1px solid var(--line);
    }
    .player {
      flex: 1 0 160px;
    }
    [data-loose] .dashboard:not(:has(ol:focus-within)) .player {
      flex-basis: 0;
      > :not(.name) {
        display: none;
      }
    }
  }

  @container table (width >= 760px) {
    .table {
      --side: clamp(250px, 24cqw, 320px);
      grid-template:
        'prompt prompt' auto
        'status side' auto
        'stage side' minmax(0, 1fr)
        'advice side' auto
        'controls side' auto
        'hand side' auto / minmax(0, 1fr) auto;
    }
    .side {
      grid-area: side;
      z-index: 2;
      display: grid;
      grid-template: 'dashboard' minmax(0, max-content) 'panels' minmax(min(150px, 40%), 1fr) / var(--side);
      min-height: 0;
      border-left: 1px solid var(--line);
      background: var(--paper);
    }
    /* Unpinned, it slides off to the right and comes back under the pointer or the focus. */
    [data-loose] .side {
      margin-left: calc(40px - var(--side));
      translate: calc(100% - 40px);
      transition: translate 0.2s;
      &:is(:hover, :has(:focus-visible, input:focus)) {
        translate: 0;
        box-shadow: var(--shadow);
      }
    }
    .dashboard {
      min-height: 0;
      padding: 0 0 8px 8px;
      ol {
        flex-direction: column;
        max-height: 100%;
        padding-top: 8px;
      }
    }
    .panels {
      grid-area: panels;
      display: grid;
      border-top: 1px solid var(--line);
    }
    .drawer-toggle,
    .ticker {
      display: none;
    }
  }
`;

const parts = css`
  .emblem {
    flex: none;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--livery);
    fill: var(--on-livery);
  }
  .prompt {
    grid-area: prompt;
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
    @container table (width < 760px) {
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
  [role='tablist'] {
    display: flex;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    button {
      flex: 1 0 auto;
      padding: 0 5px;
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
  .advice {
    grid-area: advice;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    padding: 6px 10px;
    border-bottom: 1px solid var(--line);
    background: light-dark(#fdf0bd, #443c1f);
    font-size: 13px;
    p {
      flex: 1 1 260px;
    }
    .row {
      margin-left: auto;
    }
    button {
      min-height: 28px;
      padding-block: 0;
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
  .veil {
    position: absolute;
    inset: 0;
    z-index: 8;
    display: grid;
    padding: 12px;
    overflow: auto;
    border-radius: var(--radius);
    background: #0007;
  }
  .dialog {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px 8px;
    width: min(100%, 340px);
    margin: auto;
    padding: 14px 18px 18px;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    h2 {
      font-size: 19px;
    }
    .stack {
      grid-column: 1 / -1;
    }
    .row {
      justify-content: space-between;
      > button {
        flex: 1;
      }
    }
    input {
      width: 20px;
    }
  }
  @keyframes appear {
    from {
      translate: 0 8px;
    }
  }
`;

export const frameStyles = css`
  ${regions}${parts}
`;
