import type { Command } from 'commander';
import { example } from '../flags';

export function replayCommand(program: Command): void {
  program
    .command('replay')
    .argument('<record>', 'a saved game')
    .description('Check a saved game by playing it again, and print its log and result.')
    .option('--json', 'print JSON')
    .addHelpText('after', example('replay records/typical.json'))
    .action(async (file, flags) => (await import('../playtest/replay')).replay(file, flags));
}
