import { css } from 'lit';
import { small } from '../../table/styles/sizes';

export const dashboard = css`
  .player {
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 6px;
  }
  .money {
    font: 700 17px var(--serif);
    font-variant-numeric: lining-nums;
  }
  .holdings,
  .misses {
    grid-column: 1 / -1;
  }
  .holdings,
  .cargo,
  .supply {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .holdings {
    font-size: 13px;
    .icon {
      width: 15px;
      height: 15px;
    }
    button {
      gap: 2px;
      min-height: 26px;
      padding: 0 5px;
      border-color: transparent;
      border-radius: 6px;
      background: none;
      color: inherit;
    }
    [aria-pressed='true'] {
      border-color: color-mix(in srgb, currentColor 45%, transparent);
    }
  }
  .cargo {
    flex: 1;
    i {
      flex: 1;
      height: 7px;
      margin: 0 4px;
      border: 1px solid;
      border-radius: 4px;
      background: linear-gradient(90deg, currentColor var(--full), transparent 0);
    }
  }
  .supply {
    font-size: 13px;
    color: var(--muted);
    b {
      color: var(--ink);
    }
  }
  button.pile-button {
    gap: 4px;
    min-height: 30px;
    padding: 0 8px;
    font-size: 13px;
    font-weight: 400;
  }
  button.road {
    justify-content: start;
    font-weight: 400;
    text-align: left;
  }
  #roads-from {
    flex: 1;
    width: 0;
  }
  @container table ${small} {
    .player {
      flex-basis: auto;
    }
    .name b {
      max-width: 76px;
    }
    .money {
      font-size: 15px;
    }
    .name small span,
    .cargo i,
    .pile-button span {
      display: none;
    }
    .holdings {
      gap: 1px;
      button {
        padding: 0 3px;
      }
    }
  }
`;
