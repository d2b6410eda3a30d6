import { drawText, type Box, type Size, type SvgNode } from '@roadbook/art';
import { InputError, type Ruleset } from '@roadbook/ruleset';
import { worded, type Language } from '@roadbook/words';
import { rulesOfPlay } from '@roadbook/words/play';
import { linesWithout, tally, without } from './changes';
import { coverOf } from './cover';
import { editionOf, encloseRules } from './edition';
import type { KitOptions, Part } from './kit';
import { kitOf } from './kits';
import { pagesOf, papers, type Page, type Paper } from './layout';
import { lowInk } from './low-ink';
import { Pdf, type Fonts } from './pdf';
import { refuseMissing } from './typesetting';
import { colours, pagePicture, prosePages } from './prose';
import { printWords, type PrintWords } from './words';

export interface PrintOptions {
  fonts: Fonts;
  paper?: Paper;
  language?: Language;
  /** Prints only what differs from this game. */
  since?: Ruleset;
  lowInk?: boolean;
  backs?: boolean;
  /** The designer's name for this version, which then stands on every page and card. */
  stamp?: string;
}

export interface Printed {
  pdf: Uint8Array;
  pages: number;
}

const mostPages = 2000;

const longestStamp = 24;

function footer(pdf: Pdf, paper: Size, labels: (string | undefined)[]): void {
  const [width, height] = [paper.width - 40, 4];
  const text = drawText(labels.filter(Boolean).join('  ·  '), {
    x: width / 2,
    y: 3,
    size: 2.4,
    width,
    fill: colours.faint,
    'text-anchor': 'middle',
  });
  pdf.draw(pagePicture({ width, height }, text), { x: 20, y: paper.height - 6.6, width, height });
}

function paint(pdf: Pdf, page: Page, stamp?: SvgNode): void {
  for (const placed of page.placed) {
    pdf.draw(placed.picture, placed, placed.clip);
    if (placed.outlined) pdf.outline(placed, colours.faint);
    if (stamp && page.side === 'fronts') pdf.draw(stamp, stampBox(placed));
  }
  for (const [from, to] of page.marks) pdf.line(from, to, '#000000');
}

const stampSize = { width: 30, height: 2.4 };

const stampBox = ({ x, y, width, height }: Box) => ({
  x: x + (width - stampSize.width) / 2,
  y: y + height - stampSize.height - 0.4,
  ...stampSize,
});

function drawStamp(text: string): SvgNode {
  const type = { x: stampSize.width / 2, y: 1.8, size: 1.8, width: stampSize.width, 'text-anchor': 'middle' };
  const halo = drawText(text, { ...type, fill: 'none', stroke: '#ffffff', 'stroke-width': 0.5 });
  return pagePicture(stampSize, halo, drawText(text, type));
}

/** Pieces that share a picture still share it. */
function inLowInk(parts: Part[]): Part[] {
  const drawn = new Map<SvgNode, SvgNode>();
  const pale = (picture: SvgNode, width: number) =>
    drawn.get(picture) ?? drawn.set(picture, lowInk(picture, width)).get(picture)!;
  return parts.map((part) => ({
    ...part,
    groups: part.groups.map((pieces) =>
      pieces.map(({ face, back, ...piece }) => ({
        ...piece,
        face: pale(face, piece.width),
        back: back && pale(back, piece.width),
      })),
    ),
  }));
}

/** The rules in words and the things to cut out: all of them, or those that an earlier game lacks. */
async function contentsOf(ruleset: Ruleset, since: Ruleset | undefined, options: KitOptions, words: PrintWords) {
  const kit = await kitOf(ruleset, options);
  const rules = await rulesOfPlay(ruleset, options.language);
  if (!since) return { kit, chapters: rules };
  const [{ parts }, before] = await Promise.all([kitOf(since, options), rulesOfPlay(since, options.language)]);
  const chapters = [
    { heading: words.newRules, lines: linesWithout(rules, before) },
    { heading: words.oldRules, lines: linesWithout(before, rules) },
    { heading: words.takeOut, lines: tally(without(parts, kit.parts)).map((text) => ({ text })) },
  ].filter(({ lines }) => lines.length);
  return {
    kit: { ...kit, parts: without(kit.parts, parts) },
    chapters: chapters.length ? chapters : [{ heading: words.rules, lines: [{ text: words.sameRules }] }],
  };
}

/** With the cover, an even number of pages, so that the first cards are on the front of a sheet. */
function evened(prose: SvgNode[], paper: Size, words: PrintWords): SvgNode[] {
  const note = drawText(words.leftBlank, {
    x: paper.width / 2,
    y: paper.height / 2,
    size: 3,
    fill: colours.faint,
    'text-anchor': 'middle',
  });
  return prose.length % 2 ? prose : [...prose, pagePicture(paper, note)];
}

/** Print-and-play sheets: a cover, the rules of play, then every card, piece and board at true size. */
export async function printGame(
  ruleset: Ruleset,
  { fonts, since, language = 'en', backs = true, stamp = '', ...options }: PrintOptions,
): Promise<Printed> {
  const paper = papers[options.paper ?? 'a4'];
  const words = await printWords.in(language, ruleset);
  if ([...stamp].length > longestStamp) throw new InputError(words.longStamp(longestStamp));
  const { kit, chapters } = await contentsOf(ruleset, since, { language, paper }, words);
  if (options.lowInk) kit.parts = inLowInk(kit.parts);
  const pages = kit.parts.flatMap((part) => pagesOf(part, paper)).filter(({ side }) => backs || side !== 'backs');
  const earlier = since && (await worded(since.title, since, language));
  const heading = earlier ? words.changesFrom(earlier) : words.rules;
  const written = prosePages(heading, chapters, paper);
  const prose = pages[1]?.side === 'backs' ? evened(written, paper, words) : written;
  const first = 2 + prose.length;
  const total = first - 1 + pages.length;
  if (total > mostPages) throw new InputError(words.manyPages(total, mostPages));

  const { settings } = ruleset;
  const title = await worded(ruleset.title, ruleset, language);
  const pdf = new Pdf(title, language, fonts);
  encloseRules(pdf, ruleset);
  const version = [stamp, words.version(editionOf(ruleset))].filter(Boolean).join(', ');
  const subtitle = since
    ? words.onlyChanges(`${earlier}, ${words.version(editionOf(since))}`)
    : words.subtitle(settings.players.min, settings.players.max);
  const dated = `${version}, ${new Date().toLocaleDateString(language, { dateStyle: 'long' })}`;
  const stamped = stamp ? drawStamp(stamp) : undefined;
  pdf.addPage(paper);
  for (const placed of coverOf({ title, subtitle, version: dated, rules: heading, kit, pages, first, paper, words }))
    pdf.draw(placed.picture, placed);
  prose.forEach((picture, i) => {
    pdf.addPage(paper);
    if (!i) pdf.document.outline.addItem(heading);
    pdf.draw(picture, { x: 0, y: 0, ...paper });
    footer(pdf, paper, [title, version, words.page(2 + i)]);
  });
  pages.forEach((page, i) => {
    pdf.addPage(page);
    if (page.part !== pages[i - 1]?.part) pdf.document.outline.addItem(words.parts[page.part]);
    paint(pdf, page, stamped);
    footer(pdf, page, [
      title,
      version,
      words.parts[page.part],
      page.side === 'backs' ? words.backs : undefined,
      page.sheet && words.sheet(...page.sheet),
      words.page(first + i),
    ]);
  });
  refuseMissing([...pdf.missingLetters], words);
  return { pages: total, pdf: await pdf.finish() };
}
