import type { Command } from 'commander';
import { example, setFlag, type Overrides } from '../flags';

export function exportCommand(program: Command): void {
  program
    .command('export')
    .description('Print a deck as CSV, which `import` reads back.')
    .argument('<rules>', "a rule file, or a shipped game's name")
    .requiredOption(
      '--deck <name>',
      "contracts, trailers, events, tiles, a deck of your own, or a map's places or roads",
    )
    .addOption(setFlag())
    .addHelpText('after', example('export auf-achse --deck contracts > contracts.csv'))
    .action(async (rules: string, { deck, set }: { deck: string; set?: Overrides }) => {
      const [{ exportDeck }, { loadRules }] = await Promise.all([import('@roadbook/sheets'), import('../rules')]);
      process.stdout.write(exportDeck(await loadRules(rules, set), deck));
    });
}
