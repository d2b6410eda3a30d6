import { css } from 'lit';

export const flick = css`
  .flick {
    position: absolute;
    inset: max(10px, 30cqh - 210px) 10px auto;
    max-width: 620px;
    margin: auto;
    padding: 8px 12px 10px;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    pointer-events: none;
    overflow-wrap: anywhere;
    .edge,
    .lane {
      display: grid;
      grid-template-columns: 22% minmax(0, 1fr) 22px;
      align-items: center;
      gap: 8px;
    }
    .edge span {
      grid-column: 2;
      width: fit-content;
      margin-left: calc(44px + (100% - 44px) * var(--edge));
      translate: -50%;
      color: var(--muted);
      font-size: 12px;
      white-space: nowrap;
    }
  }
  .lane {
    > b {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    > :last-child {
      font-weight: 700;
      text-align: right;
    }
    &.out .racer {
      opacity: 0.5;
    }
  }
  /* The border is the room for a car that has not moved, so that a distance is where its nose is. */
  .track {
    position: relative;
    height: clamp(24px, 4.4cqh, 38px);
    border-left: 44px solid #c4955b;
    background:
      linear-gradient(#0002 1px, #0000 0),
      linear-gradient(90deg, #d9ae75 calc(var(--edge) * 100% - 3px), #6e4524 0 calc(var(--edge) * 100%), #0000 0),
      repeating-linear-gradient(135deg, #8882 0 5px, #0000 0 10px);
  }
  .reach {
    position: absolute;
    inset-block: 3px;
    border: 2px solid #17683a;
    border-radius: 4px;
    background: #3bb56b55;
  }
  .racer {
    position: absolute;
    inset-block: 0;
    display: grid;
    align-content: center;
    width: 46px;
    margin-left: -42px;
    &.fallen {
      rotate: 50deg;
      scale: 0.6;
    }
  }
`;
