import { css } from 'lit';

export const board = css`
  .above {
    will-change: transform;
  }
  [data-laid] {
    transform-origin: 50px 50px;
  }
  .targets .target {
    position: absolute;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    outline-color: #10243f;
    &:hover:not([aria-disabled]) {
      box-shadow: none;
    }
    &:focus-visible {
      z-index: 1;
      box-shadow: 0 0 0 6px #fff;
    }
  }
  .marks {
    font:
      700 27px system-ui,
      sans-serif;
    text-anchor: end;
    stroke-linecap: round;
    stroke-linejoin: round;
    .tag {
      stroke: #16181d;
      stroke-width: 1.5;
    }
    .glyph {
      fill: none;
      stroke: #16181d;
      stroke-width: 2.6;
    }
    .route,
    .rim,
    .outline {
      fill: none;
    }
    .outline {
      stroke: #fff;
      stroke-width: 7;
      stroke-dasharray: 14 12;
    }
    .ground {
      fill: #fff5;
      stroke: #fff;
      stroke-width: 3;
    }
  }
  .marks:has(.drive.shown) .lit:not(.shown) {
    opacity: 0.45;
  }
  .lit {
    .glow {
      fill: #fffdf0;
      opacity: 0.92;
    }
    .ghost {
      opacity: 0.8;
    }
    .rim {
      stroke: #1f9150;
      stroke-width: 6;
    }
    &:is(.drive, .lift) {
      .glow {
        opacity: 0.22;
      }
      .rim {
        stroke: #fff;
      }
    }
    &.piece .glow {
      opacity: 0.2;
    }
    &.cover {
      .glow {
        opacity: 0;
      }
      .rim {
        stroke: #d3372c;
        stroke-width: 4;
        stroke-dasharray: 9 11;
      }
    }
    &.shown .ghost {
      opacity: 1;
    }
  }
`;
