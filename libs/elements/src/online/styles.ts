import { css } from 'lit';

const waitingRoom = css`
  .waiting-room {
    min-height: 100%;
    padding-bottom: 16px;
    .cover {
      position: relative;
      display: grid;
      align-items: end;
      min-height: clamp(120px, 24cqh, 220px);
      border-bottom: 1px solid var(--line);
    }
    .art,
    .art > svg {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    .sign {
      position: relative;
      justify-self: start;
      margin: 16px 12px -14px max(12px, 50cqw - 460px);
      padding: 12px 20px;
      border-radius: var(--radius);
      outline: 2px solid #fff;
      outline-offset: -5px;
      background: #1d4e89;
      color: #fff;
      box-shadow: var(--shadow);
      overflow-wrap: anywhere;
      h2 {
        font-size: clamp(22px, 3cqw, 32px);
      }
    }
    .columns {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
      gap: 12px 16px;
      max-width: 944px;
      margin: 30px auto 0;
      padding: 0 12px;
      > .stack {
        gap: 12px;
      }
    }
    .card {
      padding: 14px 16px 16px;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--card);
      > h3 {
        font-size: 18px;
      }
    }
    button.go {
      min-height: 44px;
      font-size: 16px;
    }
    .prose h2 {
      display: none;
    }
    .chat {
      height: 220px;
    }
  }
`;

const room = css`
  .room.stack,
  .room .stack {
    grid-template-columns: minmax(0, 1fr);
  }
  .room {
    summary {
      padding: 4px 0;
      font-weight: 600;
      cursor: pointer;
    }
    details[open] > summary {
      margin-bottom: 6px;
    }
    .centred {
      text-align: center;
    }
    .aside {
      display: grid;
      gap: 6px;
      padding: 10px 12px;
      border-radius: var(--radius);
      background: var(--paper);
    }
    code {
      padding: 4px 8px;
      border: 1px solid var(--line);
      border-radius: 4px;
      background: var(--card);
      font:
        12px ui-monospace,
        monospace;
      user-select: all;
      -webkit-user-select: all;
    }
    .switch {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    .scannable {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 8px 14px;
      svg {
        width: 132px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: #fff;
        fill: #000;
        shape-rendering: crispEdges;
      }
      p {
        flex: 1 1 130px;
      }
    }
  }
  .room,
  .ahead {
    [type='checkbox'] {
      flex: none;
      width: 20px;
      min-height: 24px;
      margin: 0;
    }
  }
  .field {
    display: flex;
    gap: 6px;
    input {
      flex: 1;
      width: 0;
      text-overflow: ellipsis;
      /* Any smaller, and a phone zooms in on it. */
      @media (pointer: coarse) {
        font-size: 16px;
      }
    }
    input::placeholder {
      color: var(--muted);
    }
    [readonly] {
      background: var(--paper);
    }
  }
  .seat-list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    li {
      display: flex;
      align-items: center;
      gap: 8px;
      min-height: 46px;
      padding: 3px 4px 3px 10px;
      border: 2px solid var(--livery);
      border-radius: var(--radius);
      > :is(.presence, .icon):last-child {
        margin-right: 10px;
      }
    }
    [data-free] {
      border: 2px dashed var(--line);
      .emblem {
        opacity: 0.35;
      }
    }
    .emblem {
      width: 22px;
      height: 22px;
    }
    .who {
      flex: 1;
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      gap: 0 8px;
      overflow-wrap: anywhere;
      small {
        color: var(--muted);
        font-size: 12px;
      }
    }
  }
  .presence {
    flex: none;
    width: 11px;
    height: 11px;
    border: 1.5px solid var(--muted);
    border-radius: 50%;
    &[data-here] {
      border-color: var(--card);
      background: #23924f;
    }
  }
  .chat {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    height: 100%;
    min-height: 90px;
    /* Reversed, so that it stays scrolled to the newest line. */
    .lines {
      display: flex;
      flex-direction: column-reverse;
      overflow: auto;
      overflow-wrap: anywhere;
      > div {
        margin-bottom: auto;
      }
    }
    p {
      padding: 2px 0;
      overflow: clip;
    }
    b {
      margin-right: 3px;
    }
    .emblem {
      width: 14px;
      height: 14px;
      margin-right: 5px;
      vertical-align: -2px;
    }
  }
`;

const atTheTable = css`
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 12px;
    padding: 5px 10px;
    background: #1d4e89;
    color: #fff;
    font-weight: 600;
    &.trouble {
      background: #9a2b1f;
    }
    button {
      min-height: 28px;
      padding-block: 0;
    }
    .more {
      flex: 1 1 100%;
      max-width: 560px;
      padding: 2px 10px;
      border-radius: var(--radius);
      background: var(--card);
      color: var(--ink);
      font-weight: 400;
      &:not([open], .room) {
        flex: none;
      }
      summary {
        padding: 2px 0;
        cursor: pointer;
      }
      ol {
        max-height: 20cqh;
        overflow: auto;
        list-style: none;
      }
    }
  }
  /* The clock takes a line of its own before it takes the name's space. */
  .name:has(.clock) {
    flex-wrap: wrap;
    row-gap: 0;
    > b {
      flex: 1 1 0;
      min-width: min(4em, 60%);
      max-width: max-content;
    }
  }
  /* The players' cards scroll, so that the chat has space. */
  .side:has(.panel-chat) .dashboard {
    max-height: max(120px, 100cqh - 380px);
  }
  .seat-marks {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-left: auto;
    > span {
      display: flex;
      align-items: center;
    }
    .icon {
      height: 14px;
    }
  }
  .clock {
    gap: 3px;
    padding: 0 6px 0 4px;
    border-radius: 10px;
    background: var(--card);
    color: var(--ink);
    font-size: 12px;
    font-weight: 700;
    &[data-hurry] {
      color: var(--danger);
    }
  }
  .ahead {
    gap: 8px;
    font-size: 13px;
  }
`;

export const styles = css`
  ${waitingRoom}${room}${atTheTable}
`;
