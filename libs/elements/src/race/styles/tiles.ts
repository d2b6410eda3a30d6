import { css } from 'lit';

export const tiles = css`
  .own-area {
    display: flex;
    align-items: center;
    gap: 10px;
    height: 100%;
    padding-left: 8px;
  }
  .dials {
    flex: none;
    display: flex;
    gap: 4px;
    padding: 4px;
    border-radius: 99px;
    background: #2c3038;
    box-shadow:
      inset 0 1px 4px #000,
      0 1px #fff4;
  }
  .dial {
    display: grid;
    width: var(--dial);
  }
  .racks {
    display: flex;
    gap: 12px;
    min-width: 0;
    max-height: 34cqh;
    padding: 4px 8px 4px 6px;
    overflow: auto;
    &.many {
      --tile: 39px;
    }
  }
  .rack {
    p {
      margin-bottom: 7px;
      font-size: 12px;
      white-space: nowrap;
    }
  }
  .stacks {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 6px;
    padding-bottom: 4px;
  }
  .stacks .tile {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    width: var(--tile);
    height: var(--tile);
    padding: 0;
    border: 0;
    border-radius: 5px;
    background: none;
    box-shadow:
      0 2px 0 #8c7a55,
      0 3px 5px #0005;
    outline-offset: 3px;
    /* The focus is a dashed line, and the tile that was picked up is tilted in a green frame. */
    &:focus-visible {
      outline-style: dashed;
    }
    transition: translate 0.12s;
    > svg {
      border-radius: inherit;
    }
    &.misfit > svg {
      opacity: 0.5;
    }
    &[aria-pressed='true'] {
      translate: 0 -3px;
      rotate: -5deg;
      box-shadow:
        0 0 0 3px #1f9150,
        0 7px 8px #0006 !important;
      > svg {
        opacity: 1;
      }
    }
    &.vacant {
      border: 2px dashed var(--line);
      box-shadow: none;
    }
  }
  .copies {
    position: absolute;
    inset: -4px -4px auto auto;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--card);
    font-size: 11px;
  }
  .over {
    color: var(--danger);
    font-weight: 700;
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    list-style: none;
    li {
      position: relative;
      display: grid;
      width: var(--small, 30px);
    }
    li > svg {
      border-radius: 3px;
      box-shadow: 0 0 0 1px #fff8;
    }
  }
`;
