import * as testing from '@roadbook/playtest';
import type { Ruleset } from '@roadbook/ruleset';
import type { Command } from 'commander';
import type { Overrides } from '../flags';
import { loadRules } from '../rules';
import { botsOf, english, listOf } from './options';
import { checkPage, deliver, type FileFlags } from './results';
import { progressBar, terminal } from './terminal';
import { workerThread } from './threads';

interface Flags extends FileFlags {
  games: number;
  players?: number;
  seed: string;
  threads: number;
  json?: boolean;
  strategies?: boolean;
  set?: Overrides;
}

const mostValues = 50;
const pages = () => import('@roadbook/playtest/page');

function planOptionsOf(command: Command): testing.PlanOptions {
  const { games, players, seed } = command.opts<Flags>();
  return { games, players, seed, bots: botsOf(command, players ? [players] : []) };
}

async function play(plans: testing.Plan[], { threads, html, records, strategies }: Flags): Promise<testing.Report[]> {
  checkPage({ html });
  const bar = progressBar();
  const options = { threads, startThread: workerThread, records: Boolean(html ?? records), strategies };
  const runs = await testing.runAll(plans, { ...options, onProgress: bar.show });
  bar.clear();
  return runs.map(testing.reportOf);
}

export async function playtest(rules: string, command: Command): Promise<void> {
  const [flags, planOptions] = [command.opts<Flags>(), planOptionsOf(command)];
  if (flags.strategies && planOptions.bots!.some((bot) => bot !== 'greedy'))
    command.error('error: --strategies sets habits against greedy bots, so it takes no other --bots.');
  const ruleset = await loadRules(rules, flags.set);
  const format = await testing.formatterIn('en', ruleset);
  const [report] = await play([testing.planOf(ruleset, planOptions)], flags);
  await deliver(flags, {
    reports: [report],
    text: flags.json
      ? JSON.stringify(testing.reportJson(report, format))
      : testing.reportText(report, format, terminal),
    async page() {
      const { htmlFile, reportPage } = await pages();
      return htmlFile(await reportPage(report, format), `${ruleset.title}: ${format.words.report}`, format);
    },
  });
}

async function setAgainst(
  kind: testing.Comparison['kind'],
  title: string,
  labels: string[],
  plans: testing.Plan[],
  flags: Flags,
) {
  const reports = await play(plans, flags);
  const format = await testing.formatterIn('en', plans[0].ruleset);
  const sides = reports.map((report, side) => ({ label: labels[side], report }));
  const comparison = testing.compare(kind, title, sides, format);
  await deliver(flags, {
    reports,
    text: flags.json
      ? JSON.stringify(testing.comparisonJson(comparison, format))
      : testing.comparisonText(comparison, format, terminal),
    async page() {
      const { htmlFile, comparisonPage } = await pages();
      return htmlFile(await comparisonPage(comparison, format), title, format);
    },
  });
}

export async function compare(files: string[], command: Command): Promise<void> {
  const [flags, planOptions] = [command.opts<Flags>(), planOptionsOf(command)];
  const rulesets = [await loadRules(files[0], flags.set), await loadRules(files[1], flags.set)];
  const titles = rulesets.map(({ title }) => title);
  const labels = titles[0] === titles[1] ? files : titles;
  await setAgainst(
    'comparison',
    english.words.against(labels[0], labels[1]),
    labels,
    testing.plansOf(rulesets, planOptions),
    flags,
  );
}

export async function sweep(rules: string, command: Command): Promise<void> {
  const [flags, planOptions] = [command.opts<Flags>(), planOptionsOf(command)];
  const changes = Object.entries(flags.set!);
  const lists = changes.filter(([, values]) => values.includes(','));
  if (lists.length > 1)
    command.error(
      `error: a sweep tries the values of one name, but ${english.list(lists.map(([name]) => name))} each have a list.`,
    );
  const [name, list] = lists[0] ?? changes[0];
  const values = listOf('--set', name, list, command);
  if (values.length > mostValues)
    command.error(`error: a sweep tries ${mostValues} values at most, not ${values.length}.`);

  const rulesets: Ruleset[] = [];
  for (const value of values) rulesets.push(await loadRules(rules, { ...flags.set, [name]: value }));
  const plans = rulesets.map((ruleset) => testing.planOf(ruleset, planOptions));
  await setAgainst(
    'sweep',
    `${rulesets[0].title}: ${name}`,
    values.map((value) => `${name}=${value}`),
    plans,
    flags,
  );
}
