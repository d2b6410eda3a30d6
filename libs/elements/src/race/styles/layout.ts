import { css } from 'lit';

export const layout = css`
  .race {
    --gas: light-dark(#8f5200, #f9bd55);
    --speed: light-dark(#0b6591, #77d2f5);
    --tile: 52px;
    --dial: 70px;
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
    .race .player {
      flex-basis: 108px;
      padding: 3px 5px;
      small span {
        position: absolute;
        clip-path: inset(50%);
      }
    }
    .race .controls:has(> *) {
      min-height: 92px;
    }
  }
  /* The hand needs a phone's whole width, so the dials move up beside the controls. */
  @container table (width < 560px) {
    .race {
      --tile: 48px;
      --dial: 56px;
    }
    .race:has(.controls > *) {
      .controls {
        padding: 4px 4px 4px 124px;
      }
      .hand {
        position: relative;
        min-height: 84px;
      }
      .dials {
        position: absolute;
        inset: auto auto calc(100% + 15px) 4px;
        gap: 2px;
        padding: 2px;
      }
      .own-area {
        padding: 0;
      }
      .decision button {
        padding-inline: 8px;
        font-size: 13px;
        > .icon {
          display: none;
        }
      }
    }
  }
  @container table (width >= 1000px) {
    .table.race {
      --tile: 68px;
      --dial: 92px;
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
