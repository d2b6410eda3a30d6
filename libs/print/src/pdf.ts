import { toSvg, type Box, type Point, type Size, type SvgNode } from '@roadbook/art';
import { InputError } from '@roadbook/ruleset';
import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import svgToPdf from 'svg-to-pdfkit';
import { viewBoxOf } from './kit';
import { layOutBothWays, lettersMissingFrom, type EmbeddedFont } from './typesetting';

export type Fonts = Record<'regular' | 'bold' | 'italic', Uint8Array>;

/** What PDFKit has no public way to do: reach a font, and draw into a form that many pages can show. */
interface Internals {
  _font: EmbeddedFont;
  _ctm: number[];
  page: Resources & Size & { write(chunk: unknown): void };
}

type Resources = Record<'fonts' | 'xobjects' | 'ext_gstates' | 'patterns', Record<string, unknown>>;

interface Form extends Size {
  name: string;
  reference: PDFKit.PDFKitReference;
}

const pointsPerMm = 72 / 25.4;

export const textIn = (node: SvgNode | string): string =>
  typeof node === 'string' ? node : node.children.map(textIn).join('');

/** A PDF that is drawn on in millimetres from the top left. */
export class Pdf {
  readonly document: PDFKit.PDFDocument;
  private readonly internals: Internals;
  private readonly forms = new Map<SvgNode, Form>();
  /** The letters drawn so far that their font does not have. */
  readonly missingLetters = new Set<string>();
  private readonly regular: EmbeddedFont;
  private readonly italic: EmbeddedFont;

  constructor(title: string, language: string, fonts: Fonts) {
    const info = { Title: title, Creator: 'Roadbook' };
    this.document = new PDFDocument({
      autoFirstPage: false,
      font: '',
      info,
      lang: language,
      displayTitle: true,
      pdfVersion: '1.7',
    });
    this.internals = this.document as unknown as Internals;
    try {
      for (const [name, bytes] of Object.entries(fonts)) this.document.registerFont(name, bytes as Buffer).font(name);
    } catch {
      throw new InputError('That font cannot be read. It must be a single TrueType or OpenType font (.ttf or .otf).');
    }
    const fontOf = (name: string) => (this.document.font(name), this.internals._font);
    this.regular = fontOf('regular');
    this.italic = fontOf('italic');
    // One file may serve for all three, and PDFKit then keeps one font.
    for (const font of new Set(Object.keys(fonts).map(fontOf))) {
      layOutBothWays(font, (text) =>
        lettersMissingFrom(font, text).forEach((letter) => this.missingLetters.add(letter)),
      );
    }
    // Viewers otherwise shrink pages to fit, and the cards come out small.
    const root = (this.document as unknown as { _root: { data: { ViewerPreferences: { data: object } } } })._root;
    Object.assign(root.data.ViewerPreferences.data, { PrintScaling: 'None' });
  }

  /** The letters of a text that the font lacks. */
  lacks(text: string): string[] {
    return lettersMissingFrom(this.regular, [...new Set(text)].join(''));
  }

  addPage({ width, height }: Size): void {
    this.document.addPage({ size: [width * pointsPerMm, height * pointsPerMm], margin: 0 }).scale(pointsPerMm);
  }

  /** Each picture is stored once, however often it shows. */
  draw(picture: SvgNode, box: Box, clip?: Box): void {
    const form = this.forms.get(picture) ?? this.formOf(picture);
    this.forms.set(picture, form);
    this.document.save();
    if (clip) this.document.rect(clip.x, clip.y, clip.width, clip.height).clip();
    this.document.translate(box.x, box.y).scale(box.width / form.width, box.height / form.height);
    this.internals.page.xobjects[form.name] = form.reference;
    this.document.addContent(`/${form.name} Do`).restore();
  }

  private formOf(picture: SvgNode): Form {
    const { width, height } = viewBoxOf(picture);
    const resources: Resources = { fonts: {}, xobjects: {}, ext_gstates: {}, patterns: {} };
    const { fonts: Font, xobjects: XObject, ext_gstates: ExtGState, patterns: Pattern } = resources;
    const reference = this.document.ref({
      Type: 'XObject',
      Subtype: 'Form',
      BBox: [0, 0, width, height],
      Resources: { Font, XObject, ExtGState, Pattern },
    });
    const { page, _ctm } = this.internals;
    const write = (chunk: unknown) => reference.write(chunk);
    Object.assign(this.internals, { page: { ...resources, width, height, write }, _ctm: [1, 0, 0, 1, 0, 0] });
    // The slanted font has fewer scripts than the upright one.
    const maySlant = lettersMissingFrom(this.italic, textIn(picture)).length === 0;
    svgToPdf(this.document as unknown as typeof PDFDocument, toSvg(picture), 0, 0, {
      ...{ width, height, assumePt: true },
      fontCallback: (_, bold, italic) => (bold ? 'bold' : italic && maySlant ? 'italic' : 'regular'),
    });
    Object.assign(this.internals, { page, _ctm });
    reference.end(undefined);
    return { name: `Picture${this.forms.size}`, reference, width, height };
  }

  /** Keeps a line of text in the file as it is, where no viewer shows it. */
  enclose(type: string, text: string): void {
    const reference = this.document.ref({ Type: type });
    Object.assign(reference, { compress: false });
    reference.end(new TextEncoder().encode(text));
  }

  line(from: Point, to: Point, colour: string, width = 0.15): void {
    this.document.moveTo(from.x, from.y).lineTo(to.x, to.y).lineWidth(width).stroke(colour);
  }

  outline({ x, y, width, height }: Box, colour: string): void {
    this.document.rect(x, y, width, height).lineWidth(0.15).stroke(colour);
  }

  finish(): Promise<Uint8Array> {
    const bytes = toBytes(this.document);
    this.document.end();
    return bytes;
  }
}
