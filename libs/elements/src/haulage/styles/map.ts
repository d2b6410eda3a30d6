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
    position: absolute;
    display: flex;
    gap: 1px;
    translate: -50% calc(-100% - max(9px, 15px * var(--zoom)));
    filter: drop-shadow(0 1px 1px #0008);
    i {
      display: flex;
      padding: 2px;
      border-radius: 5px;
      background: #f3d08e;
      color: #4a3210;
    }
    .flag {
      background: #1d4e89;
      color: #fff;
    }
    .icon {
      width: clamp(12px, 22px * var(--zoom), 20px);
      height: auto;
    }
    &::after {
      content: '';
      position: absolute;
      inset: 100% calc(50% - 1px) -5px;
      background: #4a3210;
    }
  }
  button.target {
    position: absolute;
    width: clamp(24px, 30px * var(--zoom), 48px);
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
      filter: drop-shadow(0 1px 2px #0009);
    }
    &.open {
      width: calc(23px * var(--zoom));
      border: max(1px, 2px * var(--zoom)) solid light-dark(#17843f, #6fdc97);
      background: #2fbf6333;
      &.city {
        z-index: 1;
        width: max(16px, 36px * var(--zoom));
      }
    }
    &:hover,
    &:focus-visible,
    &[data-suggested] {
      z-index: 2;
      scale: 1.25;
    }
    &[data-suggested] {
      outline: 3px dashed var(--accent);
      outline-offset: 2px;
    }
  }
`;
