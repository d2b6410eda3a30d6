import { css } from 'lit';

/**
 * A page's CSS can reach the host, and whatever is inherited from it, so `.root` starts afresh. Sizes are in pixels,
 * since a page may have changed the rem. Each short name below follows a public `--roadbook-*` property.
 */
export const theme = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  .root {
    all: initial;
    --paper: var(--roadbook-paper, light-dark(#f6efdf, #1e2227));
    --card: var(--roadbook-surface, light-dark(#fffdf7, #2a3037));
    --ink: var(--roadbook-ink, light-dark(#29251f, #eee8da));
    --muted: var(--roadbook-muted, light-dark(#665d4e, #b0aa9c));
    --line: var(--roadbook-line, light-dark(#d8cbae, #434b54));
    --accent: var(--roadbook-accent, light-dark(#1d4e89, #93bdf2));
    --go: var(--roadbook-go, #1e7141);
    --danger: light-dark(#b3261e, #ff9d93);
    --radius: var(--roadbook-radius, 8px);
    --serif: var(--roadbook-heading-font, 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif);
    --shadow: 0 1px 2px #0003, 0 6px 20px #0002;
    display: block;
    position: relative;
    direction: ltr;
    visibility: inherit;
    color-scheme: var(--roadbook-color-scheme, light dark);
    color: var(--ink);
    font: 14px/1.35 var(--roadbook-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    -webkit-tap-highlight-color: transparent;
  }
  .root * {
    box-sizing: border-box;
    scrollbar-width: thin;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .message {
    display: grid;
    place-content: center;
    gap: 6px;
    height: 100%;
    padding: 24px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    strong {
      color: var(--danger);
      font: 700 18px var(--serif);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;
