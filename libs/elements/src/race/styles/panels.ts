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
    place-content: center;
    width: 20px;
    height: 22px;
    overflow: hidden;
    border-radius: 3px;
    > svg {
      width: 38px;
    }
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
    grid-template-columns: 34px 1fr;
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
  .shelf {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-top: 2px;
    @container table (width < 760px) {
      --small: 20px;
      > span {
        display: none;
      }
    }
  }
  .explore ul {
    padding-left: 16px;
  }
`;
