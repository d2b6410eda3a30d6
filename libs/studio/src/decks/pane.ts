import { toDom } from '@roadbook/art';
import type { Change, Design, Fields, Line, LineId } from '@roadbook/lang/editor';
import { nameKey } from '@roadbook/lang/text';
import { InputError, type Kind } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { showDialog, type Dialog } from '../dialog';
import type { DeckSheet } from '../engine-parts';
import { engineOf } from '../engines';
import { faultsOf, focusSoon, namer, removeButton } from '../fields';
import { freeTitleIn } from '../free-name';
import { faceOf, isSound, withWords, type InWords } from '../in-words';
import { kindFields } from '../kinds';
import { once, tool } from '../tool';
import { deckTitle, hand } from '../words';
import type { Workspace } from '../workspace';
import { cell, citiesOf } from './cells';

const say = hand.decks;

const pageSize = 100;

type Deck = Design['decks'][number];

const ownSheet = (group: Deck['group']): DeckSheet => ({
  columns: ['name', 'costs', 'timing', 'body', 'says', 'count'],
  fresh: {
    card: (design, given) => ({ name: freeTitleIn(design, group, say.newCard), timing: 'keep', body: '{}', ...given }),
  },
});

const sheetOf = ({ game }: Design, { key, group }: Deck) =>
  new Map(Object.entries(engineOf(game).decks)).get(key) ?? ownSheet(group);

const copiesIn = (lines: Line[]) =>
  [...new Set(lines.map(({ made }) => made as { count: number } | undefined))].reduce(
    (sum, card) => sum + (card?.count ?? 0),
    0,
  );

/** One deck at a time as a grid, with the face of the card in hand beside it. */
export class DecksPane {
  private key?: string;
  private row = 0;
  /** The grid is drawn only once the game's words have loaded. */
  private wantsFocus = false;

  constructor(private readonly workspace: Workspace) {}

  view(design: Design): unknown {
    return html`<div class="decks">${withWords(design, this.workspace, (said) => this.content(design, said))}</div>`;
  }

  /** Takes a card in hand, with the focus on its row. */
  pick({ group, index }: LineId): void {
    this.go(group.slice('deck '.length), index);
    this.wantsFocus = true;
  }

  private content(design: Design, said: InWords): unknown {
    const { workspace } = this;
    if (this.wantsFocus) focusSoon('.grid [aria-current=true] :is(input, select)');
    this.wantsFocus = false;
    const deck = design.decks.find(({ key }) => key === this.key) ?? design.decks[0];
    const [sheet, lines] = [sheetOf(design, deck), design.lines(deck.group)];
    const current = lines[Math.min(this.row, lines.length - 1)] as Line | undefined;
    const first = current ? current.index - (current.index % pageSize) : 0;
    const row = (line: Line) => {
      const cells = { line, face: faceOf(said, deck.name, line), current: line === current };
      const take = () => line !== current && this.go(deck.key, line.index);
      return html`<tr
        class=${isSound(line) ? '' : 'faulty'}
        aria-current=${line === current}
        @focusin=${take}
        @pointerdown=${take}
      >
        <th scope="row">${isSound(line) ? line.index + 1 : '!'}</th>
        ${sheet.columns.map((column) => html`<td class=${column}>${cell(column, cells, sheet, design, workspace)}</td>`)}
        <td>${removeButton(workspace, line, say.row(line.index + 1))}</td>
      </tr>`;
    };
    const kinds = (Object.keys(sheet.fresh) as Line['kind'][]).filter(
      (kind) => kind !== 'station' || !lines.some((line) => line.kind === kind),
    );
    const add = (kind: Line['kind']) => this.add(deck, [[kind, sheet.fresh[kind]!(design)]]);
    const pages = Array.from({ length: Math.ceil(lines.length / pageSize) }, (_, page) => page * pageSize);

    return html`<div class="tools" role="group" aria-label=${say.decks}>
        ${design.decks.map(
          ({ key, name, group }) =>
            html`<button class="quiet" aria-pressed=${key === deck.key} @click=${() => this.go(key, 0)}>
              ${deckTitle(name)} <small>${copiesIn(design.lines(group))}</small>
            </button>`,
        )}
        ${tool('add', say.newDeck, () => this.newDeck(design))}
      </div>
      <div class="sheet">
        <div class="options">
          ${kinds.map((kind, i) =>
            tool(
              'add',
              say.add[kind as 'card'],
              once(() => add(kind)),
              i ? '' : 'go',
            ),
          )}
          ${tool('copy', hand.paste.title, () => this.pasteDialog(deck, sheet), '')}
        </div>
        ${sheet.above?.(design, workspace)}
        ${
          lines[0]
            ? html`<div
                class="grid"
                @keydown=${moveByKey}
                @paste=${(paste: ClipboardEvent) => this.pasted(paste, deck, sheet)}
              >
                ${keyed(
                  `${deck.key} ${first}`,
                  html`<table aria-label=${deckTitle(deck.name)}>
                    <thead>
                      <tr>
                        <td></td>
                        ${sheet.columns.map((column) => html`<th scope="col" class=${column}>${hand.columns[column as 'name']}</th>`)}
                        <td></td>
                      </tr>
                    </thead>
                    <tbody>
                      ${lines.slice(first, first + pageSize).map(row)}
                    </tbody>
                  </table>`,
                )}
              </div>`
            : html`<p class="empty">${say.empty[deck.key as 'events'] ?? say.empty.other}</p>`
        }
        ${
          pages[1]
            ? html`<div class="tools">
                ${pages.map((at) => html`<button class="quiet" aria-pressed=${at === first} @click=${() => this.go(deck.key, at)}>${at + 1}–${Math.min(lines.length, at + pageSize)}</button>`)}
              </div>`
            : nothing
        }
      </div>
      ${current ? this.side(design, said, deck, current) : nothing}`;
  }

  private side(design: Design, said: InWords, deck: Deck, line: Line): unknown {
    const { workspace } = this;
    const face = faceOf(said, deck.name, line);
    const picture = html`<div class="face">${guard([design, line], () => face && toDom(face.draw()))}</div>`;
    const sort = (deck.key === 'tiles' ? 'tile' : line.kind) as Kind['of'];
    return html`<div class="inspector">
      <div class="details">
        ${sheetOf(design, deck).editor?.(line, picture, workspace) ?? picture}${faultsOf(line)}
        ${kindFields(workspace, design, line, sort)}
      </div>
    </div>`;
  }

  private go(key: string, row: number): void {
    [this.key, this.row] = [key, row];
    const line = this.workspace.design!.lines(`deck ${key}`)[row];
    if (line) void this.workspace.point(line.span);
    this.workspace.frame.changed();
  }

  private async add(
    deck: Pick<Deck, 'key' | 'name'>,
    cards: [Line['kind'], Fields][],
    others: Change[] = [],
  ): Promise<boolean> {
    const { workspace } = this;
    if (cards.some(([kind, { from, to }]) => kind === 'contract' && !(from && to)))
      return (workspace.frame.tell(say.needsRoads), false);
    const changes = cards.map(([kind, fields]): Change => ({ do: 'add', kind, deck: deck.name, fields }));
    if (!(await workspace.change(...others, ...changes))) return false;
    const last =
      cards[0] && workspace.design!.lines(`deck ${deck.key}`).findLast(({ kind, own }) => own && kind === cards[0][0]);
    if (last) this.pick(last);
    return true;
  }

  private newDeck(design: Design): void {
    const make = async (name: string, { close }: Dialog) => {
      const key = nameKey(name);
      close();
      if (design.decks.some((deck) => deck.key === key)) this.go(key, 0);
      else if (/^(board|settings|contracts|trailers|events|tiles)$/.test(key))
        this.workspace.frame.tell(hand.refusals.taken(name));
      else await this.add({ key, name }, [['card', ownSheet(`deck ${key}`).fresh.card!(design)]]);
    };
    showDialog(
      say.newDeck,
      (dialog) =>
        html`<p>${say.aboutOwn}</p>
          ${namer(say.deckName, hand.add, (name) => make(name, dialog))}`,
    );
  }

  /** Rows overwrite the grid from the cell in hand, as in a spreadsheet. With heads, or with no cell, they are added. */
  private async paste(
    text: string,
    deck: Deck,
    sheet: DeckSheet,
    from?: { row: number; column: number },
  ): Promise<string> {
    const design = this.workspace.design!;
    const { pastedRows } = await import('./paste');
    try {
      const columns = sheet.columns.slice(from?.column);
      const { rows, headed } = pastedRows(text, {
        columns,
        all: sheet.columns,
        cities: citiesOf(design.game),
        say: hand.paste,
      });
      const lines = from && !headed ? design.lines(deck.group).slice(from.row, from.row + rows.length) : [];
      const [[kind, fresh]] = Object.entries(sheet.fresh);
      await this.add(
        deck,
        rows.slice(lines.length).map((given) => [kind as Line['kind'], fresh(design, given)]),
        lines.map((line, i) => ({ do: 'set', line, fields: rows[i] })),
      );
      return '';
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  private pasted(paste: ClipboardEvent, deck: Deck, sheet: DeckSheet): void {
    const text = paste.clipboardData!.getData('text/plain');
    const cell = document.activeElement?.closest('td');
    if (!/[\t\n]/.test(text.trim()) || !cell) return;
    paste.preventDefault();
    const from = { row: this.row, column: cell.cellIndex - 1 };
    void this.paste(text, deck, sheet, from).then((fault) => fault && this.workspace.frame.tell(fault));
  }

  private pasteDialog(deck: Deck, sheet: DeckSheet): void {
    let fault = '';
    const take = async ({ close, redraw }: Dialog) => {
      fault = await this.paste(document.querySelector<HTMLTextAreaElement>('dialog textarea')!.value, deck, sheet);
      (fault ? redraw : close)();
    };
    showDialog(
      hand.paste.title,
      (dialog) =>
        html`<p>${hand.paste.about(sheet.columns.map((column) => hand.columns[column as 'name']).join(', '))}</p>
          <textarea class="rows" rows="8" autofocus aria-label=${hand.paste.rows}></textarea>
          <p role="alert" class=${fault ? 'banner' : ''}>${fault}</p>
          <button class="primary" @click=${once(() => take(dialog))}>${hand.paste.take}</button>`,
    );
  }
}

/** Enter and the arrows go up and down a column, as in a spreadsheet. */
function moveByKey(press: KeyboardEvent): void {
  const step = { Enter: press.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[press.key];
  if (!step || !(press.target instanceof HTMLInputElement)) return;
  const cell = press.target.closest('td')!;
  const row = cell.parentElement as HTMLTableRowElement;
  const next = row.closest('tbody')!.rows[row.sectionRowIndex + step]?.cells[cell.cellIndex].querySelector('input');
  if (next || press.key !== 'Enter') press.preventDefault();
  next?.focus();
  next?.select();
}
