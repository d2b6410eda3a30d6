import { css } from 'lit';
import { large, sideways, small } from './sizes';

/** Where each part lies, on a phone first. A game's own styles may arrange them otherwise. */
export const regions = css`
  .frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }
  .waiting {
    overflow: auto;
    > .message {
      border: 0;
    }
  }
  .table {
    position: relative;
    display: grid;
    grid-template:
      'prompt' 'dashboard' 'status' 'stage' minmax(76px, 1fr) 'window' minmax(0, auto)
      'advice' 'controls' 'hand' / minmax(0, 1fr);
  }
  .prompt {
    grid-area: prompt;
  }
  .side {
    display: contents;
  }
  .dashboard {
    grid-area: dashboard;
    position: relative;
    display: flex;
    gap: 6px;
    padding: 6px 6px 0;
    overflow: auto;
    outline-offset: -3px;
  }
  .status {
    grid-area: status;
    display: flex;
    align-items: center;
    gap: 4px 10px;
    min-height: 38px;
    padding: 1px 2px 1px 10px;
    white-space: nowrap;
    overflow-x: auto;
  }
  .stage {
    grid-area: stage;
    position: relative;
    overflow: clip;
    isolation: isolate;
    border-block: 1px solid var(--line);
  }
  .board {
    position: absolute;
    inset: 0;
  }
  .controls {
    grid-area: controls;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 6px;
    padding: 8px;
    > .row {
      justify-content: center;
    }
  }
  .hand {
    grid-area: hand;
    min-height: 0;
  }
  .panels {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    border-top: 1px solid var(--line);
    background: var(--card);
  }
  /* Advice has a row of its own, so that it covers nothing. */
  .advice {
    grid-area: advice;
  }
  [data-ended] .hand {
    display: none;
  }

  @container table ${small} {
    .panels {
      position: absolute;
      inset: 0;
      z-index: 6;
      grid-area: status / 1 / -1 / -1;
      margin-top: 6px;
      &:not([data-open]) {
        display: none;
      }
    }
    [data-ended] :is(.dashboard, .status) {
      display: none;
    }
  }

  @container table ${sideways} {
    .frame .table {
      grid-template:
        'prompt dashboard' 'stage status' 'stage controls' minmax(0, 1fr)
        'advice hand' / minmax(0, 1fr) min(380px, 55%);
    }
    .stage {
      border-right: 1px solid var(--line);
    }
    .stage:not(:has(~ .advice)) {
      grid-row-end: -1;
    }
    .panels {
      grid-area: 1 / 2 / -1;
      margin: 0;
    }
  }

  @container table ${large} {
    .table {
      --side: clamp(250px, 23cqw, 320px);
      grid-template:
        'prompt prompt' 'status side' 'stage side' minmax(0, 1fr)
        'advice side' 'controls side' 'hand side' / minmax(0, 1fr) auto;
    }
    .side {
      grid-area: side;
      z-index: 4;
      display: grid;
      grid-template: 'dashboard' minmax(0, max-content) '.' minmax(min(150px, 40%), 1fr) / var(--side);
      min-height: 0;
      border-left: 1px solid var(--line);
      background: var(--paper);
    }
    /* Unpinned, it slides off to the right and comes back under the pointer or the focus. */
    [data-loose] .side {
      margin-left: calc(40px - var(--side));
      translate: calc(100% - 40px);
      transition: translate 0.2s;
      &:is(:hover, :has(:focus-visible, input:focus)) {
        translate: 0;
        box-shadow: var(--shadow);
      }
    }
    .dashboard {
      flex-direction: column;
      padding: 8px;
    }
    .drawer-toggle {
      display: none;
    }
  }
`;
