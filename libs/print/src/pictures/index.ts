/* A game's board, cards and pieces as files, for a virtual table or another program. */
import { el, font, toSvg, type Size, type SvgNode } from '@roadbook/art';
import { InputError, type Ruleset } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { strToU8, zipSync } from 'fflate';
import type { Kit, Piece } from '../kit';
import { kitOf } from '../kits';
import { Pdf, textIn, type Fonts } from '../pdf';
import type { Read } from '../site-files';
import { refuseMissing } from '../typesetting';
import { printWords, type PrintWords } from '../words';
import { pngMaker } from './png';
import { sheetsOf } from './sheets';

export interface PictureOptions {
  fonts: Fonts;
  read: Read;
  format?: 'png' | 'svg';
  language?: Language;
  /** Is awaited before each picture. */
  onProgress?(done: number, all: number): unknown;
}

type Picture = Size & { face: SvgNode; path: string };

const mostPieces = 1000;
/** Ten cards then fit the 4,096 pixels that virtual tables take. */
const pixelsPerMm = 6.4;
const mostPixels = 6000;
/** In millimetres. Names on a longer board could not be read. */
const longestBoard = 3000;

/** The first few words, which are a safe name on any system. */
const slugOf = (text: string) => (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,12}/gu) ?? []).slice(0, 4).join('-');

const distinct = (pieces: Piece[]) => [...new Map(pieces.map((piece) => [piece.face, piece])).values()];

const numbered = (folder: string, pieces: Piece[]): Picture[] =>
  distinct(pieces).map((piece, i) => ({
    ...piece,
    path: `${folder}/${slugOf(`${String(i + 1).padStart(3, '0')} ${piece.name ?? ''}`)}`,
  }));

/** The pictures, and a line about each sheet. */
function picturesOf({ parts }: Kit, format: string, words: PrintWords) {
  const piecesOf = (wanted: Kit['parts']) => wanted.flatMap(({ groups }) => groups.flat());
  const boards = parts.filter(({ name }) => name === 'board' || name === 'table');
  const pieces = piecesOf(parts.filter((part) => !boards.includes(part)));
  const [cards, loose] = [pieces.filter(({ deck }) => deck), distinct(pieces.filter(({ deck }) => !deck))];
  if (cards.length + loose.length > mostPieces)
    throw new InputError(words.manyPictures(cards.length + loose.length, mostPieces));

  const pictures = [{ ...piecesOf(boards)[0], path: 'board' }, ...numbered('pieces', loose)];
  const notes: string[] = [];
  [...new Set(cards.map(({ deck }) => deck!))].forEach((name, i) => {
    const deck = cards.filter(({ deck }) => deck === name);
    // Two decks' names may differ only in what a file's name leaves out.
    const folder = slugOf(`${i + 1} ${name}`);
    const back = `sheets/${folder}-back`;
    pictures.push(...numbered(`cards/${folder}`, deck), { ...deck[0], face: deck[0].back!, path: back });
    sheetsOf(deck).forEach((sheet, n) => {
      const path = `sheets/${folder}-${n + 1}`;
      pictures.push({ ...sheet, path });
      notes.push(words.sheetOf(`${path}.${format}`, sheet.columns, sheet.rows, sheet.cards, `${back}.${format}`));
    });
  });
  return { pictures, notes };
}

const svgOf = ({ face, width, height }: Picture) => {
  const size = { width: `${width.toFixed(1)}mm`, height: `${height.toFixed(1)}mm` };
  return toSvg(el('svg', { ...face.attributes, ...size, 'font-family': font }, face.children));
};

/** A zip of the board, each deck's sheets and back, and every card and piece by itself. */
export async function zipPictures(
  ruleset: Ruleset,
  options: PictureOptions,
): Promise<{ zip: Uint8Array; count: number }> {
  const { fonts, read, format = 'png', language = 'en', onProgress } = options;
  const words = await printWords.in(language);
  const { pictures, notes } = picturesOf(await kitOf(ruleset, { language }), format, words);
  let bytesOf = (picture: Picture): Uint8Array => strToU8(svgOf(picture));
  if (format === 'png') {
    const length = Math.max(pictures[0].width, pictures[0].height);
    if (length > longestBoard) throw new InputError(words.vastPicture(Math.ceil(length / 1000), longestBoard / 1000));
    refuseMissing(new Pdf('', language, fonts).lacks(pictures.map(({ face }) => textIn(face)).join('')), words);
    const toPng = await pngMaker(read, fonts);
    const scaleOf = ({ width, height }: Size) => Math.min(pixelsPerMm, mostPixels / Math.max(width, height));
    bytesOf = (picture) => toPng(svgOf(picture), Math.round(picture.width * scaleOf(picture)));
  }
  const files: Record<string, Uint8Array> = {
    'roadbook.txt': strToU8([ruleset.title, '', words.aboutSheets, '', ...notes, ''].join('\n')),
  };
  for (const [i, picture] of pictures.entries()) {
    await onProgress?.(i, pictures.length);
    files[`${picture.path}.${format}`] = bytesOf(picture);
  }
  return { zip: zipSync(files, { level: format === 'png' ? 0 : 6 }), count: pictures.length };
}
