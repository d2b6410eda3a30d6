import { saveFile } from '@roadbook/elements/save-file';
import type { PictureOptions, Printed, PrintOptions } from '@roadbook/print';
import type { Ruleset } from '@roadbook/ruleset';
import { language } from './language';

async function fetchBytes(path: string): Promise<Uint8Array> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}

const save = (name: string, bytes: Uint8Array, type: string) =>
  saveFile(name, new Blob([bytes as Uint8Array<ArrayBuffer>], { type }));

type PrintChoices = Omit<PrintOptions, 'fonts' | 'language'>;

/** Makes the print-and-play PDF here in the browser, and saves it. */
export async function printInBrowser(ruleset: Ruleset, options: PrintChoices = {}): Promise<Printed> {
  const { loadFonts, printGame } = await import('@roadbook/print');
  const paper = options.paper ?? (/-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4');
  const printed = await printGame(ruleset, { ...options, paper, language, fonts: await loadFonts(fetchBytes) });
  save(`${ruleset.title}.pdf`, printed.pdf, 'application/pdf');
  return printed;
}

export const rulesInPdf = async (file: Blob) =>
  (await import('@roadbook/print')).rulesInPdf(new Uint8Array(await file.arrayBuffer()));

/** Saves a zip of the game's pictures, and gives their number. */
export async function picturesInBrowser(
  ruleset: Ruleset,
  options: Pick<PictureOptions, 'format' | 'onProgress'>,
): Promise<number> {
  const { loadFonts, zipPictures } = await import('@roadbook/print');
  const fonts = await loadFonts(fetchBytes);
  const { zip, count } = await zipPictures(ruleset, { ...options, language, fonts, read: fetchBytes });
  save(`${ruleset.title} (${options.format}).zip`, zip, 'application/zip');
  return count;
}
