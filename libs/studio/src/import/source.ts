/* One table or graph in the import's dialog: what it lists, its first rows, and which column is which. */
import { html, nothing } from 'lit';
import { choice } from '../dialog';
import { words } from '../words';
import { sheetWords, type ImportSession } from './session';

const say = words.importing;
const columnsShown = 40;

export function sourceView(session: ImportSession, index: number, change: (choose: () => void) => unknown) {
  const { name, as, listings, fields, columns, headings, rows } = session.outcome.tables[index];
  const headingOf = (column: number) => headings[column - 1] || sheetWords.column(column);
  const numbers = headings.map((_, at) => String(at + 1));
  const pick = (field: string) =>
    choice(
      sheetWords.field(field),
      ['none', ...numbers],
      columns[field],
      (column) => change(() => session.assign(index, field, column)),
      (column) => (column === 'none' ? say.noColumn : headingOf(Number(column))),
    );
  const isMain = (field: string) => fields[field].required || /^(distance|goods|payout)$/.test(field);
  const others = Object.keys(fields).filter((field) => !isMain(field));
  const fieldAt = (column: string) => Object.keys(columns).find((field) => columns[field] === column);
  const shown = numbers.slice(0, columnsShown);

  return html`<section class="source" aria-label=${name}>
    <h3>${name}</h3>
    <div class="options">
      ${choice(
        sheetWords.controls.lists,
        listings,
        as,
        (listing) => change(() => session.list(index, listing)),
        (listing) => sheetWords.listings[listing],
      )}
      ${Object.keys(fields).filter(isMain).map(pick)}
    </div>
    ${
      others.length
        ? html`<details>
            <summary>${say.moreColumns}</summary>
            <div class="options">${others.map(pick)}</div>
          </details>`
        : nothing
    }
    ${
      shown.length
        ? html`<div class="rows" tabindex="0" role="group" aria-label=${say.firstRows(name)}>
            <table>
              <tr>
                ${shown.map((column) => {
                  const field = fieldAt(column);
                  return html`<th scope="col">
                    ${headingOf(Number(column))}<small>${field && sheetWords.field(field)}</small>
                  </th>`;
                })}
              </tr>
              ${rows.map(
                (cells) =>
                  html`<tr>
                    ${shown.map((_, at) => html`<td>${cells[at]?.slice(0, 80)}</td>`)}
                  </tr>`,
              )}
            </table>
          </div>`
        : nothing
    }
  </section>`;
}
