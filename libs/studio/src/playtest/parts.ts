/* What the playtest pane and the search for a cure both show. */
import { toDom, type SvgNode } from '@roadbook/art';
import type { Formatter } from '@roadbook/playtest';
import { reportStyles } from '@roadbook/playtest/page';
import { html } from 'lit';
import { words } from '../words';

/** A report keeps its own styles, in a shadow root. */
export class Sheet {
  readonly element = document.createElement('div');
  readonly root = this.element.attachShadow({ mode: 'open' });

  constructor() {
    const styles = new CSSStyleSheet();
    styles.replaceSync(reportStyles);
    this.root.adoptedStyleSheets = [styles];
  }

  show(page: SvgNode): void {
    this.root.replaceChildren(toDom(page, 'http://www.w3.org/1999/xhtml'));
  }
}

/** `left` is in seconds. A search may end before its total. */
export function progressView(
  { done, total, left }: { done: number; total: number; left?: number },
  { number, duration }: Formatter,
  mayEndEarly = false,
) {
  const say = mayEndEarly ? words.cure : words.playtest;
  const text = done ? say.progress(number(done), number(total)) : words.playtest.learning;
  return html`<label class="progress"
    >${text}${left ? `. ${say.left(duration(left))}` : ''}<progress max=${total} value=${done}></progress
  ></label>`;
}
