import type { Command } from 'commander';
import { example, setFlag, type Overrides } from '../flags';

export function compileCommand(program: Command): void {
  program
    .command('compile')
    .description('Print a game as JSON, with its includes, variants and formulas resolved.')
    .argument('<rules>', "a file, or a shipped game's name")
    .addOption(setFlag())
    .option('--json', 'changes nothing: the output is always JSON')
    .addHelpText('after', example('compile auf-achse --set starting_money=8000 > rich.json'))
    .action(async (rules: string, { set }: { set?: Overrides }) => {
      const { loadRules } = await import('../rules');
      console.log(JSON.stringify(await loadRules(rules, set), null, 2));
    });
}
