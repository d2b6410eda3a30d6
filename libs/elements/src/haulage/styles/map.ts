import { css } from 'lit';

export const map = css`
  roadbook-viewport {
    width: 100%;
    height: 100%;
  }
  .pieces,
  .errands,
  .targets {
    pointer-events: none;
  }
  /* Pieces shrink less than the map, so that they can always be found. */
  .piece {
    scale: max(1, 0.8 / var(--zoom, 1));
  }
  .piece[data-active] {
    filter: drop-shadow(0 0 3px #000a);
  }
  .errands span {
    --gap: max(7px, 13px * var(--zoom));
    position: absolute;
    display: flex;
    padding-bottom: 5px;
    background: linear-gradient(#26221c 0 0) center / 2px 100% no-repeat;
    translate: -50% calc(-100% - var(--gap));
    &.below {
      padding: 5px 0 0;
      translate: -50% var(--gap);
    }
    i {
      display: flex;
      padding: 2px;
      border: 1.5px solid #fff;
      border-radius: 5px;
      background: var(--livery);
      color: var(--on-livery);
      box-shadow: 0 1px 3px #000a;
    }
    .crate {
      border-color: var(--livery);
      background: #fff;
      color: #26221c;
    }
    .icon {
      width: clamp(11px, 26px * var(--zoom), 19px);
      height: auto;
    }
  }
  .takings {
    position: absolute;
    padding: 1px 7px;
    border-radius: 12px;
    background: #1e7141;
    color: #fff;
    white-space: nowrap;
    translate: -50% -200%;
    animation: appear 0.5s;
    &.loss {
      background: #b3261e;
    }
  }
  button.target {
    position: absolute;
    width: clamp(24px, 30px * var(--zoom), 48px);
    /* It never reaches the middle of another target. */
    max-width: calc(1.3 * var(--nearest) * var(--zoom));
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    translate: -50% -50%;
    pointer-events: auto;
    transition: scale 0.1s;
    svg {
      width: 100%;
      pointer-events: none;
      filter: drop-shadow(0 1px 2px #0009);
    }
    &.open {
      width: calc(25px * var(--zoom));
      background: radial-gradient(closest-side, #25b85a 48%, transparent 56%);
      &:not(.plain) {
        border: max(2px, 3px * var(--zoom)) solid #25b85a;
        background: none;
      }
      &.city {
        width: max(22px, 35px * var(--zoom));
      }
    }
    /* A stop hides its space, so it repeats the triangle. */
    &.event:not(.open)::after {
      content: '!';
      pointer-events: none;
      position: absolute;
      inset: -6px -6px auto auto;
      width: 17px;
      padding-top: 4px;
      clip-path: polygon(50% 0, 100% 100%, 0 100%);
      background: #c1272d;
      color: #fff;
      font-size: 10px;
      line-height: 11px;
    }
    /* Only a mouse makes a target grow: under a finger or the focus it would stay over its neighbours. */
    @media (hover: hover) {
      &:hover {
        z-index: 2;
        scale: 1.25;
      }
    }
    &[data-suggested] {
      outline: 3px dashed var(--accent);
      outline-offset: 2px;
    }
  }
`;
