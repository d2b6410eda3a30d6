import type { SvgNode } from '@roadbook/art';
import type { Report, Wish } from '@roadbook/playtest';
import type { Ruleset } from '@roadbook/ruleset';
import type { Bot } from '@roadbook/runtime';
import { largeStorage } from '@roadbook/storage/large';

/** A flaw that a search may cure, with the bots that found it. */
export interface Flaw {
  text: string;
  wish: Wish;
  bots: Bot[];
}

/** A report as the browser keeps it: its page as the studio shows it and as a file holds it, and the games to watch. */
export interface KeptReport {
  format: 1;
  ruleset: Ruleset;
  /** For each side of the page, in its order. */
  records: Report['records'][];
  /** By the name that its button gives. */
  flaws?: Record<string, Flaw>;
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
