import { css } from 'lit';
import { small } from '../../table/styles/sizes';

export const cards = css`
  .cards {
    display: flex;
    gap: 8px;
  }
  .card {
    flex: none;
    display: grid;
    align-content: start;
    gap: 6px;
    width: var(--card-width, 126px);
    svg[role='img'] {
      display: block;
      width: 100%;
      border-radius: 5.6% / 4%;
      box-shadow: 0 1px 3px #0005;
    }
    > button {
      padding-inline: 4px;
    }
  }
  .card > [draggable],
  button.flash {
    display: block;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    &[aria-pressed='true'] svg {
      box-shadow: 0 0 0 3px var(--accent);
    }
  }
  button.flash {
    position: absolute;
    inset: 10px 10px auto auto;
    width: clamp(112px, 13cqw, 160px);
    rotate: 2deg;
    filter: drop-shadow(0 4px 8px #0005);
    animation: turn-up 0.4s;
  }
  @keyframes turn-up {
    from {
      scale: 0 1;
    }
  }
  .owner {
    display: flex;
    align-items: center;
    gap: 6px;
    font-weight: 600;
    white-space: nowrap;
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  .panel-cards .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(104px, 1fr));
    --card-width: auto;
    .card {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  .tray {
    --card-width: clamp(104px, min(15cqh, 28cqw), 126px);
    position: relative;
    display: flex;
    gap: 12px;
    height: calc(var(--card-width) * 1.4 + 14px);
    padding: 5px 8px;
    overflow: auto hidden;
    transition: height 0.2s;
  }
  .pile {
    display: flex;
    gap: 6px;
    .owner {
      align-self: start;
      bdi {
        display: none;
      }
    }
  }
  .empty {
    margin: auto;
    text-align: center;
  }
  /* A small table shows the head of each card, until one is pressed. */
  @container table (${small}) or (height < 800px) {
    .tray:not(:has([aria-pressed='true'])) {
      height: calc(var(--card-width) * 0.81 + 5px);
    }
  }
  @container table (width >= 1080px) {
    .table.haulage {
      grid-template:
        'prompt prompt prompt' auto
        'hand status side' auto
        'hand stage side' minmax(0, 1fr)
        'hand advice side' auto
        'window window side' auto
        'controls controls side' auto / auto minmax(0, 1fr) auto;
    }
    .hand {
      width: clamp(236px, 19.5cqw, 300px);
      border: solid var(--line);
      border-width: 0 1px 1px 0;
    }
    .hand .tray.tray {
      --card-width: auto;
      flex-direction: column;
      height: 100%;
      padding: 10px;
      overflow: hidden auto;
    }
    .pile {
      flex-direction: column;
      gap: 10px;
      .owner {
        max-width: 100%;
        font: 700 15px var(--serif);
        bdi {
          display: block;
        }
      }
      .cards {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(100px, 1fr));
      }
    }
  }
`;
