export const reportStyles = /* css */ `
.report {
  --paper: light-dark(#f6efdf, #1b1d21);
  --panel: light-dark(#fffaf0, #25282e);
  --sunken: light-dark(#efe6d1, #1b1d21);
  --ink: light-dark(#27221b, #efe9dc);
  --muted: light-dark(#655b4b, #b0aa9d);
  --line: light-dark(#d9cdb2, #3c4048);
  --flaw: light-dark(#b02e26, #ff9184);
  --note: light-dark(#1b5fb0, #8dbfff);
  --good: light-dark(#1f6b45, #6fcf9b);
  container-type: inline-size;
  padding: 2rem max(1rem, 50% - 32rem) 3rem;
  background: var(--paper);
  color: var(--ink);
  font: 1rem/1.5 var(--font, Overpass, system-ui, sans-serif);
  overflow-wrap: break-word;

  * { box-sizing: border-box; }
  h1, h2, h3, h4, h5, p, dl, dd { margin: 0; }
  :focus-visible { outline: 3px solid var(--note); outline-offset: 2px; }
  section { margin-top: 2.5rem; }
  &.inset { padding: 0; background: none; }
  &.inset section { margin-top: 1.25rem; }
  &.inset .title { font-size: 1rem; }
  small, .aside { color: var(--muted); font-size: 0.875rem; font-weight: 400; }
  section > .aside, .prose { max-width: 46rem; margin-bottom: 0.75rem; }
  .title { margin-bottom: 0.6rem; font-size: 1.4rem; line-height: 1.2; letter-spacing: -0.01em; }
  .label { color: var(--muted); font-size: 0.9rem; font-weight: 700; }
  .figure { font-variant-numeric: tabular-nums; }
  .real { color: var(--flaw); font-weight: 700; }

  .kicker { color: var(--flaw); font-size: 0.8rem; font-weight: 700; letter-spacing: 0.14em; text-transform: uppercase; }
  .name { margin: 0.15rem 0 0.35rem; font-size: clamp(1.75rem, 6cqi, 2.9rem); line-height: 1.1; letter-spacing: -0.025em; }
  .masthead .aside { font-size: 1rem; }
  .masthead::after {
    content: '';
    display: block;
    height: 14px;
    margin-top: 1.25rem;
    border-radius: 7px;
    background: linear-gradient(90deg, #0000 25%, #fff8ea 0 75%, #0000 0) 0 50% / 32px 2px round no-repeat, light-dark(#3a352d, #4a4e57);
  }

  .panel, .findings li, .scroller, details { border: 1px solid var(--line); border-radius: 12px; background: var(--panel); }
  .panel { min-width: 0; padding: 0.9rem 1.1rem; }
  .grid { display: grid; gap: 0.75rem; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); }
  .grid.small { margin-top: 0.75rem; grid-template-columns: repeat(auto-fit, minmax(min(45%, 13rem), 1fr)); }
  .grid.small .panel { display: grid; align-content: space-between; }
  .grid.wide { grid-template-columns: repeat(auto-fill, minmax(min(100%, 26rem), 1fr)); }
  .headline .figure { font-size: 1.6rem; font-weight: 700; letter-spacing: -0.02em; }
  .headline small { display: block; margin-top: -0.2rem; }

  .findings { display: grid; gap: 0.6rem; margin: 0; padding: 0; }
  .findings li { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.9rem; align-items: start; padding: 0.85rem 1.1rem; }
  .findings p:first-child { font-size: 1.1rem; font-weight: 600; line-height: 1.45; }
  .findings svg { width: 1.6rem; border-radius: 50%; background: var(--tone); fill: none; stroke: var(--panel); stroke-width: 2.8; stroke-linecap: round; stroke-linejoin: round; }
  .flaw { --tone: var(--flaw); }
  .note { --tone: var(--note); }
  .good { --tone: var(--good); }
  .findings .flaw { border-color: color-mix(in oklab, var(--flaw) 50%, var(--panel)); background: color-mix(in oklab, var(--flaw) 6%, var(--panel)); }

  .gauge, .histogram { display: block; overflow: visible; }
  .histogram { margin: 0.75rem 0 0.25rem; }
  .histogram text { fill: var(--muted); font-size: 0.75rem; text-anchor: middle; }
  .track { fill: var(--sunken); }
  .bar { fill: light-dark(#79a9c6, #4f86a8); }
  .bar.above { fill: light-dark(#e9806c, #c4604f); }
  .bar.below { fill: light-dark(#c9bda2, #6b6f78); }
  .whisker { stroke: var(--ink); stroke-width: 1.5; }
  .fair { stroke: var(--ink); stroke-dasharray: 3 2; }
  .axis { stroke: var(--muted); }
  .bars { display: grid; grid-template-columns: fit-content(35%) minmax(3rem, 1fr) auto; gap: 0.35rem 0.8rem; align-items: center; margin-top: 0.5rem; }
  .wide .bars { grid-template-columns: fit-content(35%) minmax(3rem, 1fr) min(10.5rem, 32cqi); }
  .bars dt { min-width: 0; line-height: 1.25; }
  .bars .figure { font-weight: 700; }

  .atlas { display: grid; grid-template-columns: minmax(0, 1fr) 16rem; gap: 0.75rem; align-items: start; }
  .atlas .scroller + .scroller { margin-top: 0.75rem; }
  .map { margin: 0.5rem 0; }
  .map > svg { display: block; width: 100%; max-height: 46rem; border-radius: 8px; }

  .scroller { max-height: 33rem; overflow: auto; }
  .panel .scroller { margin: 0.3rem -0.55rem; border: 0; border-radius: 0; }
  .panel thead { display: none; }
  .panel tbody th { font-weight: 400; }
  .panel td .figure { font-weight: 700; }
  .panel td small { display: block; font-size: 0.75rem; }
  table { width: 100%; border-spacing: 0; font-size: 0.925rem; }
  th, td { padding: 0.35rem 0.8rem; text-align: right; }
  td { white-space: nowrap; }
  thead th { position: sticky; top: 0; z-index: 1; padding-block: 0.6rem; border-bottom: 1px solid var(--line); background: var(--panel); color: var(--muted); font-size: 0.8rem; }
  th:first-child { text-align: left; }
  tbody th { position: sticky; left: 0; min-width: 8rem; background: inherit; font-weight: 600; line-height: 1.25; }
  tbody tr { background: var(--panel); }
  tbody tr:nth-child(even) { background: color-mix(in oklab, var(--sunken) 35%, var(--panel)); }
  .gauged { display: grid; grid-template-columns: minmax(5rem, 12rem) 3rem 7.2rem; gap: 0.4rem; align-items: center; justify-content: end; }
  .gauged small { font-size: 0.8rem; }

  .chips { display: flex; flex-wrap: wrap; gap: 0.4rem; margin: 0.3rem 0 0.9rem; padding: 0; list-style: none; }
  .chips li { max-width: 100%; padding: 0.15rem 0.75rem; border: 1px dashed var(--muted); border-radius: 1rem; }
  .actions { display: flex; flex-wrap: wrap; gap: 0.5rem; margin-top: 0.6rem; }
  .actions > * { padding: 0.55rem 1rem; border: 1px solid var(--muted); border-radius: 8px; background: none; color: inherit; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer; }
  .actions > :hover { background: var(--sunken); }
  details { margin-top: 0.6rem; padding: 0 1.1rem; }
  details[open] { padding-bottom: 1rem; }
  details ul:not([class]) { margin: 0; padding-left: 1.2rem; }
  summary { padding: 0.7rem 0; font-weight: 600; cursor: pointer; }

  @container (width < 44rem) {
    .atlas { grid-template-columns: minmax(0, 1fr); }
    .findings p:first-child { font-size: 1rem; }
    .wide .bars { grid-template-columns: minmax(3rem, 1fr) 32cqi; row-gap: 0; }
    .wide .bars dt { grid-column: 1 / -1; margin-top: 0.5rem; }
    .bars .number { line-height: 1.1; }
    .bars small { display: block; font-size: 0.75rem; }
    th, td { padding-inline: 0.55rem; }
  }
  /* A deck's row becomes two lines, the name over its figures, so that nothing scrolls sideways. */
  @container (width < 40rem) {
    .deck {
      thead { position: sticky; top: 0; z-index: 1; display: block; }
      tbody, table { display: block; }
      tr { display: flex; flex-wrap: wrap; align-items: end; padding-inline: 0.5rem; }
      thead tr { border-bottom: 1px solid var(--line); background: var(--panel); }
      thead th:first-child { position: absolute; clip-path: inset(50%); }
      thead th, td { flex: 1 1 0; min-width: 0; padding-inline: 0.1rem; border: 0; white-space: normal; }
      thead th { font-size: 0.7rem; line-height: 1.2; hyphens: auto; }
      tbody tr { align-items: start; font-size: 0.85rem; }
      tbody th { position: static; flex: 1 0 100%; padding: 0.5rem 0.2rem 0; }
      td { padding-top: 0.1rem; }
      tr > :last-child { flex-grow: 1.6; }
      .gauged { display: block; line-height: 1.3; }
      .gauged .figure { font-weight: 700; }
      .gauged small { display: block; font-size: 0.7rem; }
      .gauge { display: none; }
    }
  }
  @media print {
    print-color-adjust: exact;
    .scroller { max-height: none; }
    .panel, .findings li { break-inside: avoid; }
  }
}
`;
