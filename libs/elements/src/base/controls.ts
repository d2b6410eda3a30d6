import { css, html, nothing } from 'lit';
import { icon } from './icons';

export interface Button {
  label: string;
  press(event: MouseEvent): void;
  /** A fuller name for a screen reader. */
  name?: string;
  /** The path of an icon. */
  icon?: string;
  /** `go` is green, `primary` filled, and `tool` shows only its icon. */
  kind?: 'go' | 'primary' | 'tool';
  /** Why it cannot be pressed. It stays focusable, and a table shows the reason on a press. */
  whyNot?: string;
  /** Whether focus should come here when it has nowhere else to be. */
  next?: boolean;
  pressed?: boolean;
  /** Whether two quick presses count as two. Otherwise a table takes them for one. */
  repeats?: boolean;
  /** The text of the action that it takes, if it takes one. */
  action?: string;
}

export const button = (it: Button) =>
  html`<button
    type="button"
    part="button"
    class=${it.kind ?? ''}
    title=${it.whyNot ?? (it.kind === 'tool' ? it.label : nothing)}
    aria-label=${it.name ?? nothing}
    aria-disabled=${it.whyNot ? 'true' : nothing}
    aria-pressed=${it.pressed ?? nothing}
    data-action=${(!it.whyNot && it.action) || nothing}
    ?data-next=${it.next && !it.whyNot}
    ?data-repeats=${it.repeats}
    @click=${it.whyNot ? nothing : it.press}
  >
    ${it.icon && icon(it.icon)}<span class=${it.kind === 'tool' ? 'unseen' : ''}>${it.label}</span>
  </button>`;

export const controls = css`
  h2,
  h3,
  h4,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }
  h2,
  h3,
  h4 {
    font: 700 16px/1.25 var(--serif);
  }
  button,
  input,
  select {
    min-height: 36px;
    padding: 4px 12px;
    border: 1px solid color-mix(in srgb, var(--line), var(--ink) 18%);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
    font: inherit;
  }
  input:is([type='checkbox'], [type='radio'], [type='range']) {
    padding: 0;
    accent-color: var(--accent);
  }
  button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
    &.primary,
    &.go {
      border-color: transparent;
      background: var(--accent);
      color: var(--card);
    }
    &.go {
      background: var(--go);
      color: #fff;
    }
    &.tool {
      width: 36px;
      padding: 0;
      border-color: transparent;
      background: none;
      color: inherit;
    }
    &[aria-disabled] {
      border-color: var(--line);
      background: none;
      color: var(--muted);
      font-weight: 400;
      cursor: help;
      &.tool {
        border-color: transparent;
        opacity: 0.45;
      }
    }
    @media (hover: hover) {
      &:hover:not([aria-disabled]) {
        box-shadow: inset 0 0 0 99px #8882;
      }
    }
  }
  .icon {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .stack {
    display: grid;
    align-content: start;
    gap: 10px;
  }
  .muted {
    color: var(--muted);
  }
`;
