import { saveFile } from '@roadbook/elements/save-file';
import type { Printed, PrintOptions } from '@roadbook/print';
import type { Ruleset } from '@roadbook/ruleset';
import { language } from './language';

async function fetchBytes(path: string): Promise<Uint8Array> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status} ${response.statusText}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Makes the print-and-play PDF here in the browser, and saves it. */
export async function printInBrowser(
  ruleset: Ruleset,
  options: Pick<PrintOptions, 'paper' | 'base'> = {},
): Promise<Printed> {
  const { loadFonts, printGame } = await import('@roadbook/print');
  const paper = options.paper ?? (/-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4');
  const printed = await printGame(ruleset, { ...options, paper, language, fonts: await loadFonts(fetchBytes) });
  saveFile(`${ruleset.title}.pdf`, new Blob([printed.pdf as Uint8Array<ArrayBuffer>], { type: 'application/pdf' }));
  return printed;
}
