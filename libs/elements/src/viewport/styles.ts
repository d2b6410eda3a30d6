import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
    position: relative;
    isolation: isolate;
    overflow: clip;
    background: var(--paper);
  }
  .window {
    position: absolute;
    inset: 0;
    cursor: grab;
    user-select: none;
    -webkit-user-select: none;
    touch-action: pan-x pan-y;
    outline: 0;
    &[data-holds] {
      touch-action: none;
    }
    &:focus-visible::after {
      content: '';
      position: absolute;
      inset: 0;
      border: 3px solid var(--accent);
      pointer-events: none;
    }
  }
  .dragging {
    cursor: grabbing;
  }
  .sheet {
    position: absolute;
    will-change: transform;
    @media (prefers-reduced-motion: no-preference) {
      &.gliding {
        transition: 0.25s ease-out;
      }
    }
  }
  ::slotted(*) {
    position: absolute;
  }
  ::slotted(svg),
  ::slotted(div) {
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .tools {
    position: absolute;
    right: 8px;
    bottom: 8px;
    display: grid;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: 0 1px 4px #0003;
  }
  :host([data-docked]) {
    .window {
      bottom: 38px;
      overflow: clip;
    }
    .tools {
      inset: auto 0 0;
      display: flex;
      align-items: center;
      justify-content: end;
      height: 37px;
      border-width: 1px 0 0;
      border-radius: 0;
      box-shadow: none;
    }
    p {
      bottom: 50px;
    }
  }
  button {
    width: 34px;
    height: 34px;
    padding: 8px;
    border: 0;
    border-radius: inherit;
    background: none;
    color: var(--ink);
    cursor: pointer;
    touch-action: manipulation;
    &:hover {
      background: #8882;
    }
    &:focus-visible {
      outline: 3px solid var(--accent);
      outline-offset: -3px;
    }
  }
  .icon {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  p {
    position: absolute;
    inset: auto 50px 12px;
    width: fit-content;
    margin: auto;
    padding: 6px 12px;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--card);
    pointer-events: none;
    visibility: hidden;
  }
`;
