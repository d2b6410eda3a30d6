import { toDom } from '@roadbook/art';
import type { Design, Line, LineId } from '@roadbook/lang/editor';
import type { Card, EngineName } from '@roadbook/ruleset';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { BoardEditor } from '../engine-parts';
import { engineOf } from '../engines';
import { faceOf, withWords, type InWords } from '../in-words';
import { deckTitle, words } from '../words';
import type { Workspace } from '../workspace';

/** Of each deck, besides the card just edited. More would only slow the page. */
const mostShown = 200;

const keyOf = ({ made }: Line) => JSON.stringify(made);

/** The board, and while the text is beside it, a tray of the cards that it makes. */
export class Preview {
  private readonly editors = new Map<EngineName, BoardEditor | undefined>();
  private seen?: { design: Design; keys: Set<string> };
  /** The card that the last edit changed. */
  private fresh?: string;

  constructor(private readonly workspace: Workspace) {}

  view(design: Design, withTray: boolean): unknown {
    const { editors, workspace } = this;
    const { game } = design;
    if (!editors.has(game.engine)) {
      editors.set(game.engine, undefined);
      void engineOf(game)
        .board(workspace)
        .then((editor) => (editors.set(game.engine, editor), workspace.frame.changed()));
    }
    const editor = editors.get(game.engine);
    const tray = (said: InWords) => guard([design, editor], () => this.tray(design, said, editor));
    return html`${editor?.view(design)}${withTray ? withWords(design, workspace, tray) : nothing}`;
  }

  pick(line: LineId): void {
    this.editors.get(this.workspace.design!.game.engine)?.pick?.(line);
  }

  private tray(design: Design, said: InWords, editor?: BoardEditor): unknown {
    const decks = design.decks.map(({ group, name }) => {
      const lines = design.lines<Card>(group).filter((line) => faceOf(said, name, line));
      return { name, lines: [...new Map(lines.map((line) => [keyOf(line), line])).values()] };
    });
    const keys = decks.flatMap(({ lines }) => lines.map(keyOf));
    if (this.seen?.design !== design) this.fresh = this.seen && keys.find((key) => !this.seen!.keys.has(key));
    this.seen = { design, keys: new Set(keys) };

    const card = (deck: string, line: Line<Card>) => {
      const fresh = keyOf(line) === this.fresh;
      const { count } = line.made!;
      const [point, leave] = [line.made, undefined].map((card) => () => editor?.point?.(card));
      return html`<li class=${fresh ? 'fresh' : nothing} ${fresh ? ref(bringIntoSight) : nothing}>
        <button
          class="card"
          @click=${() => this.workspace.reveal(line.span)}
          @pointerenter=${point}
          @pointerleave=${leave}
          @focus=${point}
          @blur=${leave}
        >
          ${guard([], () => toDom(faceOf(said, deck, line)!.draw()))}
          ${count > 1 ? html`<span class="copies">${count}×</span>` : nothing}
        </button>
      </li>`;
    };
    const deck = ({ name, lines }: (typeof decks)[number]) => {
      const shown = lines.filter((line, i) => i < mostShown || keyOf(line) === this.fresh);
      return html`<div class="deck">
        <h2>${deckTitle(name)} <small>${lines.reduce((all, { made }) => all + made!.count, 0)}</small></h2>
        <ul>
          ${repeat(shown, keyOf, (line) => card(name, line))}
          ${lines.length > shown.length ? html`<li class="rest">${words.moreCards(lines.length - shown.length)}</li>` : nothing}
        </ul>
      </div>`;
    };
    return html`<div class="tray">${decks.filter(({ lines }) => lines[0]).map(deck)}</div>`;
  }
}

const bringIntoSight = (card?: Element) =>
  requestAnimationFrame(() => card?.scrollIntoView({ block: 'nearest', inline: 'center' }));
