import { toDom, type Box, type SvgNode } from '@roadbook/art';
import { exhibitWords } from './words';
import { css, html } from 'lit';
import { loadRules } from '../base/rules';
import { viewport } from '../viewport';
import type { RoadbookBoard } from './board';

/** What a game supplies to show its board. */
export interface Exhibit {
  box: Box;
  sheet: SvgNode;
  /** The board for a screen reader. */
  inWords: unknown;
  /** What the element's attributes ask to be shown on the board, and under it. */
  marks(): Promise<{ overlay?: SvgNode; caption?: unknown }>;
}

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

export async function showBoard(element: RoadbookBoard, signal: AbortSignal): Promise<ShownBoard> {
  const { language } = element;
  const [ruleset, words] = await Promise.all([loadRules(element, signal), exhibitWords.in(language)]);
  const exhibit =
    ruleset.engine === 'haulage'
      ? await (await import('./haulage')).exhibit(element, ruleset, words)
      : (await import('./race')).exhibit(element, ruleset, words);
  const { box, inWords } = exhibit;
  const sheet = toDom(exhibit.sheet);
  element.adopt(styles);

  let overlay: SVGElement | undefined;
  let caption: unknown;
  let asked = 0;
  return {
    async mark() {
      const mine = ++asked;
      const marks = await exhibit.marks();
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
