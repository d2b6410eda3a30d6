import { css } from 'lit';

export const layout = css`
  .race {
    --gas: light-dark(#8f5200, #f9bd55);
    --speed: light-dark(#0b6591, #77d2f5);
    --tile: 52px;
    .status {
      position: relative;
      z-index: 3;
      overflow: visible;
      font-size: 13px;
    }
    /* The controls keep their height from one decision to the next, so that the table lies still. */
    .controls {
      min-height: 60px;
      padding-block: 4px;
    }
    .hand {
      min-height: 96px;
    }
    roadbook-viewport {
      height: 100%;
      background: light-dark(#e4d7bb, #15181c);
    }
  }
  @container table (width < 760px) {
    .race .controls {
      min-height: 92px;
    }
    .race .player {
      flex-basis: 150px;
    }
    .costs {
      display: none !important;
    }
  }
  @container table (width >= 1000px) {
    .table.race {
      --tile: 68px;
      grid-template:
        'prompt prompt prompt' auto
        'status status side' auto
        'stage stage side' minmax(0, 1fr)
        'advice advice side' auto
        'hand controls side' minmax(116px, auto) / minmax(0, 1fr) clamp(270px, 25cqw, 400px) auto;
      .controls {
        border-left: 1px solid var(--line);
        background: var(--card);
      }
    }
  }
`;
