import { css } from 'lit';
import { sideways, small } from '../../styles/sizes';

export const windows = css`
  .own-window {
    --face: clamp(126px, 12cqw, 160px);
    position: absolute;
    grid-area: stage;
    inset: auto 6px 44px auto;
    z-index: 5;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 200px;
    max-width: calc(100% - 12px);
    max-height: calc(100% - 50px);
    overflow: clip;
    border: 1px solid #66788c;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow);
    .heading {
      display: flex;
      align-items: center;
      justify-content: space-between;
      min-height: 30px;
      padding-left: 10px;
      background: #2d3e50;
      color: #fff;
      font: 15px var(--serif);
      overflow-wrap: anywhere;
      --accent: #93bdf2;
    }
    .contents {
      position: relative;
      padding: 8px;
      overflow: auto;
      outline-offset: -3px;
    }
  }
  .faces {
    display: flex;
    gap: 9px;
    width: max-content;
    margin: auto;
  }
  .faces .face {
    display: grid;
    align-content: start;
    justify-content: stretch;
    gap: 6px;
    width: var(--face);
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    > svg {
      width: 100%;
      border-radius: 6px;
      box-shadow: 0 1px 3px #0005;
    }
    &:has(> [viewBox='0 0 100 100']) {
      width: 72px;
    }
    &[data-action] > svg {
      box-shadow: 0 0 0 2px #1f9150;
    }
    &[aria-disabled] > svg {
      filter: grayscale(1) opacity(0.6);
    }
  }
  .explained {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    align-items: center;
    gap: 6px 10px;
    max-width: 480px;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  /* On a phone it has a row of its own, and covers nothing. */
  @container table (${small}) and (not (${sideways})) {
    .own-window {
      --face: 113px;
      position: relative;
      grid-area: window;
      inset: auto;
      max-width: none;
      max-height: none;
      min-height: 0;
      margin: 4px;
      box-shadow: none;
    }
    .frame .table.haulage:has(.own-window) .controls {
      min-height: 0;
      padding-block: 0 4px;
    }
    /* A window that can be closed, or that leaves no action open, gets the room of what waits for it. */
    .table:has(.own-window .tool) :is(.hand, .dock),
    .table:has(> .window .tool) .own-actions,
    .table:has(> .window) .own-actions:not(:has([data-action], .deck-tab)) {
      display: none;
    }
  }
`;
