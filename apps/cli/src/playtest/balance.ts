import { nameKey, quote, writeName, writeSetting } from '@roadbook/lang/text';
import * as testing from '@roadbook/playtest';
import { limits, type Ruleset, type SettingValue } from '@roadbook/ruleset';
import type { Command } from 'commander';
import type { Overrides } from '../flags';
import { checkDestination, writeOutputs } from '../outputs';
import { baseFrom, compileRules, loadGame } from '../rules';
import { botsOf, listOf } from './options';
import { progressBar, terminal } from './terminal';
import { workerThread } from './threads';
import { wishOf } from './wishes';

interface Flags {
  vary: Overrides;
  want: string[];
  set?: Overrides;
  players?: number[];
  games?: number;
  seed: string;
  threads: number;
  out?: string;
  json?: boolean;
}

const heading = '# Written by roadbook balance.';

/** A variant that somebody has added to is no longer the command's. */
const variantAt = (path: string) => ({
  path,
  signature: new RegExp(`^${heading}\\nvariant .*\\n(\\n(let .*\\n|settings \\{ .* \\}\\n)+)?$`),
});

function variantOf({ title }: Ruleset, base: string, set: Overrides, lets: Record<string, number>): string {
  const letNames = new Set(Object.keys(lets).map(nameKey));
  const lines = Object.entries(set).map(([name, value]) =>
    letNames.has(nameKey(name)) ? `let ${writeName(name)} = ${value}\n` : `settings { ${nameKey(name)}: ${value} }\n`,
  );
  const longer = `${title}, balanced`;
  const header = `variant ${quote(longer.length > limits.name || title.endsWith(', balanced') ? title : longer)} of ${quote(base)}`;
  return `${heading}\n${header}\n${lines.length ? '\n' : ''}${lines.join('')}`;
}

function valuesOf(name: string, text: string, command: Command): testing.Variable['values'] {
  if (!text.includes('..')) return listOf('--vary', name, text, command);
  const ends = text
    .split('..')
    .map((end) => (/^\s*-?\d{1,3}((,\d{3})*|\d*)\s*$/.test(end) ? Number(end.replaceAll(',', '')) : NaN));
  const [min, max] = ends;
  if (ends.length > 2 || !(min <= max) || Math.max(-min, max) > limits.number) {
    command.error(`error: in --vary ${name}=${text}, a range is two whole numbers, the lower first, such as 0..8000.`);
  }
  return { min, max };
}

export async function balance(rules: string, command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  const bots = botsOf(command, flags.players);
  const varied = Object.entries(flags.vary).map(([name, text]) => ({ name, values: valuesOf(name, text, command) }));
  const { ruleset, lets = {} } = await loadGame(rules, flags.set);
  if (flags.out) checkDestination(variantAt(flags.out));

  const settings = Object.entries(ruleset.settings).map(([name, value]) => [name, writeSetting(value as SettingValue)]);
  const known = [...Object.entries(lets).map(([name, value]) => [name, String(value)]), ...settings];
  const variables = varied.map(({ name: given, values }) => {
    const [name, own] = known.find(([name]) => nameKey(name) === nameKey(given)) ?? [given, ''];
    return { name, own, values };
  });
  const isFixed = ([name]: string[]) => !variables.some((variable) => nameKey(variable.name) === nameKey(name));
  const fixed = Object.fromEntries(Object.entries(flags.set ?? {}).filter(isFixed));
  const { players, games, seed, threads } = flags;
  const plan = testing.planOf(ruleset, { players: players && Math.max(...players), bots });
  const request: testing.Request = {
    ...{ ruleset, variables, players, games, bots, seed },
    wishes: flags.want.map((text) => wishOf(text, plan, command)),
    compile: async (set) => (await compileRules(rules, { ...fixed, ...set })).ruleset,
  };
  const budget = testing.budgetOf(request);
  // A name or value that the language refuses is reported now, in its words.
  for (const { name, values } of variables) {
    for (const value of Array.isArray(values) ? values : [values.min, values.max].map(String)) {
      if (!(await request.compile({ [name]: value }))) await loadGame(rules, { ...fixed, [name]: value });
    }
  }

  const formatter = await testing.formatterIn('en', ruleset);
  console.error(`Searching with at most ${formatter.number(budget)} games.`);
  const bar = progressBar('at most');
  const outcome = await testing.balance(request, {
    threads,
    startThread: workerThread,
    onProgress: (games) => bar.show(games, budget),
  });
  bar.clear();
  const out = outcome.after.met && flags.out;
  try {
    const set = { ...fixed, ...outcome.after.set };
    if (out) writeOutputs([{ ...variantAt(out), content: variantOf(ruleset, baseFrom(out, rules), set, lets) }]);
  } finally {
    // A file that fails must not cost the games that were played.
    console.log(
      flags.json ? JSON.stringify(testing.balanceJson(outcome)) : testing.balanceText(outcome, formatter, terminal),
    );
  }
  if (flags.out)
    console.error(out ? `The variant is in ${out}` : `${flags.out} was not written, since the wish is not met.`);
}
