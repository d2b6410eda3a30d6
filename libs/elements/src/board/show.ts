import { toDom } from '@roadbook/art';
import type { EngineName, RulesetOf } from '@roadbook/ruleset';
import { boardWords, type BoardWords } from './words';
import { css, html } from 'lit';
import { loadRules } from '../base/rules';
import { viewport } from '../viewport';
import type { BoardDrawing, BoardElement } from './drawing';

export interface ShownBoard {
  mark(): Promise<void>;
  render(): unknown;
}

const styles = css`
  figure {
    display: flex;
    flex-direction: column;
    height: 100%;
    margin: 0;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }
  roadbook-viewport {
    flex: auto;
    width: 100%;
    min-height: 0;
    aspect-ratio: var(--shape);
    contain: size;
    contain-intrinsic-width: 600px;
  }
  figcaption {
    padding: 6px 12px;
    border-top: 1px solid var(--line);
    &.row {
      column-gap: 16px;
    }
    b {
      margin-right: auto;
      overflow-wrap: anywhere;
    }
    svg {
      width: 24px;
      vertical-align: middle;
    }
  }
`;

interface BoardModule<E extends EngineName> {
  drawingOf(element: BoardElement, ruleset: RulesetOf<E>, words: BoardWords): BoardDrawing | Promise<BoardDrawing>;
}

const modules: { [E in EngineName]: () => Promise<BoardModule<E>> } = {
  haulage: () => import('./haulage'),
  race: () => import('./race'),
};

const moduleOf = <E extends EngineName>(engine: E): Promise<BoardModule<E>> => modules[engine]();

export async function showBoard(element: BoardElement, signal: AbortSignal): Promise<ShownBoard> {
  const { language } = element;
  const ruleset = await loadRules(element, signal);
  const words = await boardWords.in(language, ruleset);
  const drawing = await (await moduleOf(ruleset.engine)).drawingOf(element, ruleset, words);
  const { box, inWords } = drawing;
  const sheet = toDom(drawing.sheet);
  element.adopt(styles);

  let overlay: SVGElement | undefined;
  let caption: unknown;
  let asked = 0;
  return {
    async mark() {
      const mine = ++asked;
      const marks = await drawing.marks();
      if (mine !== asked) return;
      overlay = marks.overlay && toDom(marks.overlay);
      caption = marks.caption;
    },
    render: () =>
      html`<figure .style=${`--shape:${Math.max(0.8, box.width / box.height)}`}>
        ${viewport({ box, language, label: words.board(ruleset.title), content: [sheet, overlay] })}
        <div class="unseen">${inWords}</div>
        ${caption && html`<figcaption class="row" part="caption" aria-live="polite">${caption}</figcaption>`}
      </figure>`,
  };
}
