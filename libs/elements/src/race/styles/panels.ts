import { css } from 'lit';

export const panels = css`
  .pile,
  .costs,
  .cost {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .pile > svg {
    width: 18px;
    border-radius: 3px;
  }
  details.pile {
    display: block;
  }
  .pile summary {
    padding: 6px 0;
    cursor: pointer;
  }
  .spread {
    --small: 48px;
    position: absolute;
    inset: 100% 8px auto auto;
    max-width: min(390px, 100% - 16px);
    padding: 12px;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    white-space: normal;
  }
  .costs {
    gap: 10px;
    padding-left: 10px;
    border-left: 1px solid var(--line);
  }
  .swatch {
    display: grid;
    width: 26px;
    overflow: hidden;
    border-radius: 3px;
  }
  .racer-panel {
    display: grid;
    gap: 2px;
    font-size: 12px;
  }
  .gauges {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .gauge {
    display: grid;
    grid-template-columns: 40px 1fr;
    align-items: center;
    font-size: 14px;
    i {
      height: 8px;
      border-radius: 4px;
      background: linear-gradient(90deg, var(--fill) var(--full), #0000 0) #1d2026;
      box-shadow: 0 0 0 1.5px #1d2026;
    }
    &.gas {
      --fill: #f5a623;
    }
    &.speed {
      --fill: #4cc3f0;
    }
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
  }
  .short {
    display: none;
    align-items: center;
    .icon {
      width: 13px;
      height: 13px;
    }
  }
  .shelf {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-top: 2px;
  }
  /* On a phone every panel has the same three lines, so that the table keeps its place. */
  @container table (width < 760px) {
    .racer-panel {
      display: flex;
      flex-wrap: wrap;
      align-content: start;
      justify-content: space-between;
      gap: 1px 4px;
      min-height: 41px;
    }
    .gauges,
    .facts {
      display: contents;
    }
    .gauge {
      display: block;
      font-size: 13px;
      i {
        display: none;
      }
    }
    .fact .long,
    .fact:not(:has(.short)) {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .short {
      display: flex;
      gap: 1px;
      height: 20px;
    }
    .shelf {
      --small: 20px;
      margin: 0;
      > span {
        display: none;
      }
      .tiles {
        gap: 2px;
      }
    }
    .costs {
      display: none;
    }
  }
  .explore ul {
    padding-left: 16px;
  }
`;
