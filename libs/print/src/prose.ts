import { drawText, el, picture, textWidth, wrap, type Child, type Size, type SvgNode } from '@roadbook/art';
import type { Chapter } from '@roadbook/words/summary';

export const colours = { ink: '#26221c', faint: '#675e50', rule: '#c9bfa9', red: '#c1272d' };
export const textMargin = 18;
const body = { size: 3.5 };
const leading = 4.9;

export const rule = (x: number, y: number, width: number, stroke = colours.rule, weight = 0.2) =>
  el('path', { d: `M${x} ${y}h${width}`, stroke, 'stroke-width': weight });

/** A page that is drawn in millimetres. */
export const pagePicture = (paper: Size, ...children: Child[]) =>
  picture(paper, undefined, el('g', { fill: colours.ink }, children));

/** Text that runs down from a point. */
export class Column {
  readonly drawn: Child[] = [];

  constructor(
    readonly x: number,
    public y: number,
    readonly width: number,
  ) {}

  heading(text: string): void {
    const { x, width } = this;
    this.drawn.push(
      drawText(text, { x, y: this.y + 5, size: 4.6, bold: true, width, fill: colours.red }),
      rule(x, this.y + 7.2, width),
    );
    this.y += 8.5;
  }

  line(text: string, { bold = false, indent = 0 } = {}): void {
    this.y += leading;
    this.drawn.push(drawText(text, { x: this.x + indent, y: this.y, ...body, bold, width: this.width - indent }));
  }

  paragraph(text: string): void {
    for (const line of wrap(text, this.width, body)) this.line(line);
    this.y += 1.5;
  }

  /** A line with something at its right end, such as a page number. */
  entry(text: string, end: string): void {
    this.y += leading + 0.4;
    const { x, y, width } = this;
    const room = width - textWidth(end, body) - 3;
    this.drawn.push(
      drawText(text, { x, y, ...body, width: room }),
      drawText(end, { x: x + width, y, ...body, 'text-anchor': 'end', fill: colours.faint }),
    );
  }
}

/** Chapters in words, on as many pages as they take. */
export function prosePages(title: string, chapters: Chapter[], paper: Size): SvgNode[] {
  const width = paper.width - 2 * textMargin;
  const columns = [new Column(textMargin, 28, width)];
  columns[0].drawn.push(drawText(title, { x: textMargin, y: 25, size: 8, bold: true, width }));
  const withRoom = (height: number) => {
    if (columns.at(-1)!.y + height > paper.height - 16) columns.push(new Column(textMargin, 14, width));
    return columns.at(-1)!;
  };
  for (const { heading, lines } of chapters) {
    withRoom(30).y += 4;
    columns.at(-1)!.heading(heading);
    for (const { name, text } of lines) {
      const bulleted = withRoom(2 * leading);
      bulleted.drawn.push(
        el('circle', { cx: textMargin + 1, cy: bulleted.y + leading - 1.1, r: 0.6, fill: colours.faint }),
      );
      if (name) bulleted.line(name, { bold: true, indent: 4 });
      for (const line of wrap(text, width - 4, body)) withRoom(leading).line(line, { indent: 4 });
      columns.at(-1)!.y += 1;
    }
  }
  return columns.map(({ drawn }) => pagePicture(paper, drawn));
}
