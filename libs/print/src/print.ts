import { drawText, type Size, type SvgNode } from '@roadbook/art';
import { InputError, type EngineName, type Ruleset, type RulesetOf } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { printWords, type PrintWords } from './words';
import { summarize } from '@roadbook/words/summary';
import { tally, without } from './changes';
import { coverOf } from './cover';
import { haulageKit } from './haulage/kit';
import type { Kit } from './kit';
import { pagesOf, papers, type Page, type Paper } from './layout';
import { withMechanics } from './mechanics';
import { Pdf, type Fonts } from './pdf';
import { colours, pagePicture, prosePages } from './prose';
import { raceKit } from './race/kit';

export interface PrintOptions {
  fonts: Fonts;
  paper?: Paper;
  language?: Language;
  /** Prints only what differs from this game. */
  base?: Ruleset;
}

export interface Printed {
  pdf: Uint8Array;
  pages: number;
}

const mostPages = 2000;

const kits: { [E in EngineName]: (ruleset: RulesetOf<E>, language: Language) => Promise<Kit> } = {
  haulage: haulageKit,
  race: raceKit,
};

const engineKitOf = <E extends EngineName>(ruleset: RulesetOf<E> & { engine: E }, language: Language) =>
  kits[ruleset.engine as E](ruleset, language);

const kitOf = async (ruleset: Ruleset, language: Language) =>
  withMechanics(await engineKitOf(ruleset, language), ruleset, language);

function footer(pdf: Pdf, paper: Size, labels: (string | undefined)[]): void {
  const [width, height] = [paper.width / 2, 4];
  const text = drawText(labels.filter(Boolean).join('  ·  '), {
    x: width / 2,
    y: 3,
    size: 2.4,
    width,
    fill: colours.faint,
    'text-anchor': 'middle',
  });
  pdf.draw(pagePicture({ width, height }, text), { x: width / 2, y: paper.height - 6.6, width, height });
}

function paint(pdf: Pdf, page: Page): void {
  for (const placed of page.placed) {
    pdf.draw(placed.picture, placed, placed.clip);
    if (placed.outlined) pdf.outline(placed, colours.faint);
  }
  for (const [from, to] of page.marks) pdf.line(from, to, '#000000');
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

/** Print-and-play sheets: a cover, the rules in words, then every card, piece and board at true size. */
export async function printGame(
  ruleset: Ruleset,
  { fonts, base, language = 'en', ...options }: PrintOptions,
): Promise<Printed> {
  const paper = papers[options.paper ?? 'a4'];
  const [words, chapters, kit] = await Promise.all([
    printWords.in(language),
    summarize(ruleset, language),
    kitOf(ruleset, language),
  ]);
  if (base) {
    const before = (await kitOf(base, language)).parts;
    const surplus = tally(without(before, kit.parts));
    if (surplus.length) chapters.splice(1, 0, { heading: words.takeOut, lines: surplus.map((text) => ({ text })) });
    kit.parts = without(kit.parts, before);
  }
  const pages = kit.parts.flatMap((part) => pagesOf(part, paper));
  const written = prosePages(words.rules, chapters, paper);
  const prose = pages[1]?.side ? evened(written, paper, words) : written;
  const first = 2 + prose.length;
  const total = first - 1 + pages.length;
  if (total > mostPages)
    throw new InputError(`That would take ${total} pages, and one file may have ${mostPages} at most.`);

  const { title, settings } = ruleset;
  const pdf = new Pdf(title, language, fonts);
  const subtitle = base ? words.onlyChanges(base.title) : words.subtitle(settings.players.min, settings.players.max);
  pdf.addPage(paper);
  for (const placed of coverOf({ title, subtitle, kit, pages, first, paper, words })) pdf.draw(placed.picture, placed);
  prose.forEach((picture, i) => {
    pdf.addPage(paper);
    if (!i) pdf.document.outline.addItem(words.rules);
    pdf.draw(picture, { x: 0, y: 0, ...paper });
    footer(pdf, paper, [title, words.page(2 + i)]);
  });
  pages.forEach((page, i) => {
    pdf.addPage(page);
    if (page.part !== pages[i - 1]?.part) pdf.document.outline.addItem(words.parts[page.part]);
    paint(pdf, page);
    footer(pdf, page, [
      title,
      words.parts[page.part],
      page.side && words.backs,
      page.sheet && words.sheet(...page.sheet),
      words.page(first + i),
    ]);
  });
  const missing = [...pdf.missingLetters];
  if (missing.length) {
    throw new InputError(words.missingLetters(missing.slice(0, 40).join(' ') + (missing.length > 40 ? ' …' : '')));
  }
  return { pages: total, pdf: await pdf.finish() };
}
