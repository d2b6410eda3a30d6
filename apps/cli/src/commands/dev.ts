import type { Command } from 'commander';
import { example, setFlag, wholeNumber } from '../flags';

export function devCommand(program: Command): void {
  program
    .command('dev')
    .description('Open a rule file in the studio, which follows your saves from any editor.')
    .argument('<rules>', 'a rule file')
    .option(
      '--port <number>',
      'the port, in place of the one that this file always gets; 0 picks a free one',
      wholeNumber(0, 65535),
    )
    .addOption(setFlag())
    .addHelpText('after', example('dev my-variant.rules'))
    .action(async (rules, flags) => (await import('../dev/start')).startDev(rules, flags));
}
