import { css } from 'lit';
import { small } from '../../styles/sizes';

export const panels = css`
  .player {
    position: relative;
  }
  /* It takes the panel's width, and does not add to it. */
  .belongings {
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px 8px;
    font-size: 12px;
    contain: inline-size;
    &:not(:has(*)) {
      display: none;
    }
  }
  .powers {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    max-width: 100%;
  }
  .counter {
    display: inline-grid;
    grid-template-columns: auto minmax(0, auto) auto;
    align-items: center;
    gap: 0 3px;
    max-width: 100%;
    white-space: nowrap;
    svg {
      grid-row: 1 / span 2;
      width: 18px;
    }
    b {
      font-size: 13px;
      line-height: 1.1;
    }
    i {
      grid-column: 2 / -1;
      height: 5px;
      border: 1px solid;
      border-radius: 3px;
      background: linear-gradient(90deg, currentColor var(--full), transparent 0);
    }
    &:not(:has(i)) svg {
      grid-row: 1;
    }
  }
  :is(.counter, .deck-tab, .own-action) bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    line-height: 1.2;
  }
  .team,
  .last-round {
    padding: 0 6px;
    border: 1px solid;
    border-radius: 9px;
  }
  .last-round {
    color: var(--danger);
  }
  button.deck-tab {
    gap: 3px;
    max-width: 100%;
    min-height: 24px;
    padding: 0 6px 0 3px;
    border-color: #fff9;
    border-radius: 5px;
    background: var(--deck);
    color: #fff;
    font-size: 12px;
    white-space: nowrap;
    svg {
      flex: none;
      width: 15px;
    }
  }
  .common {
    display: contents;
    font-size: 12px;
    button {
      min-height: 30px;
    }
  }
  button.market {
    gap: 3px;
    padding: 0 3px 0 7px;
    svg {
      width: 24px;
      border-radius: 3px;
    }
  }
  button.pick-player {
    position: absolute;
    inset: -2px;
    border: 3px dashed var(--ink);
    background: #25b85a22;
    outline-offset: -6px;
  }
  .signs li svg {
    width: 20px;
    margin-right: 6px;
    vertical-align: middle;
  }
  .signs {
    margin-bottom: 10px;
    ul:has(svg) {
      grid-template-columns: repeat(auto-fill, minmax(100px, 1fr));
      padding: 0;
      list-style: none;
    }
  }
  .status:has(.common) {
    flex-wrap: wrap;
    justify-content: end;
    padding-right: 6px;
    row-gap: 0;
  }
  @container table ${small} {
    .status:has(.common) {
      column-gap: 6px;
    }
    /* One line, however many there are, so that the board keeps its room. */
    .powers {
      flex: 1 1 84px;
      flex-wrap: nowrap;
      min-width: 0;
      button.deck-tab {
        min-width: 42px;
        padding-right: 3px;
        overflow: hidden;
      }
      /* Three titles would be cut to a letter each. */
      &:has(> :nth-child(3)) button.deck-tab {
        min-width: 24px;
        bdi {
          display: none;
        }
      }
    }
    .race .player:has(.belongings > *) {
      flex-basis: 168px;
    }
    .belongings {
      gap: 2px 6px;
      font-size: 11px;
      .counter {
        grid-template-columns: minmax(0, auto) auto;
        svg {
          display: none;
        }
        i {
          grid-column: 1 / -1;
        }
      }
      button.deck-tab {
        font-size: 11px;
      }
    }
  }
`;
