import { join } from 'node:path';
import type { Report } from '@roadbook/playtest';
import { checkDestination, writeOutputs } from '../outputs';

export interface FileFlags {
  html?: string;
  records?: string;
}

const pageAt = (path: string) => ({ path, signature: /^<!doctype html>\n[^]*\n<body><main><div[^>]* class="report"/ });

/** A game that people saved is not the playtest's, whatever it is called. */
const botsRecord = /^\{"format":\d+,.*"players":\[(\{"name":"\w+ \d","bot":"\w+"\},?)+\]/;

const recordsIn = (folder: string, reports: Report[]) =>
  reports.flatMap(({ records }, side) =>
    Object.entries(records).map(([kind, record]) => ({
      path: join(folder, `${reports.length > 1 ? `${side + 1}-` : ''}${kind}.json`),
      signature: botsRecord,
      content: `${JSON.stringify(record)}\n`,
    })),
  );

/** For refusing a name before the games are played. */
export function checkPage({ html }: FileFlags): void {
  if (html) checkDestination(pageAt(html));
}

/** The files come first, since whoever reads standard output may stop early. */
export async function deliver(
  { html, records }: FileFlags,
  { reports, text, page }: { reports: Report[]; text: string; page(): Promise<string> },
): Promise<void> {
  try {
    writeOutputs([
      ...(records ? recordsIn(records, reports) : []),
      ...(html ? [{ ...pageAt(html), content: await page() }] : []),
    ]);
  } finally {
    // A file that fails must not cost the games that were played.
    console.log(text);
  }
  if (records) console.error(`A typical game and the oddest ones are in ${records}`);
  if (html) console.error(`The report is in ${html}`);
}
