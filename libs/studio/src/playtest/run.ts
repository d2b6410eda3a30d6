import { saveFile } from '@roadbook/elements/save-file';
import type { SvgNode } from '@roadbook/art';
import { compare, formatterIn, planOf, reportOf, runAll, type Report, type Formatter } from '@roadbook/playtest';
import { comparisonPage, htmlFile, reportPage } from '@roadbook/playtest/page';
import type { Ruleset } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import type { PlaytestForm } from './form';
import { threads, workerThread } from './worker';

/** A report, with its page as the studio shows it and as a file holds it. */
export interface Outcome {
  report: Report;
  /** The reports on the page, in its order. */
  sides: Report[];
  /** With the game's currency. */
  formatter: Formatter;
  inStudio: SvgNode;
  inFile: SvgNode;
}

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
): Promise<Outcome> {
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
  return {
    report,
    sides: sides.map(({ report }) => report),
    formatter,
    inStudio: await pageAt(2),
    inFile: await pageAt(1),
  };
}

export function downloadReport({ report, inFile, formatter }: Outcome): void {
  const title = `${report.plan.ruleset.title} - ${formatter.words.report}`;
  saveFile(`${title}.html`, new Blob([htmlFile(inFile, title, formatter)], { type: 'text/html' }));
}
