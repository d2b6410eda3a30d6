import { css, unsafeCSS } from 'lit';
import { sideways, small } from '../../table/styles/sizes';

/** A window in a row of its own, where it covers nothing. An auction there takes the place of the turn's buttons. */
const ownRow = (window: string) => css`
  ${unsafeCSS(window)} {
    position: relative;
    grid-area: window;
    inset: auto;
    width: auto;
    max-width: none;
    max-height: none;
    min-height: 0;
    margin: 4px;
    box-shadow: none;
  }
  .table.haulage:has(.auction) .controls {
    min-height: 0;
    padding-block: 0;
    .dock,
    .own-actions {
      display: none;
    }
  }
`;

export const windows = css`
  .window {
    position: absolute;
    grid-area: stage;
    inset: auto 6px 44px auto;
    z-index: 5;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    max-width: calc(100% - 12px);
    max-height: calc(100% - 50px);
    border: 1px solid #66788c;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 4px 24px #0006;
    animation: appear 0.2s;
    --card-width: clamp(104px, 8.6cqw, 132px);
    .title {
      display: flex;
      border-radius: var(--radius) var(--radius) 0 0;
      background: #2d3e50;
      color: #fff;
      --accent: #93bdf2;
      > :not(.grip, .tool) {
        margin: 4px;
        min-width: 90px;
      }
      > [aria-disabled] {
        visibility: hidden;
      }
    }
    .body {
      padding: 10px;
      overflow: auto;
      outline-offset: -3px;
    }
  }
  button.grip {
    flex: 1;
    justify-content: start;
    gap: 10px;
    padding-inline: 10px;
    border: 0;
    background: none;
    color: inherit;
    font: 700 15px var(--serif);
    text-align: left;
    cursor: grab;
    touch-action: none;
    &::before {
      content: '';
      flex: none;
      width: 10px;
      height: 15px;
      background: radial-gradient(#fff9 1.3px, transparent 1.6px) 0 0 / 5px 5px;
    }
  }
  @container table ${small} {
    .offer {
      --card-width: 82px;
      font-size: 12px;
      .cards {
        gap: 5px;
      }
      .body {
        padding: 8px;
      }
    }
  }
  .auction {
    width: 384px;
    .body {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 10px;
    }
    /* The buttons take the place of the card's prices. */
    .card {
      width: 122px;
      height: 97px;
      overflow: hidden;
    }
    .state p {
      margin-bottom: 4px;
      font-weight: 600;
      overflow-wrap: anywhere;
    }
  }
  /* On a phone a window has a row of its own, and leaves the map, the hand and the players in sight. */
  @container table (${small}) and (not (${sideways})) {
    ${ownRow('.window')}
    .table.haulage .controls:has([data-auction-owed]) {
      min-height: 0;
      padding-top: 0;
      .dice,
      .onward {
        display: none;
      }
    }
  }
  /* Where there is room, an auction is a strip in place of the turn's buttons, so that its route can be seen. */
  @container table (width >= 1080px) {
    ${ownRow('.auction')}
    .auction {
      grid-template: auto / auto minmax(0, 1fr);
      .title {
        flex-direction: column;
        border-radius: var(--radius) 0 0 var(--radius);
      }
      .body {
        grid-template-columns: auto minmax(0, 2fr) minmax(0, 3fr);
        padding: 6px 10px;
      }
      .prices {
        grid-column: auto;
        align-self: center;
      }
    }
  }
  .prices {
    grid-column: 1 / -1;
    display: flex;
    gap: 4px;
  }
  button.price {
    flex: 1;
    flex-direction: column;
    gap: 0;
    padding: 5px 0;
    font-size: 12px;
    line-height: 1.2;
    b {
      color: var(--danger);
      font-size: 14px;
    }
    small {
      margin-top: 3px;
      color: var(--muted);
      font-weight: 400;
    }
    &[aria-disabled] b {
      color: inherit;
      font-weight: inherit;
    }
    .emblem {
      position: absolute;
      top: -12px;
    }
  }
  .bidders {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    font-size: 12px;
    overflow-wrap: anywhere;
    li {
      display: flex;
      align-items: center;
      gap: 4px;
      padding: 2px 8px 2px 2px;
      border-radius: 12px;
    }
    [aria-current='true'] {
      background: var(--ink);
      color: var(--card);
    }
    s {
      color: var(--muted);
    }
  }
`;
