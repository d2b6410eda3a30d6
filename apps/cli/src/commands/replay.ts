import type { Command } from 'commander';
import { example } from '../flags';

export function replayCommand(program: Command): void {
  program
    .command('replay')
    .argument('<record>', 'a saved game')
    .description('Check a saved game by playing it again, and print its log and result.')
    .option('--json', 'print JSON')
    .option('--no-limits', 'go on however many events, and however much time and memory, the game takes')
    .addHelpText('after', example('replay records/typical.json'))
    .action(async (file, flags) => (await import('../playtest/replay')).replay(file, flags));
}
