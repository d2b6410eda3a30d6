import type { SvgNode } from '@roadbook/art';
import type { Report } from '@roadbook/playtest';
import type { Ruleset } from '@roadbook/ruleset';
import { largeStorage } from '@roadbook/storage/large';

/** A report as the browser keeps it: its page as the studio shows it and as a file holds it, and the games to watch. */
export interface KeptReport {
  format: 1;
  ruleset: Ruleset;
  /** For each side of the page, in its order. */
  records: Report['records'][];
  inStudio: SvgNode;
  inFile: SvgNode;
}

const keyOf = (game: string) => `studio.report.${game}`;

export const keepReport = (game: string, report: KeptReport) => largeStorage.write(keyOf(game), report);

export const deleteReport = (game: string) => largeStorage.remove(keyOf(game));

/** The game's last. Nothing if a later version wrote it. */
export async function readReport(game: string): Promise<KeptReport | undefined> {
  const kept = (await largeStorage.read(keyOf(game))) as KeptReport | undefined;
  return kept?.format === 1 ? kept : undefined;
}
