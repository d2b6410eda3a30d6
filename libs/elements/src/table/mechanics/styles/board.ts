import { css } from 'lit';

export const board = css`
  .spots,
  .overlay {
    pointer-events: none;
  }
  .neutral {
    transition: translate 0.5s;
  }
  .race .spots,
  .spots:has([data-place]) {
    z-index: 1;
  }
  .spots button.spot {
    position: absolute;
    width: var(--spot);
    /* It never reaches the middle of another. */
    max-width: calc(1.3 * var(--nearest) * var(--zoom));
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border: 3px solid #1f9150;
    border-radius: var(--spot-radius, 50%);
    background: #25b85a33;
    box-shadow: 0 0 0 2px #fff;
    translate: -50% -50%;
    pointer-events: auto;
    &.forbidden {
      width: var(--forbidden-spot);
      border-color: #c1272d;
      border-radius: 50%;
      background: linear-gradient(45deg, #fffc 42%, #c1272d 0 58%, #fffc 0);
      box-shadow: 0 0 0 1px #fff;
    }
  }
`;
