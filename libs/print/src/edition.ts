/* Which rules a PDF was made from. */
import { InputError, type Ruleset } from '@roadbook/ruleset';
import { parseRuleset } from '@roadbook/ruleset/schema';
import type { Pdf } from './pdf';

/** Six letters and digits that differ when the game plays differently (FNV-1a). */
export function editionOf(ruleset: Ruleset): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify({ ...ruleset, look: undefined }))
    hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  return (hash >>> 8).toString(16).padStart(6, '0');
}

export const encloseRules = (pdf: Pdf, ruleset: Ruleset) => pdf.enclose('RoadbookRules', JSON.stringify(ruleset));

/** The rules that a PDF of ours was printed from. */
export function rulesInPdf(pdf: Uint8Array): Ruleset {
  const [, json] = /\/Type \/RoadbookRules\n[^>]*>>\nstream\n([^\n]+)/.exec(new TextDecoder().decode(pdf)) ?? [];
  let stored: unknown;
  try {
    stored = JSON.parse(json);
  } catch {
    throw new InputError('That PDF does not hold its rules. Give one just as Roadbook wrote it, or a rule file.');
  }
  return parseRuleset(stored);
}
