import { saveFile } from '@roadbook/elements/save-file';
import { compare, planOf, reportOf, run, type Plan, type Formatter } from '@roadbook/playtest';
import { comparisonPage, htmlFile, reportPage } from '@roadbook/playtest/page';
import type { Ruleset } from '@roadbook/ruleset';
import type { KeptReport } from '../files/reports';
import type { PlaytestForm } from './form';
import { threads, workerThread } from './worker';

/** A game, under the name that a comparison gives it. */
export interface Side {
  label: string;
  ruleset: Ruleset;
}

interface RunOptions {
  formatter: Formatter;
  signal: AbortSignal;
  /** With the games played so far, of both sides. */
  onProgress(done: number): void;
}

/** Playtests a game, and then its rival if it has one. */
export async function runPlaytest(
  { ruleset, label }: Side,
  rival: Side | undefined,
  form: PlaytestForm,
  { formatter, signal, onProgress }: RunOptions,
): Promise<KeptReport> {
  const { games, bot } = form;
  const test = async (plan: Plan, before: number) =>
    reportOf(
      await run(plan, {
        threads,
        startThread: workerThread,
        records: true,
        onProgress: (done) => onProgress(before + done),
        signal,
      }),
    );
  const options = { games, players: form.playersIn(ruleset), bots: [bot] };
  const [plan, rivalPlan] = [planOf(ruleset, options), rival && planOf(rival.ruleset, options)];
  const report = await test(plan, 0);
  const labels = [rival?.label ?? '', label];
  const sides =
    rivalPlan && [await test(rivalPlan, games), report].map((report, side) => ({ label: labels[side], report }));
  const comparison = sides && compare('comparison', formatter.words.against(labels[0], labels[1]), sides, formatter);
  const pageAt = (level: number) =>
    comparison
      ? comparisonPage(comparison, formatter, { level, watchable: level > 1 })
      : reportPage(report, formatter, { level, watchable: level > 1 });
  return {
    format: 1,
    ruleset,
    records: (sides ?? [{ report }]).map(({ report }) => report.records),
    inStudio: await pageAt(2),
    inFile: await pageAt(1),
  };
}

export function downloadReport({ ruleset, inFile }: KeptReport, formatter: Formatter): void {
  const title = `${ruleset.title} - ${formatter.words.report}`;
  saveFile(`${title}.html`, new Blob([htmlFile(inFile, title, formatter)], { type: 'text/html' }));
}
