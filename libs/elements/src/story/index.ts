import { toDom } from '@roadbook/art';
import { storyWords } from './words';
import { css, html, nothing } from 'lit';
import type { Frame, Outcome } from '../table/game-table';
import { drawChart } from './chart';
import { momentsOf, standingsOf } from './plot';

const { styleSheet } = css`
  .story {
    grid-template-columns: minmax(0, 1fr);
    text-align: left;
    svg {
      width: 100%;
      max-height: 236px;
    }
    ol {
      padding-left: 22px;
    }
    li::marker {
      font-weight: 700;
    }
    summary {
      color: var(--muted);
      cursor: pointer;
    }
    table {
      width: 100%;
      table-layout: fixed;
      font-size: 12px;
      text-align: right;
      overflow-wrap: anywhere;
    }
  }
`;

/** The story of a finished game: a chart of the standings by round, and its turning points in words. */
export async function storyOf(
  frame: Frame,
  { standings: final, inWords, chartTitle, uncontested }: Outcome,
): Promise<unknown> {
  const {
    scene: { view, log, earlier },
    language,
    nameOf,
    root,
  } = frame;
  // A chart without its first rounds would tell a false story.
  if (earlier) return nothing;
  const words = await storyWords.in(language);
  const { seats, winners, rounds } = view.result!;
  const standings = standingsOf(log, rounds, final);
  const moments = momentsOf(
    standings,
    winners.map((seat) => seats[seat - 1].player),
  ).filter(({ kind }) => !uncontested || kind === 'leap');
  const title = chartTitle ?? words.chart[view.engine];
  // German has no short form for thousands, and the chart has no room for a long one.
  const { format } = new Intl.NumberFormat('en', { notation: 'compact' });

  if (!root.adoptedStyleSheets.includes(styleSheet!)) root.adoptedStyleSheets.push(styleSheet!);
  return html`<div class="story stack" part="story">
    <h3>${words.heading}</h3>
    ${toDom(drawChart(standings, moments, { title, round: words.round, number: format }))}
    <ol>
      ${moments.map((it) => html`<li>${words.moments[it.kind](nameOf(it.player), it.round, inWords(it.amount))}</li>`)}
    </ol>
    <details>
      <summary>${words.figures}</summary>
      <table aria-label=${title}>
        <tr>
          <th scope="col">${words.round}</th>
          ${final.map((_, i) => html`<th scope="col">${nameOf(i + 1)}</th>`)}
        </tr>
        ${standings.slice(1).map(
          (now, i) =>
            html`<tr>
              <th scope="row">${i + 1}</th>
              ${now.map((standing) => html`<td>${standing.toLocaleString(language)}</td>`)}
            </tr>`,
        )}
      </table>
    </details>
  </div>`;
}
