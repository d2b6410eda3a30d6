import { saveFile } from '@roadbook/elements/save-file';
import {
  compare,
  findingsOf,
  formatterIn,
  planOf,
  reportOf,
  runAll,
  wishFor,
  type Formatter,
} from '@roadbook/playtest';
import { comparisonPage, htmlFile, reportPage } from '@roadbook/playtest/page';
import type { Ruleset } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import type { KeptReport } from '../files/reports';
import type { PlaytestForm } from './form';
import { threads, workerThread } from './worker';

/** A game, under the name that a comparison gives it. */
export interface Side {
  label: string;
  ruleset: Ruleset;
}

interface RunOptions {
  signal: AbortSignal;
  /** With the games played so far, of both sides. */
  onProgress(done: number, total: number): void;
}

/** Playtests a game, and its rival if it has one. */
export async function runPlaytest(
  { ruleset, label }: Side,
  rival: Side | undefined,
  form: PlaytestForm,
  { signal, onProgress }: RunOptions,
): Promise<KeptReport> {
  const options = { games: form.games, players: form.playersIn(ruleset), bots: [form.bot] };
  const versions = [rival ?? [], { ruleset, label }].flat();
  const plans = versions.map(({ ruleset }) => planOf(ruleset, options));
  const strategies = !rival && form.triesStrategies;
  const runs = await runAll(plans, {
    threads,
    startThread: workerThread,
    records: true,
    strategies,
    onProgress,
    signal,
  });
  const sides = runs.map((run, side) => ({ label: versions[side].label, report: reportOf(run) }));
  const formatter = await formatterIn(language, ruleset);
  const { report } = sides.at(-1)!;
  const comparison = rival && compare('comparison', formatter.words.against(rival.label, label), sides, formatter);
  const pageAt = (level: number) =>
    comparison
      ? comparisonPage(comparison, formatter, { level, watchable: level > 1 })
      : reportPage(report, formatter, { level, watchable: level > 1 });
  const flaws = findingsOf(report, formatter).flatMap((finding) => {
    const wish = wishFor(finding, report);
    return wish ? [[finding.example!.name, { text: finding.text, wish, bots: report.plan.bots }] as const] : [];
  });
  return {
    format: 1,
    ruleset,
    records: runs.map(({ records }) => records),
    flaws: Object.fromEntries(flaws),
    inStudio: await pageAt(2),
    inFile: await pageAt(1),
  };
}

export function downloadReport({ ruleset, inFile }: KeptReport, formatter: Formatter): void {
  const title = `${ruleset.title} - ${formatter.words.report}`;
  saveFile(`${title}.html`, new Blob([htmlFile(inFile, title, formatter)], { type: 'text/html' }));
}
